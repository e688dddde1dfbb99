import type { Phrase } from "../../phrases/phrase.ts";
import type { Reading } from "../reading.ts";
import { type Subject, toSubject } from "../subjects.ts";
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
/** The uses that show a story to dwell on a noun of one word, or of several. */
const DWELLING = { word: 3, words: 2 };

/** What matters in both stories, the best explanation first. */
export function sharedSubjects(source: Reading, pick: Reading): SharedSubject[] {
  if (source.story.collection !== pick.story.collection) return [];
  return pairsOf(source, pick)
    .flatMap(([ofPick, ofSource]) => {
      const subject = toSubject(pick.story, ofPick);
      const other = subject && toSubject(source.story, ofSource);
      return (subject && other && compare(subject, other)) ?? [];
    })
    .sort((first, second) => second.score - first.score);
}

function pairsOf(source: Reading, pick: Reading): Pair[] {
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
function shortenedIn({ phrases }: Reading, phrase: Phrase): Pair[] {
  const isShortFor = (short: Phrase, full: Phrase) => short.text === full.short && short.kind === full.kind;
  const other = phrases.find((found) => isShortFor(found, phrase) || isShortFor(phrase, found));
  if (!other) return [];
  // Only the short form is in both stories.
  return [[isShortFor(other, phrase) ? { ...phrase, text: other.text, article: other.article } : phrase, other]];
}

function compare(ofPick: Subject, ofSource: Subject): SharedSubject | null {
  const { kind, text, spread, isVague } = ofPick;
  const [central, passing] = ["central", "passing"].map(
    (role) => [ofPick, ofSource].filter((one) => one.role === role).length,
  );
  const isPlace = kind === "country" || kind === "place";
  const isInBothHeadlines = ofPick.inHeadline && ofSource.inHeadline;
  const isMain = central === 2 && ofPick.inHeadline && (!isPlace || isInBothHeadlines);
  const isOneWord = !text.includes(" ");
  if (spread > (isPlace && !isMain ? SPREAD.common : SPREAD.everywhere) && !(isInBothHeadlines && kind === "person"))
    return null;
  if ((isPlace || isOneWord) && passing === 2) return null;
  if (kind === "noun") {
    // A word can have two senses, so it proves a link only if both stories dwell on it, or it is rare and matters.
    const dwell = Math.min(ofPick.uses, ofSource.uses) >= DWELLING[isOneWord ? "word" : "words"];
    const evidence = central - passing + Number(spread < SPREAD.rare);
    const isLink = isVague
      ? dwell && (!isOneWord || ofPick.inHeadline || ofSource.inHeadline)
      : dwell || evidence >= (isOneWord ? 1 : -1);
    if (!isLink) return null;
  }
  const score =
    Math.sqrt(ofPick.weight * ofSource.weight) *
    (isInBothHeadlines ? DISCOUNT.inBothHeadlines : 1) *
    (isPlace ? DISCOUNT.place : 1) *
    (isVague ? DISCOUNT.vague : 1) *
    DISCOUNT.passing ** passing;
  // One story's use of a name is enough to go by, but "rate" in one and "rates" in the other may be two things.
  const [known, other] = ofPick.article === "unknown" ? [ofSource, ofPick] : [ofPick, ofSource];
  const isDoubtful = kind === "noun" && isOneWord && other.article === "unknown" && other.text !== known.text;
  const words =
    known.article === "unknown" || isDoubtful
      ? { article: "unknown" as const }
      : { text: known.text, article: known.article };
  return { ...ofPick, ...words, isMain, score };
}
