import { isName, type Phrase } from "../../phrases/phrase.ts";
import type { Policy } from "../policy.ts";
import type { QuotableText } from "../quotable-text.ts";
import type { PickKind } from "../rankers/ranker.ts";
import { overlap } from "../subjects.ts";
import type { Angle } from "./angles.ts";
import { gapBetween, isOpinion, otherCountry } from "./circumstances.ts";
import { linkingSentences, mentions } from "./quotes.ts";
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
  time: 1.4,
  subject: 1,
  mention: 0.9,
  timeOfMention: 1.3,
  /** A quotation that shares only a word too common to name. */
  quoteOnWord: 0.1,
};
/** The score of a quotation that shares words with the source but no phrase, which is a last resort. */
const QUOTE_ALONE = 0.01;
/** A sentence reads better than a label. */
const AFTER_LABEL = 0.75;
const SECOND_SUBJECT = 0.35;

/** Every statement that the two stories give evidence for. */
export function statementsOn({ kind, source, pick, shared: subjects, angle }: Link, policy: Policy): Statement[] {
  const { language } = pick.story.collection.model;
  const mayPrint = (text: string) => policy.mayPrint(text, language);
  const shared = subjects.map((subject) =>
    language === "en" && lacksArticle(subject) ? { ...subject, isSpecific: false } : subject,
  );
  const gap = gapBetween(source.story.meta, pick.story.meta);
  const country = otherCountry(source, pick);
  const quotes = linkingSentences(source, pick).filter(({ sentence }) => mayPrint(sentence));
  const statements: Statement[] = quotes
    .filter(({ showsLink }) => showsLink)
    .map(({ sentence }) => ({ form: "quote", subjects: [], quote: sentence, score: QUOTE_ALONE }));

  for (const [at, subject] of shared.entries()) {
    const add = (form: Statement["form"], details: Partial<Statement> = {}, worth = WORTH[form]) => {
      const { subjects = [subject] } = details;
      const score =
        (subject.article === "unknown" ? AFTER_LABEL : 1) *
        worth *
        (subject.score + SECOND_SUBJECT * (subjects[1]?.score ?? 0));
      statements.push({ form, subjects, score, ...details });
    };
    const partners = shared.slice(at + 1).filter((other) => goTogether(subject, other, [source, pick]));
    const quote = quotes.find(({ sentence }) => mentions(sentence, subject, pick))?.sentence;
    if (quote) add("quote", { quote }, subject.isSpecific ? WORTH.quote : WORTH.quoteOnWord);
    if (!subject.isSpecific) continue;
    // The paper's rankers choose a story for its angle. A bridge's is only in its headline, unless an editor has named it.
    if (angle && subject.role !== "passing" && (kind !== "bridge" || angle.kind === "topic")) add("angle");
    if (gap) add("time", { gap }, subject.isMain ? WORTH.time : WORTH.timeOfMention);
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

/** "Airline" reads badly even after a label, and "the election" may be two elections. */
function lacksArticle({ kind, article, terms, isMain, recurs }: SharedSubject): boolean {
  if (kind !== "noun" || article === "none") return false;
  return terms.length === 1 || !(isMain || (article === "definite" && recurs));
}

/** Whether two subjects read well as "A and B". "Gordon Brown and euros" does not. */
function goTogether(first: SharedSubject, second: SharedSubject, stories: QuotableText[]): boolean {
  if (!second.isSpecific || overlap(first, second) || isName(first) !== isName(second)) return false;
  const pair = [first, second];
  if (pair.some(({ kind, text }) => kind === "person" && !text.includes(" "))) return false;
  // A name in brackets, or one with the same initials, may be short for the other: "Lib Dems".
  if (pair.some(({ text }) => stories.some((story) => story.text.includes(`(${text})`)))) return false;
  const [initials, otherInitials] = pair.map(({ text }) => text.replace(/[^A-Z]/g, ""));
  if (initials.length > 1 && initials === otherInitials) return false;
  return (first.article === "unknown") === (second.article === "unknown");
}
