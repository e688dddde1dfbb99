import { OPENING_LENGTH, type Phrase } from "../../phrases/phrase.ts";
import { UNSPACED } from "../../text/words.ts";
import type { Reading } from "../reading.ts";

/** In characters. */
const USUAL_SENTENCE = 175;

/** Where a text has some words, and not as part of longer ones. */
export function offsetsOf(words: string, text: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + words.length)) {
    const edges = text.charAt(at - 1) + text.charAt(at + words.length);
    if (UNSPACED.test(words) || !/[\p{L}\p{N}-]/u.test(edges)) offsets.push(at);
  }
  return offsets;
}

/**
 * One story's phrase in the opening of another, which has the words without showing that they are a unit. A name of
 * one word is not looked for, since it may be a piece of another name.
 */
export function findIn({ story, text: whole, phrases }: Reading, phrase: Phrase): Phrase | undefined {
  const isOneWord = !phrase.text.includes(" ");
  if (isOneWord && phrase.kind !== "noun" && !/\p{Lu}{3}/u.test(phrase.text)) return undefined;
  if (phrase.kind === "noun" && phrase.count < 2 && !phrase.inHeadline) return undefined;
  const { title } = story.card;
  const offsets = offsetsOf(phrase.text, whole.slice(title.length, title.length + OPENING_LENGTH));
  if (offsets.length === 0) return undefined;
  // "World Cup" is not the "Rugby World Cup".
  if (phrase.kind !== "person" && phrases.some((other) => other.kind !== "noun" && other.text.includes(phrase.text)))
    return undefined;
  const inHeadline = offsetsOf(phrase.text.toLowerCase(), title.toLowerCase()).length > 0;
  return { ...phrase, count: offsets.length, first: Math.floor(offsets[0] / USUAL_SENTENCE), inHeadline };
}
