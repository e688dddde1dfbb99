import { isName, type Phrase } from "../../phrases/phrase.ts";
import type { Policy } from "../policy.ts";
import type { QuotableText } from "../quotable-text.ts";
import type { PickKind } from "../rankers/ranker.ts";
import { overlap } from "../subjects.ts";
import type { Angle } from "./angles.ts";
import { gapBetween, isOpinion, otherCountry } from "./circumstances.ts";
import type { ReasonForm, TimeGap } from "./reason.ts";
import { isPlace, type SharedSubject } from "./shared.ts";

/** Something true that can be said of the link between two stories. */
export interface Statement {
  form: Exclude<ReasonForm, "topic" | "plain" | "pinned">;
  subjects: SharedSubject[];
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
  country: 3,
  opinion: 1.5,
  /** Naming what a headline already says tells little, and a sentence about it tells more. */
  quoteOnHeadline: 2,
  time: 1.4,
  timeOfMention: 1.1,
  subject: 1,
  mention: 0.9,
  /** A story's own sentence is less surely fit to print alone than a sentence of the catalogue. */
  quote: 0.6,
  /** A quotation that shares only a word too common to name. */
  quoteOnWord: 0.02,
};
/** A sentence reads better than a label. */
const AFTER_LABEL = 0.75;
const SECOND_SUBJECT = 0.5;
/** Words that share so many first letters say the same: "Philosoph" and "Philosophie". */
const SAME_ROOT = 6;

/** Every statement that the two stories give evidence for. One of the form "quote" still needs its sentence. */
export function statementsOn({ kind, source, pick, shared, angle }: Link, policy: Policy): Statement[] {
  const { language } = pick.story.collection.model;
  const gap = gapBetween(source.story.meta, pick.story.meta);
  const country = otherCountry(source, pick);
  const statements: Statement[] = [];

  for (const [at, subject] of shared.entries()) {
    const add = (form: Statement["form"], worth = WORTH[form], partner?: SharedSubject) => {
      const strength = subject.score + SECOND_SUBJECT * (partner?.score ?? 0);
      statements.push({
        form,
        subjects: partner ? [subject, partner] : [subject],
        gap: form === "time" ? gap : undefined,
        country: form === "country" ? country : undefined,
        score: (subject.article === "unknown" ? AFTER_LABEL : 1) * worth * strength,
      });
    };
    if (!subject.isSpecific) {
      add("quote", WORTH.quoteOnWord);
      continue;
    }
    add("quote", subject.isMain ? WORTH.quoteOnHeadline : WORTH.quote);
    // The paper's rankers choose a story for its angle. A bridge's is only in its headline, unless an editor has named it.
    if (angle && subject.role !== "passing" && (kind !== "bridge" || angle.kind === "topic")) add("angle");
    const partners = shared.slice(at + 1).filter((other) => goTogether(subject, other, [source, pick]));
    for (const partner of [undefined, ...partners]) {
      const isMain = subject.isMain && (partner?.isMain ?? true);
      add(isMain ? "subject" : "mention", undefined, partner);
      // "Also mentions polls, five weeks later" dates something that is no event.
      const isLoneWord = language === "en" && !partner && !isName(subject) && !subject.text.includes(" ");
      if (gap && (isMain || !isLoneWord)) add("time", isMain ? WORTH.time : WORTH.timeOfMention, partner);
    }
    if (subject.isMain && isOpinion(pick.story.meta)) add("opinion");
    const isTopic =
      subject.kind === "noun" && (subject.isMain || (subject.isTheme && (!subject.isVague || subject.inHeadline)));
    if (country && isTopic && policy.mayPrint(country.text, language)) add("country");
  }
  return statements;
}

/** Whether two subjects read well as "A and B". "Gordon Brown and euros" does not. */
function goTogether(first: SharedSubject, second: SharedSubject, stories: QuotableText[]): boolean {
  if (!second.isSpecific || overlap(first, second) || isName(first) !== isName(second)) return false;
  const pair = [first, second];
  if (isPlace(first) !== isPlace(second) || first.text.slice(0, SAME_ROOT) === second.text.slice(0, SAME_ROOT))
    return false;
  if (pair.some(({ kind, text, isVague }) => (kind === "person" || isVague) && !text.includes(" "))) return false;
  // A name in brackets, or one with the same initials, may be short for the other: "Lib Dems".
  if (pair.some(({ text }) => stories.some((story) => story.text.includes(`(${text})`)))) return false;
  const [initials, otherInitials] = pair.map(({ text }) => text.replace(/[^A-Z]/g, ""));
  if (initials.length > 1 && initials === otherInitials) return false;
  return (first.article === "unknown") === (second.article === "unknown");
}
