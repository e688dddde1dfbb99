import { isName, type Phrase } from "../../phrases/phrase.ts";
import { UNSPACED } from "../../text/words.ts";
import type { QuotableText } from "../quotable-text.ts";
import { COMPOUND_LENGTH } from "../subjects.ts";

/** In characters. */
const USUAL_SENTENCE = 175;
/** How far into a story to look, in characters. A short noun further down may mean anything. */
const REACH = { phrase: 10_000, noun: 3000 };

/** More uses than this say no more. */
const MOST_COUNTED = 8;

/** The text after the headline, as far as it is searched. */
export function bodyOf({ story, text }: QuotableText, reach = REACH.phrase): string {
  return text.slice(story.meta.title.length, story.meta.title.length + reach);
}

/** Where a text has some words, and not as part of longer ones. */
export function offsetsOf(words: string, text: string, most = Number.POSITIVE_INFINITY): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(words); at >= 0 && offsets.length < most; at = text.indexOf(words, at + words.length)) {
    const edges = text.charAt(at - 1) + text.charAt(at + words.length);
    if (!/\p{L}|[\d-]/u.test(edges) || UNSPACED.test(words)) offsets.push(at);
  }
  return offsets;
}

/** Whether a phrase is worth looking for in another story. Most are nouns used once, which seldom make the best link. */
export function isSought({ text, kind, count, inHeadline }: Phrase): boolean {
  if (kind === "person") return text.includes(" ");
  return kind !== "noun" || count > 1 || inHeadline || (text.length >= COMPOUND_LENGTH && !text.includes(" "));
}

/** One story's phrase in another that has the words, further down or without showing that they are a unit. */
export function findIn(
  quotable: QuotableText,
  phrase: Phrase,
  isThemeOf: (phrase: Phrase) => boolean,
): Phrase | undefined {
  const { text, kind } = phrase;
  const isOneWord = !text.includes(" ");
  const isShort = isOneWord && text.length < COMPOUND_LENGTH;
  const body = bodyOf(quotable, REACH[kind === "noun" && isShort ? "noun" : "phrase"]);
  const offsets = offsetsOf(text, body, MOST_COUNTED).filter(
    (at) => !isOneWord || !isName(phrase) || isWholeName(body, at, text),
  );
  if (offsets.length === 0) return undefined;
  // "World Cup" is not the "Rugby World Cup", nor "duty" the "stamp duty". But "Hyundai" makes the "Hyundai Palisade".
  const isInside = (other: Phrase) => {
    if (!other.text.includes(text)) return false;
    if (!isName(other)) return other.count > 1 && !(isThemeOf(phrase) && offsets.length > other.count);
    return !(isThemeOf(phrase) && kind === "name" && other.kind === "name" && other.text.startsWith(text));
  };
  if (kind !== "person" && quotable.phrases.some(isInside)) return undefined;
  const inHeadline = offsetsOf(text.toLowerCase(), quotable.story.meta.title.toLowerCase()).length > 0;
  return { ...phrase, count: offsets.length, first: Math.floor(offsets[0] / USUAL_SENTENCE), inHeadline };
}

/** A word with a capital is a whole name only in the middle of a sentence, with no other capital beside it. */
function isWholeName(text: string, at: number, word: string): boolean {
  const [before, after] = [text.slice(Math.max(0, at - 30), at), text.slice(at + word.length, at + word.length + 2)];
  return /(?:^|\s)\p{Ll}+,? $/u.test(before) && !/^ \p{Lu}/u.test(after);
}
