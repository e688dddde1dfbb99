import { nameKey } from "../gazetteer/name-key.ts";
import { WORD } from "../gazetteer/place-entry.ts";
import { nextCapital, wordEnd } from "./letters.ts";
import type { Term, TermLookup } from "./terms.ts";

/** A capitalised word, or the longest known name that starts with it. */
export interface NameSpan {
  start: number;
  end: number;
  text: string;
  term: Term;
  /** The spans next to it with only a space between. Together they form one proper name, or several in a row. */
  left: NameSpan | null;
  right: NameSpan | null;
}

const SPACERS: ReadonlySet<string> = new Set(" -–\u00a0");
/** A full stop after these does not end the name. */
const SHORTENED = /^(?:\p{Lu}|St|Ste|Mt|Ft|ST|MT|FT|EE)$/u;

export function findSpans(text: string, dictionary: TermLookup): NameSpan[] {
  const spans: NameSpan[] = [];
  let previous: NameSpan | null = null;
  for (let start = nextCapital(text, 0); start >= 0; start = nextCapital(text, previous.end)) {
    const span = longestName(text, start, dictionary);
    if (previous && areJoined(text, previous, span)) {
      previous.right = span;
      span.left = previous;
    }
    spans.push(span);
    previous = span;
  }
  return spans;
}

/** One word may as well be a surname, but "Opera House" is none. */
export function namesLandmark({ term }: NameSpan): boolean {
  return term.landmarks.length > 0 && term.key.includes(" ");
}

function longestName(text: string, start: number, dictionary: TermLookup): NameSpan {
  const firstEnd = wordEnd(text, start);
  let word = text.slice(start, firstEnd);
  let term = dictionary(word);
  const span: NameSpan = { start, end: firstEnd, text: word, term, left: null, right: null };
  for (let end = firstEnd; term.nextWords !== null || end === start + 1; ) {
    const next = end + gapLength(text, end, word);
    if (next === end) break;
    // "W.Va." is one word as a key.
    const isGlued = text[next - 1] === ".";
    end = wordEnd(text, next);
    word = text.slice(next, end);
    if (word === "" || !(isGlued || term.nextWords?.has(nameKey(word)))) break;
    const phrase = text.slice(start, end);
    term = dictionary(phrase);
    if (outdoes(term, span.term, word)) Object.assign(span, { end, text: phrase, term });
  }
  return span;
}

/** The length of what joins a name's word to its next, or 0. */
function gapLength(text: string, end: number, word: string): number {
  if (SPACERS.has(text.charAt(end))) return 1;
  return text.charAt(end) === "." && SHORTENED.test(word) ? 1 + Number(SPACERS.has(text.charAt(end + 1))) : 0;
}

/** Whether a longer phrase is a better reading than its opening words. */
function outdoes(longer: Term, opening: Term, lastWord: string): boolean {
  if (longer.landmarks.length > 0) return true;
  if (longer.senses.length === 0) return (longer.flags & WORD.organisation) !== 0;
  // "The" is part of a few names, but opens far more sentences.
  if (opening.nameWord === "plain")
    return longer.senses.some(({ role, entry }) => role === "name" && entry.prominence > 6);
  // "Dublin City Council" is Dublin's, but Kansas City is not Kansas.
  if (lastWord === "City")
    return longer.senses.some(({ role, entry }) => entry.place.kind !== "district" && role === "name");
  return (
    lastWord !== lastWord.toLowerCase() ||
    longer.senses.some(({ role }) => role !== "name" && role !== "alternate" && role !== "short")
  );
}

function areJoined(text: string, left: NameSpan, right: NameSpan): boolean {
  if (right.start - left.end > 3) return false;
  const gap = text.slice(left.end, right.start);
  if (gap === " " || gap === "\u00a0" || gap === " & ") return true;
  // Rhône-Poulenc is one name, where the Iran-Iraq war has two.
  if (gap === "-")
    return left.text.length > 2 && isUnknown(left.term) !== isUnknown(right.term) && text[right.start + 1] !== ".";
  const isShortTitle = left.text.length <= 4 && left.term.nameWord === "title" && !(left.term.flags & WORD.frequent);
  return gap === ". " && (left.text.length === 1 || isShortTitle);
}

function isUnknown({ senses, flags, nameWord }: Term): boolean {
  return senses.length === 0 && nameWord === null && !(flags & (WORD.common | WORD.proper));
}
