// Each story has a Bloom filter of its words. It rules out nearly every story that cannot match a query, and never
// one that can, so a search reads few stories. Unlike an inverted index it is one row, which goes when its story does.
import { chainHash, hashText } from "../../math/hash.ts";
import type { Passage } from "../passage.ts";
import type { Clause } from "./query.ts";
import { compoundKeys, type SearchWord, searchLexicon } from "./words.ts";

export type SearchFilter = Uint8Array;

/** With these, about one filter in 300 seems to have a key that it lacks. */
const [BITS_PER_KEY, PROBES] = [12, 7];

export function searchFilterOf(passage: Passage, language: string | null): SearchFilter {
  const sentences = searchLexicon(language).read(passage);
  const keys = new Set(keysOf(sentences.slice(0, 1)).map(headlineKey));
  for (const key of keysOf(sentences)) keys.add(key | 0);
  const filter = new Uint8Array(Math.ceil((BITS_PER_KEY * keys.size) / 8) + 1);
  for (const key of keys) {
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = bitOf(key, probe, filter);
      filter[bit >>> 3] |= 1 << (bit & 7);
    }
  }
  return filter;
}

/** Gives a test of whether a story, or its headline alone, may have all the clauses. */
export function mayMatch(clauses: Clause[], where: "story" | "headline"): (filter: SearchFilter) => boolean {
  const needed = clauses.flatMap(neededKeys).map((keys) => (where === "story" ? keys : keys.map(headlineKey)));
  return (filter) => needed.every((keys) => keys.some((key) => has(filter, key)));
}

function keysOf(sentences: SearchWord[][]): number[] {
  const keys: number[] = [];
  for (const words of sentences) {
    for (const word of words) for (const key of word.keys) keys.push(key);
    for (const key of pairKeys(words)) keys.push(key);
  }
  return keys;
}

/** A story that has the clause has a key from each of these lists. */
function neededKeys({ words, isExact, parts }: Clause): number[][] {
  const ofWords = words.map(({ stems }) => [...stems.map((stem) => hashText(stem)), ...parts.flatMap(compoundKeys)]);
  return isExact ? [...pairKeys(words).map((key) => [key]), ...ofWords] : ofWords;
}

/** Without these, "to be or not to be" would rule out no story. */
function pairKeys(words: SearchWord[]): number[] {
  const keys: number[] = [];
  for (let at = 1; at < words.length; at++) {
    if (words[at - 1].isCommon && words[at].isCommon) keys.push(chainHash(words[at - 1].keys[0], words[at].keys[0]));
  }
  return keys;
}

function headlineKey(key: number): number {
  return chainHash(key, 1) | 0;
}

function has(filter: SearchFilter, key: number): boolean {
  for (let probe = 0; probe < PROBES; probe++) {
    const bit = bitOf(key, probe, filter);
    if ((filter[bit >>> 3] & (1 << (bit & 7))) === 0) return false;
  }
  return true;
}

function bitOf(key: number, probe: number, filter: SearchFilter): number {
  return (chainHash(key, probe) >>> 1) % (8 * filter.length);
}
