import { grammarOf } from "../../phrases/grammars.ts";
import { isName } from "../../phrases/phrase.ts";
import { UNSPACED } from "../../text/words.ts";
import type { Policy } from "../policy.ts";
import type { QuotableText } from "../quotable-text.ts";
import { COMPOUND_LENGTH, type Subject, toSubject } from "../subjects.ts";
import { isClipped } from "./clipped.ts";
import { englishForm } from "./english.ts";
import { laterNames } from "./later-names.ts";
import { type Pair, pairsOf } from "./pairs.ts";
import { themesOf } from "./themes.ts";
import { usageOf } from "./usage.ts";

/** A subject of a pick that the source has too. */
export interface SharedSubject extends Subject {
  /** Whether both stories are about it, or it only plays a part in them. */
  isMain: boolean;
  /** Whether it is a noun that both stories repeat, and among the words that make them alike. */
  isTheme: boolean;
  /** Whether it says enough to be named by itself. If not, only a quotation can show what it means. */
  isSpecific: boolean;
  /** How well it would explain the link. */
  score: number;
}

/** What a subject keeps of its score. */
const DISCOUNT = {
  /** A reader has seen what both headlines say. */
  inBothHeadlines: 0.22,
  inOneHeadline: 0.6,
  /** A name or a phrase says more. */
  oneWordNoun: 0.5,
  /** A place is more often where a story happens than what it is about. */
  place: 0.6,
  passing: 0.8,
  vague: 0.6,
};
/** Shares of the corpus: of a rare word, of a name worth noting even in passing, of a place that says little, and of what the site is all about. */
const SPREAD = { rare: 0.015, uncommon: 0.04, common: 0.06, everywhere: 0.18 };
/** Short words have the most senses (Zipf 1945). One of fewer letters must be in a headline. */
const SPECIFIC_LENGTH = 7;
/** Outside German, a longer one is several words that have lost their spaces. */
const LONGEST_WORD = 17;
const HEADLINED_THEMES = 2;
/** The best so many are looked at closely, until enough of them can be named. */
const MOST_SUBJECTS = { tried: 10, named: 3 };

/** What matters in both stories and may be printed, the best explanation first. `isNamed` tells what a list has used. */
export function sharedSubjects(
  source: QuotableText,
  pick: QuotableText,
  policy: Policy,
  isNamed: (text: string) => boolean,
): SharedSubject[] {
  if (source.story.collection !== pick.story.collection) return [];
  const { language } = pick.story.collection.model;
  const themes = themesOf(source.story, pick.story);
  const kept: SharedSubject[] = [];
  const countNew = () => kept.filter(({ isSpecific, text }) => isSpecific && !isNamed(text)).length;

  function keepBestOf(pairs: Pair[]): void {
    const shared = pairs
      .map(([ofPick, ofSource]) => {
        const subject = toSubject(pick.story, ofPick);
        const other = subject && toSubject(source.story, ofSource);
        return subject && other && compare(subject, other, themes, language);
      })
      .filter((subject) => subject !== null)
      .sort((first, second) => Number(second.isSpecific) - Number(first.isSpecific) || second.score - first.score);
    for (const subject of shared.slice(0, MOST_SUBJECTS.tried)) {
      // One that cannot be named serves only where none can.
      if (countNew() >= (subject.isSpecific ? MOST_SUBJECTS.named : 1)) break;
      if (isPiece(subject, shared) || isOutlet(subject, source) || isOutlet(subject, pick)) continue;
      const usage = usageOf(subject, [source, pick]);
      if (isClipped(subject, usage, [source, pick])) continue;
      if (language === "en") {
        Object.assign(subject, englishForm(subject, usage, [source, pick]));
        subject.isSpecific &&= fitsSentence(subject);
      }
      if (policy.mayPrint(subject.text, language)) kept.push(subject);
    }
  }

  keepBestOf(pairsOf(source, pick, themes));
  // A common run of capitals is as often an office as a name: "Foreign Secretary".
  const isRare = ([name]: Pair) => (toSubject(pick.story, name)?.spread ?? 1) < SPREAD.rare;
  const telling = kept.filter(({ isSpecific, inHeadline, text }) => isSpecific && !inHeadline && !isNamed(text));
  if (telling.length < 2) keepBestOf(laterNames(source, pick).filter(isRare));
  return kept.sort((first, second) => second.score - first.score);
}

/** "Solar panels" says more than "panels". */
function isPiece(short: Subject, others: Subject[]): boolean {
  const isWhole = ({ recurs, terms, text }: Subject) =>
    recurs && terms.length > short.terms.length && text.endsWith(` ${short.text}`);
  return !isName(short) && others.some(isWhole);
}

/** "More on airline" is not English, and "the election" may be two elections. */
function fitsSentence({ kind, article, isMain, recurs }: SharedSubject): boolean {
  return article === "none" || (article === "definite" && (kind !== "noun" || isMain || recurs));
}

/** A story names its own outlet or a site as a witness ("told the Courier"), unless its headline does. */
function isOutlet({ kind, text, inHeadline }: Subject, { story, text: whole }: QuotableText): boolean {
  if (kind !== "name" || inHeadline) return false;
  if (/\w\.[a-z]{2}/.test(text)) return true;
  const host = story.meta.url?.split("/")[2] ?? "";
  const letters = (words: string) => words.toLowerCase().replace(/^(?:www\.)?(?:the)?|[\s_-]/g, "");
  const [name, firstWord] = [letters(text), letters(text.split(" ")[0])];
  const isOwn = (outlet: string) => outlet.startsWith(name) || outlet === firstWord;
  const isCredited = whole.includes(`(${text}) -`) || whole.includes(`(${text}) —`);
  return isCredited || [story.meta.source, ...host.split(".").slice(0, -1)].map(letters).some(isOwn);
}

