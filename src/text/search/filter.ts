// Each story has a Bloom filter of its words. It rules out nearly every story that cannot match a query, and never
// one that can, so a search reads few stories. Unlike an inverted index it is one row, which goes when its story does.
import { chainHash } from "../../math/hash.ts";
import { mix } from "../../math/random.ts";
import type { Passage } from "../passage.ts";
import type { Clause } from "./query.ts";
import { compoundKeys, keyOf, type SearchText, type SearchWord, STOP, searchLexicon } from "./words.ts";

export type SearchFilter = Uint8Array;

/** With these, about one filter in 300 seems to have a key that it lacks. */
const [BITS_PER_KEY, PROBES] = [12, 7];
const MULTIPLIERS = Int32Array.from({ length: PROBES }, (_, probe) => mix(probe + 1) | 1);

export function searchFilterOf(passage: Passage, language: string | null): SearchFilter {
  const lexicon = searchLexicon(language);
  const keys = keysOf(lexicon.read(passage), lexicon.words).sort();
  let distinct = 0;
  for (let at = 0; at < keys.length; at++) if (at === 0 || keys[at] !== keys[at - 1]) distinct++;
  const filter = new Uint8Array(Math.ceil((BITS_PER_KEY * distinct) / 8) + 1);
  for (let at = 0; at < keys.length; at++) {
    for (let probe = 0; probe < PROBES; probe++) setBit(filter, bitOf(keys[at], probe, filter));
  }
  return filter;
}

/** Gives a test of whether a story, or its headline alone, may have all the clauses. */
export function mayMatch(clauses: Clause[], where: "story" | "headline"): (filter: SearchFilter) => boolean {
  const needed = clauses.flatMap(neededKeys).map((keys) => (where === "story" ? keys : keys.map(headlineKey)));
  return (filter) => needed.every((keys) => keys.some((key) => has(filter, key)));
}

function keysOf(text: SearchText, words: SearchWord[]): Int32Array {
  let keys: number[] = [];
  const headlineEnd = text.indexOf(STOP);
  const seen = new Uint8Array((words.length >>> 3) + 1);
  let previous: SearchWord | undefined;
  for (let at = 0; at < text.length; at++) {
    if (at === headlineEnd) keys = keys.concat(keys.map(headlineKey));
    const number = text[at];
    const word = number === STOP ? undefined : words[number];
    if (word && !hasBit(seen, number)) {
      setBit(seen, number);
      for (const key of word.keys) keys.push(key);
    }
    if (word?.isCommon && previous?.isCommon) keys.push(pairKey(previous, word));
    previous = word;
  }
  return new Int32Array(keys);
}

/** A story that has the clause has a key from each of these lists. */
function neededKeys({ words, isExact, parts }: Clause): number[][] {
  const ofWords = words.map(({ stems }) => [...stems.map(keyOf), ...parts.flatMap(compoundKeys)]);
  const ofPairs = words.flatMap((word, at) =>
    word.isCommon && words[at - 1]?.isCommon ? [[pairKey(words[at - 1], word)]] : [],
  );
  return isExact ? [...ofPairs, ...ofWords] : ofWords;
}

/** Common words have keys in pairs too, or "to be or not to be" would rule out no story. */
function pairKey(first: SearchWord, second: SearchWord): number {
  return chainHash(first.keys[0], second.keys[0]) | 0;
}

function headlineKey(key: number): number {
  return chainHash(key, 1) | 0;
}

function has(filter: SearchFilter, key: number): boolean {
  for (let probe = 0; probe < PROBES; probe++) if (!hasBit(filter, bitOf(key, probe, filter))) return false;
  return true;
}

/** Multiply-shift hashing, with another odd multiplier for each probe. */
function bitOf(key: number, probe: number, filter: SearchFilter): number {
  return ((Math.imul(key, MULTIPLIERS[probe]) >>> 1) * filter.length * 2 ** -28) | 0;
}

function hasBit(bits: Uint8Array, bit: number): boolean {
  return (bits[bit >>> 3] & (1 << (bit & 7))) !== 0;
}

function setBit(bits: Uint8Array, bit: number): void {
  bits[bit >>> 3] |= 1 << (bit & 7);
}
