import { grammarOf } from "../../phrases/grammars.ts";
import { isName } from "../../phrases/phrase.ts";
import type { Policy } from "../policy.ts";
import type { QuotableText } from "../quotable-text.ts";
import { type Subject, toSubject } from "../subjects.ts";
import { isClipped } from "./clipped.ts";
import { englishForm } from "./english.ts";
import { isGarbled } from "./garbled.ts";
import { pairsOf } from "./pairs.ts";
import { type Prospects, prospectsOf, worthOf } from "./prospects.ts";
import { type SubjectFeatures, subjectFeatures } from "./subject-features.ts";
import { themesOf } from "./themes.ts";
import { usageOf } from "./usage.ts";

/** A subject of a pick that the source has too. */
export interface SharedSubject extends Subject {
  /** Whether both stories are about it, or it only plays a part in them. */
  isMain: boolean;
  /** Whether it is a noun that both stories repeat, and among the words that make them alike. */
  isTheme: boolean;
  features: SubjectFeatures;
  /** Of a reason that only names it. */
  prospects: Prospects;
}

/** Outside German, a longer one is several words that have lost their spaces. */
const LONGEST_WORD = 17;
/** A word in this share of the corpus is what the site is all about. */
const EVERYWHERE = 0.18;
/** A theme in more than this share is no sign that a sentence carries the link. */
const COMMON_THEME = 0.12;
/** For a subject that neither the pick's headline nor the likeness of the two stories vouches for. */
const LEAST_USEFUL = 0.1;
/** The best so many are looked at closely, until enough of them can be named. */
const MOST_SUBJECTS = { tried: 20, named: 3, quoted: 2 };

/** The best candidates that a reason can name, in order. `isNamed` tells what a list has used. */
export function sharedSubjects(
  candidates: SharedSubject[],
  [source, pick]: QuotableText[],
  policy: Policy,
  isNamed: (subject: Subject) => boolean,
): SharedSubject[] {
  const kept: SharedSubject[] = [];
  for (const candidate of candidates.slice(0, MOST_SUBJECTS.tried)) {
    const isEnough = kept.filter((subject) => !isNamed(subject)).length >= MOST_SUBJECTS.named;
    if (isEnough || worthOf(candidate.prospects) === 0) break;
    if (isIncidental(candidate) || isPiece(candidate, candidates)) continue;
    const subject = inPrint(candidate, source, pick, policy);
    if (subject) kept.push(subject);
  }
  return kept;
}

/** Themes that say too little to be named, but can still choose a sentence that carries the link. */
export function* quotableThemes(
  candidates: SharedSubject[],
  stories: QuotableText[],
  policy: Policy,
  isNamed: (subject: Subject) => boolean,
): Generator<SharedSubject> {
  const { language } = stories[0].story.collection.model;
  const themes = candidates.filter((one) => one.isTheme && one.spread < COMMON_THEME && !isNamed(one));
  for (const theme of themes.slice(0, MOST_SUBJECTS.quoted)) {
    const isWhole = !isPiece(theme, candidates) && !isClipped(theme, usageOf(theme, stories), stories);
    if (isWhole && policy.mayPrint(theme.text, language)) yield theme;
  }
}

/** Every phrase that both stories have, the likeliest to make a good reason first. */
export function candidateSubjects(source: QuotableText, pick: QuotableText): SharedSubject[] {
  if (source.story.collection !== pick.story.collection) return [];
  const themes = themesOf(source.story, pick.story);
  const candidates: SharedSubject[] = [];
  for (const [inPick, inSource] of pairsOf(source, pick, themes)) {
    const ofPick = toSubject(pick.story, inPick);
    const ofSource = ofPick && toSubject(source.story, inSource);
    if (!ofPick || !ofSource) continue;
    const features = subjectFeatures(
      { subject: ofPick, story: pick.story },
      { subject: ofSource, story: source.story },
      themes,
    );
    const isTheme = !isName(ofPick) && ofPick.terms.every((term) => themes.includes(term));
    const facts = { isMain: isMain(ofPick, ofSource), isTheme, features, prospects: prospectsOf(features) };
    candidates.push(Object.assign(ofPick, wordsFor(ofPick, ofSource), facts));
  }
  return candidates.sort(
    ({ prospects: first }, { prospects: second }) => worthOf(second) - worthOf(first) || second.sound - first.sound,
  );
}

/** The subject in the words that a reason gives it, or null if it has none that are whole, correct and allowed. */
export function inPrint(
  subject: SharedSubject,
  source: QuotableText,
  pick: QuotableText,
  policy: Policy,
): SharedSubject | null {
  const { language } = pick.story.collection.model;
  if (!standsAlone(subject, language) || isOutlet(subject, source) || isOutlet(subject, pick)) return null;
  if (isGarbled(subject, pick.story.collection)) return null;
  const usage = usageOf(subject, [source, pick]);
  if (isClipped(subject, usage, [source, pick])) return null;
  if (language === "en" && !fitsSentence(Object.assign(subject, englishForm(subject, usage, [source, pick]))))
    return null;
  return policy.mayPrint(subject.text, language) ? subject : null;
}

/** A true mention that explains nothing, such as the site's own country. The plain reason claims less. */
function isIncidental({ isMain, isTheme, inHeadline, prospects, spread }: SharedSubject): boolean {
  if (spread > EVERYWHERE) return !isMain;
  return !isTheme && !inHeadline && prospects.useful < LEAST_USEFUL;
}

function isMain(ofPick: Subject, ofSource: Subject): boolean {
  const isHeadlined = ofPick.inHeadline && (ofSource.inHeadline || !isName(ofPick));
  return isHeadlined && !ofPick.isVague && ofPick.role === "central" && ofSource.role === "central";
}

/** A single noun must be one word, and not inflected. */
function standsAlone({ kind, text }: Subject, language: string): boolean {
  if (kind !== "noun" || text.includes(" ")) return true;
  const { isUninflected, capitalisesNouns } = grammarOf(language);
  return isUninflected?.(text, []) !== false && (capitalisesNouns || text.length <= LONGEST_WORD);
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

/** One story's grammar is enough to go by, but "rate" in one and "rates" in the other may be two things. */
function wordsFor(ofPick: Subject, ofSource: Subject): Pick<Subject, "text" | "article"> {
  const [known, other] =
    ofPick.article === "unknown" && ofSource.article !== "unknown" ? [ofSource, ofPick] : [ofPick, ofSource];
  const isDoubtful =
    !isName(known) && !known.text.includes(" ") && other.article === "unknown" && other.text !== known.text;
  // Of "Net neutrality" and "net neutrality", the capital only opened a sentence.
  const isLowerCase =
    !isName(known) && other.text !== known.text && /^\p{Ll}/u.test(other.text) && /^\p{Lu}\p{Ll}/u.test(known.text);
  const isShouted = known.text !== other.text && known.text === other.text.toUpperCase();
  return { text: isLowerCase || isShouted ? other.text : known.text, article: isDoubtful ? "unknown" : known.article };
}