function compare(ofPick: Subject, ofSource: Subject, themes: number[], language: string): SharedSubject | null {
  const both = [ofPick, ofSource];
  const isInBothHeadlines = both.every(({ inHeadline }) => inHeadline);
  const isHeadlined = both.some(({ inHeadline }) => inHeadline);
  const isTheme = isThemeOf(ofPick, ofSource, themes);
  const isMain =
    !ofPick.isVague &&
    both.every(({ role }) => role === "central") &&
    (isName(ofPick) ? isInBothHeadlines : ofPick.inHeadline);
  const widest = isPlace(ofPick) && !isMain ? SPREAD.common : SPREAD.everywhere;
  const isBackdrop = ofPick.spread > widest && !(isInBothHeadlines && ofPick.kind === "person");
  if (isBackdrop || !(isTheme || provesLink(ofPick, ofSource))) return null;
  const score =
    Math.sqrt(ofPick.weight * ofSource.weight) *
    (isInBothHeadlines ? DISCOUNT.inBothHeadlines : isHeadlined ? DISCOUNT.inOneHeadline : 1) *
    (isName(ofPick) || ofPick.text.includes(" ") ? 1 : DISCOUNT.oneWordNoun) *
    (isPlace(ofPick) ? DISCOUNT.place : 1) *
    (ofPick.isVague ? DISCOUNT.vague : 1) *
    DISCOUNT.passing ** countRole(both, "passing");
  const subject = Object.assign(ofPick, wordsFor(ofPick, ofSource));
  const facts = Object.assign(subject, { isMain, isTheme, score });
  return Object.assign(facts, { isSpecific: isSpecific(facts, ofSource, language) });
}

/** A vague or common word must be among the first themes, and both stories must dwell on it. */
function isThemeOf(ofPick: Subject, ofSource: Subject, themes: number[]): boolean {
  const { terms, spread, isVague, recurs } = ofPick;
  if (isName(ofPick) || !terms.every((term) => themes.includes(term))) return false;
  const isCommon = spread >= SPREAD.common;
  if (!isCommon && (!isVague || terms.length > 1)) return true;
  const places = Number(!isCommon) + (ofPick.inHeadline || ofSource.inHeadline ? HEADLINED_THEMES : 0);
  return themes.indexOf(terms[0]) < places && recurs && ofSource.recurs;
}

/** A single noun must be in a form that can stand alone, and a theme, a rare compound or a rare word that both stories dwell on. */
function isSpecific(subject: Omit<SharedSubject, "isSpecific">, ofSource: Subject, language: string): boolean {
  const { text, isVague, isMain, isTheme, spread, recurs } = subject;
  if (isName(subject)) return true;
  const isOneWord = !text.includes(" ");
  if (isOneWord && grammarOf(language).isUninflected?.(text, []) === false) return false;
  const { capitalisesNouns, needsNoArticles } = grammarOf(language);
  if (isOneWord && !capitalisesNouns && text.length > LONGEST_WORD) return false;
  // With no plural or label to frame it, a vague word reads as a stray one: "Both stories discuss route".
  if (isTheme) return !needsNoArticles || !(isOneWord && (isVague || spread >= SPREAD.common));
  // A tagger vouches for a phrase of ordinary words, such as "civil rights".
  if (isVague) return language === "en" && !isOneWord && spread < SPREAD.common;
  if (!isOneWord || UNSPACED.test(text)) return true;
  if (spread >= SPREAD.rare) return false;
  if (text.length >= COMPOUND_LENGTH && capitalisesNouns) return true;
  return text.length >= SPECIFIC_LENGTH && (isMain || (recurs && ofSource.recurs));
}

/** A whole name does. A word can have two senses, so a noun must be one that both stories dwell on, or rare and important. */
function provesLink(ofPick: Subject, ofSource: Subject): boolean {
  const both = [ofPick, ofSource];
  const isOneWord = !ofPick.text.includes(" ");
  const isRare = ofPick.spread < SPREAD.rare;
  const isPassing = countRole(both, "passing") === 2;
  // One capitalised word in passing is as often a unit, a model or a nickname as a name that a reader knows.
  if (ofPick.kind === "name" && ofPick.text.length <= 2) return countRole(both, "central") === 2;
  if (ofPick.kind === "name" && isOneWord) return countRole(both, "passing") === 0 || countRole(both, "central") > 0;
  if (isName(ofPick)) return !isPassing || (!isOneWord && !isPlace(ofPick)) || ofPick.spread < SPREAD.uncommon;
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
  const isShouted = known.text !== other.text && known.text === other.text.toUpperCase();
  return { text: isLowerCase || isShouted ? other.text : known.text, article: isDoubtful ? "unknown" : known.article };
}

function countRole(subjects: Subject[], wanted: Subject["role"]): number {
  return subjects.filter(({ role }) => role === wanted).length;
}

export function isPlace({ kind }: Subject): boolean {
  return kind === "country" || kind === "place";
}
