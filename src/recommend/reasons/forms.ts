import { isName, type Phrase } from "../../phrases/phrase.ts";
import type { Policy } from "../policy.ts";
import type { QuotableText } from "../quotable-text.ts";
import type { PickKind } from "../rankers/ranker.ts";
import { overlap } from "../subjects.ts";
import { eitherAbbreviates } from "./abbreviations.ts";
import type { Angle } from "./angles.ts";
import { gapBetween, isOpinion, otherCountry } from "./circumstances.ts";
import { type Prospects, prospectsOf, together, worthOf } from "./prospects.ts";
import type { ReasonForm, TimeGap } from "./reason.ts";
import type { SharedSubject } from "./shared.ts";

/** Something true that can be said of the link between two stories. */
export interface Statement {
  form: Exclude<ReasonForm, "topic" | "plain" | "pinned">;
  subjects: SharedSubject[];
  gap?: TimeGap;
  country?: Phrase;
  /** What it is worth to a reader, or 0 if it is too likely to be untrue or unprintable. */
  score: number;
}

export interface Link {
  kind: PickKind;
  source: QuotableText;
  pick: QuotableText;
  shared: SharedSubject[];
  angle: Angle | undefined;
}

/** The chance that a form's further fact is useful. There are too few of each among the ratings to fit these. */
const FURTHER_FACT = { angle: 0.8, country: 0.9, opinion: 0.3, time: 0.1 };
/** A subject that is likelier than this to be useful by itself needs no quotation, which is longer and slow to check. */
const QUOTE_BELOW = 0.35;
/** A second subject must be at least this likely to be useful. */
const LEAST_PARTNER = 0.15;
/** Words that share so many first letters say the same: "Philosoph" and "Philosophie". */
const SAME_ROOT = 6;

/** Every statement that the two stories give evidence for. One of the form "quote" still needs its sentence. */
export function statementsOn({ kind, source, pick, shared, angle }: Link, policy: Policy): Statement[] {
  const { language } = pick.story.collection.model;
  const gap = gapBetween(source.story.meta, pick.story.meta);
  const country = otherCountry(source, pick);
  const statements: Statement[] = [];

  for (const [at, subject] of shared.entries()) {
    const add = (form: Statement["form"], prospects: Prospects, partner?: SharedSubject) => {
      statements.push({
        form,
        subjects: partner ? [subject, partner] : [subject],
        gap: form === "time" ? gap : undefined,
        country: form === "country" ? country : undefined,
        score: worthOf(partner ? together(prospects, partner.prospects) : prospects),
      });
    };
    const addFact = (form: keyof typeof FURTHER_FACT, partner?: SharedSubject) =>
      add(form, together(subject.prospects, { sound: 1, useful: FURTHER_FACT[form] }), partner);
    if (subject.prospects.useful < QUOTE_BELOW) add("quote", prospectsOf(subject.features, { quoted: true }));
    // The paper's rankers choose a story for its angle. A bridge's is only in its headline, unless an editor has named it.
    if (angle && subject.role !== "passing" && (kind !== "bridge" || angle.kind === "topic")) addFact("angle");
    const partners = shared
      .slice(at + 1)
      .filter((other) => other.prospects.useful >= LEAST_PARTNER && goTogether(subject, other, [source, pick]));
    for (const partner of [undefined, ...partners]) {
      const isMixed = partner && isName(partner) !== isName(subject);
      const isMain = subject.isMain && !isMixed && (partner?.isMain ?? true);
      add(isMain ? "subject" : "mention", subject.prospects, partner);
      // "Also mentions polls, five weeks later" dates something that is no event.
      const isLoneWord = language === "en" && !partner && !isName(subject) && !subject.text.includes(" ");
      if (gap && !isMixed && (isMain || !isLoneWord)) addFact("time", partner);
    }
    if (subject.isMain && isOpinion(pick.story.meta)) addFact("opinion");
    const isTopic =
      subject.kind === "noun" && (subject.isMain || (subject.isTheme && (!subject.isVague || subject.inHeadline)));
    if (country && isTopic && policy.mayPrint(country.text, language)) addFact("country");
  }
  return statements;
}

/** Whether two subjects are two things, and each is clear beside the other. */
function goTogether(first: SharedSubject, second: SharedSubject, stories: QuotableText[]): boolean {
  if (overlap(first, second) || first.text.slice(0, SAME_ROOT) === second.text.slice(0, SAME_ROOT)) return false;
  const pair = [first, second];
  // One may lie in the other, or stand for its government: "Beijing and China".
  if (first.country !== undefined && first.country === second.country && first.kind !== second.kind) return false;
  if (pair.some(({ kind, text, isVague }) => (kind === "person" || isVague) && !text.includes(" "))) return false;
  // A name in brackets, or one with the same initials, may be short for the other: "Lib Dems".
  if (pair.some(({ text }) => stories.some((story) => story.text.includes(`(${text})`)))) return false;
  if (eitherAbbreviates(first.text, second.text)) return false;
  const [initials, otherInitials] = pair.map(({ text }) => text.replace(/[^A-Z]/g, ""));
  return initials.length < 2 || initials !== otherInitials;
}
