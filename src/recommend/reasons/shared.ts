import { isName, type Phrase } from "../../phrases/phrase.ts";
import type { Policy } from "../policy.ts";
import type { QuotableText } from "../quotable-text.ts";
import { COMPOUND_LENGTH, type Subject, toSubject } from "../subjects.ts";
import { findIn } from "./occurrences.ts";

/** A subject of a pick that the source has too. */
export interface SharedSubject extends Subject {
  /** Whether both stories are about it, or it only plays a part in them. */
  isMain: boolean;
  /** How well it would explain the link. */
  score: number;
}

type Pair = [ofPick: Phrase, ofSource: Phrase];

/** What a subject keeps of its score. */
const DISCOUNT = {
  /** A reader has seen what both headlines say. */
  inBothHeadlines: 0.75,
  /** A place is more often where a story happens than what it is about. */
  place: 0.6,
  passing: 0.7,
  vague: 0.6,
};
/** Shares of the corpus: of a rare word, of a place that says little, and of what the site is all about. */
const SPREAD = { rare: 0.015, common: 0.06, everywhere: 0.18 };
/** Short words have the most senses (Zipf 1945). One of fewer letters must be in a headline. */
const SPECIFIC_LENGTH = 7;
const MOST_SUBJECTS = 8;

/** What matters in both stories and may be printed, the best explanation first. */
export function sharedSubjects(source: QuotableText, pick: QuotableText, policy: Policy): SharedSubject[] {
  if (source.story.collection !== pick.story.collection) return [];
  const shared = pairsOf(source, pick).flatMap(([ofPick, ofSource]) => {
    const subject = toSubject(pick.story, ofPick);
    const other = subject && toSubject(source.story, ofSource);
    return (subject && other && compare(subject, other)) ?? [];
  });
  // "Solar panels" says more than "panels".
  const isPiece = (short: Subject) =>
    !isName(short) &&
    shared.some(
      (long) => long.recurs && long.terms.length > short.terms.length && long.text.endsWith(` ${short.text}`),
    );
  return shared
    .filter((subject) => !isPiece(subject))
    .sort((first, second) => second.score - first.score)
    .slice(0, MOST_SUBJECTS)
    .filter(({ text }) => policy.mayPrint(text, pick.story.collection.model.language));
}

function pairsOf(source: QuotableText, pick: QuotableText): Pair[] {
  const [inSource, inPick] = [source, pick].map(({ phrases }) => new Map(phrases.map((one) => [one.key, one])));
  const pairs: Pair[] = [];
  for (const phrase of pick.phrases) {
    const other = inSource.get(phrase.key) ?? findIn(source, phrase);
    // "Apple" is no apple.
    if (other && (other.kind === "noun") === (phrase.kind === "noun")) pairs.push([phrase, other]);
  }
  for (const phrase of source.phrases) {
    const other = inPick.has(phrase.key) ? undefined : findIn(pick, phrase);
    if (other) pairs.push([other, phrase]);
  }
  // "Pearson" may be any Pearson, unless the stories have someone or something else in common.
  const isBareSurname = ({ kind, text }: Phrase) => kind === "person" && !text.includes(" ");
  const hasOtherName = pairs.some(([phrase]) => ["person", "name"].includes(phrase.kind) && !isBareSurname(phrase));
  if (!hasOtherName) return pairs.filter((pair) => !pair.some(isBareSurname));
  return [...pairs, ...pick.phrases.flatMap((phrase) => shortenedIn(source, phrase))];
}

/** Pairs "Nancy Pelosi" with "Pelosi", where one story never gives the full name. */
function shortenedIn({ phrases }: QuotableText, phrase: Phrase): Pair[] {
  const isShortFor = (short: Phrase, full: Phrase) => short.text === full.short && short.kind === full.kind;
  const other = phrases.find((found) => isShortFor(found, phrase) || isShortFor(phrase, found));
  if (!other) return [];
  // Only the short form is in both stories.
  return [[isShortFor(other, phrase) ? { ...phrase, text: other.text, article: other.article } : phrase, other]];
}

function compare(ofPick: Subject, ofSource: Subject): SharedSubject | null {
  const both = [ofPick, ofSource];
  const isInBothHeadlines = both.every(({ inHeadline }) => inHeadline);
  const isMain =
    !ofPick.isVague &&
    both.every(({ role }) => role === "central") &&
    (isPlace(ofPick) ? isInBothHeadlines : ofPick.inHeadline);
  const widest = isPlace(ofPick) && !isMain ? SPREAD.common : SPREAD.everywhere;
  const isBackdrop = ofPick.spread > widest && !(isInBothHeadlines && ofPick.kind === "person");
  if (isBackdrop || !provesLink(ofPick, ofSource)) return null;
  const score =
    Math.sqrt(ofPick.weight * ofSource.weight) *
    (isInBothHeadlines ? DISCOUNT.inBothHeadlines : 1) *
    (isPlace(ofPick) ? DISCOUNT.place : 1) *
    (ofPick.isVague ? DISCOUNT.vague : 1) *
    DISCOUNT.passing ** countRole(both, "passing");
  return { ...ofPick, ...wordsFor(ofPick, ofSource), isMain, score };
}

/** A whole name does. A word can have two senses, so a noun must be one that both stories dwell on, or rare and important. */
function provesLink(ofPick: Subject, ofSource: Subject): boolean {
  const both = [ofPick, ofSource];
  const isOneWord = !ofPick.text.includes(" ");
  const isRare = ofPick.spread < SPREAD.rare;
  const isPassing = countRole(both, "passing") === 2;
  if (isName(ofPick)) return !isPassing || (!isOneWord && !isPlace(ofPick)) || (isRare && ofPick.kind !== "country");
  const dwell = both.every(({ recurs }) => recurs);
  const isHeadlined = both.some(({ inHeadline }) => inHeadline);
  if (ofPick.isVague) return dwell && (!isOneWord || isHeadlined);
  if (isOneWord && isRare && ofPick.text.length >= COMPOUND_LENGTH) return true;
  const evidence = countRole(both, "central") - countRole(both, "passing") + Number(isRare);
  if (isOneWord) return (isHeadlined || (isRare && ofPick.text.length >= SPECIFIC_LENGTH)) && (dwell || evidence > 0);
  // Two passing uses of a singular are as often a turn of speech as a subject.
  return dwell || evidence >= (ofPick.text.endsWith("s") ? -1 : 0);
}

/** One story's grammar is enough to go by, but "rate" in one and "rates" in the other may be two things. */
function wordsFor(ofPick: Subject, ofSource: Subject): Pick<Subject, "text" | "article"> {
  const [known, other] =
    ofPick.article === "unknown" && ofSource.article !== "unknown" ? [ofSource, ofPick] : [ofPick, ofSource];
  const isDoubtful =
    !isName(known) && !known.text.includes(" ") && other.article === "unknown" && other.text !== known.text;
  // Of "Net neutrality" and "net neutrality", the capital only opened a sentence.
  const isLowerCase = !isName(known) && other.text === known.text.toLowerCase();
  return { text: isLowerCase ? other.text : known.text, article: isDoubtful ? "unknown" : known.article };
}

function countRole(subjects: Subject[], wanted: Subject["role"]): number {
  return subjects.filter(({ role }) => role === wanted).length;
}

function isPlace({ kind }: Subject): boolean {
  return kind === "country" || kind === "place";
}
