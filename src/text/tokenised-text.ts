import { endsLikeProse, findSentences } from "./sentences.ts";
import { findTokens, isWord, spellingOf } from "./words.ts";

/**
 * A story cut into sentences and words. It depends on neither language nor corpus, so it is made once, on import.
 * Sentence 0 is the headline.
 */
export interface TokenisedText {
  /** The distinct spellings, separated by spaces. */
  spellings: string;
  /** The text, as indexes into the spellings. */
  tokens: Uint16Array | Uint32Array;
  /** Sentence `i` has the tokens from `bounds[i]` to `bounds[i + 1]`. */
  bounds: Uint32Array;
  /** 1 for each sentence that ends in a stop. */
  prose: Uint8Array;
  /** Words in the body. */
  wordCount: number;
}

/** The headline, then each sentence of the body. */
export function sentencesOf(title: string, text: string): string[] {
  return [title, ...findSentences(text).map(({ start, end }) => text.slice(start, end))];
}

export function tokenise(sentences: readonly string[]): TokenisedText {
  const indexes = new Map<string, number>();
  const spellings: string[] = [];
  const tokens: number[] = [];
  const bounds = [0];
  for (const sentence of sentences) {
    for (const token of tokensOf(sentence)) {
      let index = indexes.get(token);
      if (index === undefined) {
        index = spellings.push(spellingOf(token)) - 1;
        indexes.set(token, index);
      }
      tokens.push(index);
    }
    bounds.push(tokens.length);
  }
  const words = spellings.map(isWord);
  let wordCount = 0;
  for (let at = bounds[1]; at < tokens.length; at++) if (words[tokens[at]]) wordCount++;
  return {
    spellings: spellings.join(" "),
    tokens: spellings.length > 2 ** 16 ? new Uint32Array(tokens) : new Uint16Array(tokens),
    bounds: new Uint32Array(bounds),
    prose: markProse(sentences),
    wordCount,
  };
}

export function tokensOf(sentence: string): string[] {
  return findTokens(withoutShouting(sentence));
}

export function markProse(sentences: readonly string[]): Uint8Array {
  return new Uint8Array(sentences.map((sentence) => Number(endsLikeProse(sentence))));
}

/** Capitals mark an acronym ("US", "WHO") only where the rest of the sentence has none. */
function withoutShouting(sentence: string): string {
  if (sentence.length < 12 || /[\p{Ll}\p{Lo}]/u.test(sentence)) return sentence;
  return sentence.replace(/\p{Lu}+(?!\.\p{Lu}\.)(?<!\.\p{Lu})/gu, (word) => word.toLowerCase());
}
