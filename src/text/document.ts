import { type Lexicon, NO_TERM } from "./lexicon.ts";
import { markProse, type TokenisedText, tokensOf } from "./tokenised-text.ts";

const SPACE = 32;

/** A tokenised text read in a language. Sentence 0 is the headline. */
export interface Document {
  lexicon: Lexicon;
  /** The text, as words of the lexicon. */
  words: Uint32Array;
  bounds: Uint32Array;
  prose: Uint8Array;
}

export function toDocument({ spellings, tokens, bounds, prose }: TokenisedText, lexicon: Lexicon): Document {
  const known: number[] = [];
  for (let start = 0, end = 0; start < spellings.length; start = ++end) {
    while (end < spellings.length && spellings.charCodeAt(end) !== SPACE) end++;
    known.push(lexicon.wordFor(spellings, start, end));
  }
  const words = new Uint32Array(tokens.length);
  for (let at = 0; at < tokens.length; at++) words[at] = known[tokens[at]];
  return { lexicon, words, bounds: bounds.slice(), prose: prose.slice() };
}

/** The same as by way of a tokenised text, for sentences that are read only once. */
export function readSentences(sentences: readonly string[], lexicon: Lexicon): Document {
  const words: number[] = [];
  const bounds = new Uint32Array(sentences.length + 1);
  for (const [at, sentence] of sentences.entries()) {
    for (const token of tokensOf(sentence)) words.push(lexicon.wordFor(token));
    bounds[at + 1] = words.length;
  }
  return { lexicon, words: new Uint32Array(words), bounds, prose: markProse(sentences) };
}

export function countSentences(document: Document): number {
  return document.prose.length;
}

export function wordsOfSentence({ words, bounds }: Document, sentence: number): Uint32Array {
  return words.subarray(bounds[sentence], bounds[sentence + 1]);
}

/** By word of their lexicon: how often the documents use it. */
export function countUses(documents: readonly Document[], lexicon: Lexicon): Uint32Array {
  const uses = new Uint32Array(lexicon.size);
  for (const { words } of documents) for (let at = 0; at < words.length; at++) uses[words[at]]++;
  return uses;
}

/** The terms of some words, in order and with repeats. */
export function termsOf(words: Uint32Array, { terms }: Lexicon): number[] {
  const found: number[] = [];
  for (let at = 0; at < words.length; at++) if (terms[words[at]] !== NO_TERM) found.push(terms[words[at]]);
  return found;
}

/** A copy with the headline and what passes the tests. A sentence that fails is left empty, so the rest keep their numbers. */
export function keepWords(
  document: Document,
  keepsSentence: (sentence: number) => boolean,
  keepsWord: (word: number) => boolean,
): Document {
  const words = document.words.slice();
  const bounds = document.bounds.slice();
  let length = bounds[1];
  for (let sentence = 1; sentence < countSentences(document); sentence++) {
    const end = keepsSentence(sentence) ? document.bounds[sentence + 1] : 0;
    for (let at = document.bounds[sentence]; at < end; at++) if (keepsWord(words[at])) words[length++] = words[at];
    bounds[sentence + 1] = length;
  }
  return { ...document, words: words.subarray(0, length), bounds };
}
