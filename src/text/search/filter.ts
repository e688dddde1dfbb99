// Each story has a Bloom filter of its words. It rules out nearly every story that cannot match a query, and never
// one that can, so a search reads few stories. Unlike an inverted index it is one row, which goes when its story does.
import { chainHash } from "../../math/hash.ts";
import { mix } from "../../math/random.ts";
import type { TokenisedText } from "../tokenised-text.ts";
import type { Clause } from "./query.ts";
import { compoundKeys, keyOf, STOP, searchLexicon } from "./words.ts";

export type SearchFilter = Uint8Array;

/** About one filter in 300 seems to have a word that it lacks. */
const WORD = { bits: 12, probes: 7 };
/** Neighbouring words, for phrases. They are many, and only thin out what the words let through, so one in 10 will do. */
const PAIR = { bits: 4.5, probes: 3 };
const MULTIPLIERS = Int32Array.from({ length: WORD.probes }, (_, probe) => mix(probe + 1) | 1);

export function searchFilterOf(tokenised: TokenisedText, language: string | null): SearchFilter {
  const lexicon = searchLexicon(language);
  const text = lexicon.read(tokenised);
  const keys = lexicon.keysOf(text);
  for (const key of lexicon.keysOf(text.subarray(0, text.indexOf(STOP)))) keys.add(headlineKey(key));
  const filter = new Uint8Array(Math.ceil((WORD.bits * keys.size + PAIR.bits * text.length) / 8) + 1);
  for (const key of keys) add(filter, key, WORD.probes);
  const { formKeys } = lexicon;
  for (let at = 1; at < text.length; at++) {
    if (text[at - 1] === STOP || text[at] === STOP) continue;
    add(filter, chainHash(formKeys[text[at - 1]], formKeys[text[at]]), PAIR.probes);
  }
  return filter;
}

/** Gives a test of whether a story, or its headline alone, may have all the clauses. */
export function mayMatch(clauses: Clause[], where: "story" | "headline"): (filter: SearchFilter) => boolean {
  // A story needs all the pairs, and for each word one of its keys.
  const pairs = clauses.flatMap(({ words, isExact }) =>
    isExact ? words.slice(1).map((word, at) => chainHash(keyOf(words[at].form), keyOf(word.form))) : [],
  );
  const choices = clauses
    .flatMap(({ words, parts }) => words.map(({ stems }) => [...stems.map(keyOf), ...parts.flatMap(compoundKeys)]))
    .map((keys) => (where === "story" ? keys : keys.map(headlineKey)));
  return (filter) =>
    choices.every((keys) => keys.some((key) => has(filter, key, WORD.probes))) &&
    pairs.every((key) => has(filter, key, PAIR.probes));
}

function headlineKey(key: number): number {
  return chainHash(key, 1) | 0;
}

function add(filter: SearchFilter, key: number, probes: number): void {
  for (let probe = 0; probe < probes; probe++) {
    const bit = bitOf(key, probe, filter);
    filter[bit >>> 3] |= 1 << (bit & 7);
  }
}

function has(filter: SearchFilter, key: number, probes: number): boolean {
  for (let probe = 0; probe < probes; probe++) {
    const bit = bitOf(key, probe, filter);
    if ((filter[bit >>> 3] & (1 << (bit & 7))) === 0) return false;
  }
  return true;
}

/** Multiply-shift hashing, with another odd multiplier for each probe. */
function bitOf(key: number, probe: number, filter: SearchFilter): number {
  return ((Math.imul(key, MULTIPLIERS[probe]) >>> 1) * filter.length * 2 ** -28) | 0;
}
