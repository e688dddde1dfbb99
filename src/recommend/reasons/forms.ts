import { isName, type Phrase } from "../../phrases/phrase.ts";
import type { Policy } from "../policy.ts";
import type { QuotableText } from "../quotable-text.ts";
import type { PickKind } from "../rankers/ranker.ts";
import { overlap } from "../subjects.ts";
import type { Angle } from "./angles.ts";
import { gapBetween, isOpinion, otherCountry } from "./circumstances.ts";
import { mentions, quotableSentences } from "./quotes.ts";
import type { ReasonForm, TimeGap } from "./reason.ts";
import type { SharedSubject } from "./shared.ts";

/** Something true that can be said of the link between two stories. */
export interface Statement {
  form: Exclude<ReasonForm, "topic" | "plain" | "pinned">;
  subjects: SharedSubject[];
  quote?: string;
  gap?: TimeGap;
  country?: Phrase;
  /** How much it tells a reader. */
  score: number;
}

export interface Link {
  kind: PickKind;
  source: QuotableText;
  pick: QuotableText;
  shared: SharedSubject[];
  angle: Angle | undefined;
}

/** What each form makes of its subject's score. A form is worth more if it tells what the headlines do not. */
const WORTH = {
  angle: 2.5,
  country: 1.8,
  opinion: 1.5,
  quote: 1.7,
  time: 1.3,
  subject: 1,
  mention: 0.8,
  timeOfMention: 0.75,
  headlineAngle: 0.5,
};
/** A sentence reads better than a label. */
const AFTER_LABEL = 0.75;
const SECOND_SUBJECT = 0.35;

/** Every statement that the two stories give evidence for. */
export function statementsOn({ kind, source, pick, shared: subjects, angle }: Link, policy: Policy): Statement[] {
  const { language } = pick.story.collection.model;
  const mayPrint = (text: string) => policy.mayPrint(text, language);
  // "The central bank" may be two banks, and "airline" reads badly even after a label.
  const needsArticle = ({ kind, article }: SharedSubject) => language === "en" && kind === "noun" && article !== "none";
  const shared = subjects.filter((subject) => !needsArticle(subject) || (subject.isMain && subject.terms.length > 1));
  if (shared.length === 0) return [];
  const gap = gapBetween(source.story.meta, pick.story.meta);
  const country = otherCountry(source, pick);
  const quotes = quotableSentences(pick);
  const statements: Statement[] = [];

  for (const [at, subject] of shared.entries()) {
    const add = (form: Statement["form"], details: Partial<Statement> = {}, worth = WORTH[form]) => {
      const { subjects = [subject] } = details;
      const score =
        (subject.article === "unknown" ? AFTER_LABEL : 1) *
        worth *
        (subject.score + SECOND_SUBJECT * (subjects[1]?.score ?? 0));
      statements.push({ form, subjects, score, ...details });
    };
    const partners = shared.slice(at + 1).filter((other) => goTogether(subject, other));
    const quote = quotes.find((sentence) => mentions(sentence, subject, pick) && mayPrint(sentence));
    if (quote) add("quote", { quote }, subject.isMain ? WORTH.quote : WORTH.quote * WORTH.mention);
    // The paper's rankers choose a story for its angle. A bridge's is only in its headline, unless an editor has named it.
    const isChosenForAngle = kind !== "bridge" || angle?.kind === "topic";
    if (angle && subject.role !== "passing" && (isChosenForAngle || (angle.kind === "person" && angle.isFocus)))
      add("angle", {}, isChosenForAngle ? WORTH.angle : WORTH.headlineAngle);
    if (gap && !subject.isVague) add("time", { gap }, subject.isMain ? WORTH.time : WORTH.timeOfMention);
    if (!subject.isMain) {
      add("mention");
      for (const partner of partners) add("mention", { subjects: [subject, partner] });
      continue;
    }
    add("subject");
    for (const partner of partners) add(partner.isMain ? "subject" : "mention", { subjects: [subject, partner] });
    if (isOpinion(pick.story.meta)) add("opinion");
    if (country && subject.kind === "noun" && mayPrint(country.text)) add("country", { country });
  }
  return statements;
}

/** Whether two subjects read well as "A and B". "Gordon Brown and euros" does not. */
function goTogether(first: SharedSubject, second: SharedSubject): boolean {
  const pair = [first, second];
  if (overlap(first, second) || pair.some(({ isVague }) => isVague)) return false;
  if ((first.article === "unknown") !== (second.article === "unknown")) return false;
  return !pair.some(({ kind, text }) => kind === "noun" && !text.includes(" ")) || !pair.some(isName);
}
