import type { Bag } from "../core/bags.ts";
import { indexOfSorted } from "../math/sorted.ts";
import { sumOf } from "../math/tally.ts";
import { NO_TERM } from "../text/lexicon.ts";
import type { Shard } from "../text/shard.ts";

/** A corpus's terms, numbered from the one in most stories to the one in fewest. */
export interface Vocabulary {
  /** How many stories the frequencies were counted in. */
  stories: number;
  /** By term number: the stories that hold it. */
  frequencies: Uint32Array;
  /** By term number, with one more for all the terms that training never saw. */
  inverseFrequencies: Float64Array;
  /** The terms' hashes in ascending order, and the number of each. */
  hashes: Float64Array;
  numbers: Uint32Array;
}

const MOST_REPEATS = 255;

/** A term's number, or -1. */
export function termNumber({ hashes, numbers }: Vocabulary, hash: number): number {
  const at = indexOfSorted(hashes, hash);
  return at < 0 ? -1 : numbers[at];
}

export function hashesByTerm({ hashes, numbers }: Vocabulary): Float64Array {
  const byTerm = new Float64Array(hashes.length);
  for (let at = 0; at < numbers.length; at++) byTerm[numbers[at]] = hashes[at];
  return byTerm;
}

/** A number past the vocabulary's end is a term that training never saw. */
export function inverseFrequency({ inverseFrequencies }: Vocabulary, term: number): number {
  return inverseFrequencies[Math.min(term, inverseFrequencies.length - 1)];
}

/** ln((1 + N) / (1 + df)) + 1 for each term, and then for one that no story has. */
export function invertFrequencies(frequencies: Uint32Array, stories: number): Float64Array {
  return Float64Array.from([...frequencies, 0], (frequency) => Math.log((1 + stories) / (1 + frequency)) + 1);
}

/** By hash, for every term of a shard: how many of the stories that are marked in `counted` hold it. */
export function countTerms({ documents, lexicon, first }: Shard, counted: Uint8Array): Map<number, number> {
  const hashes = Float64Array.from(new Set(lexicon.terms)).sort();
  const slots = Int32Array.from(lexicon.terms, (hash) => (hash === NO_TERM ? -1 : indexOfSorted(hashes, hash)));
  const frequencies = new Uint32Array(hashes.length);
  const lastStory = new Int32Array(hashes.length).fill(-1);
  documents.forEach(({ words }, story) => {
    for (let at = 0; at < words.length; at++) {
      const slot = slots[words[at]];
      if (slot < 0 || lastStory[slot] === story) continue;
      lastStory[slot] = story;
      frequencies[slot] += counted[first + story];
    }
  });
  const used = [...hashes.keys()].filter((slot) => lastStory[slot] >= 0);
  return new Map(used.map((slot) => [hashes[slot], frequencies[slot]]));
}

/** Numbers the terms that were counted in the shards of a corpus. */
export function buildVocabulary(byShard: Map<number, number>[], stories: number): Vocabulary {
  const counts = sumOf(byShard);
  const hashes = Float64Array.from(counts.keys()).sort();
  const unsorted = Uint32Array.from(hashes, (hash) => counts.get(hash) ?? 0);
  const byFrequency = Uint32Array.from(hashes.keys()).sort((a, b) => unsorted[b] - unsorted[a] || a - b);
  const numbers = new Uint32Array(hashes.length);
  for (const [number, at] of byFrequency.entries()) numbers[at] = number;
  const frequencies = byFrequency.map((at) => unsorted[at]);
  return { stories, frequencies, inverseFrequencies: invertFrequencies(frequencies, stories), hashes, numbers };
}

/** Counts the terms of some words. `numberOf` gives a word's term number, or -1 to leave it out. */
export function bagOf(words: Uint32Array, numberOf: (word: number) => number): Bag {
  const all = new Uint32Array(words.length);
  let length = 0;
  for (let at = 0; at < words.length; at++) {
    const term = numberOf(words[at]);
    if (term >= 0) all[length++] = term;
  }
  const sorted = all.subarray(0, length).sort();
  const counts = new Uint8Array(length);
  let last = -1;
  for (let at = 0; at < length; at++) {
    if (last < 0 || sorted[at] !== sorted[last]) sorted[++last] = sorted[at];
    if (counts[last] < MOST_REPEATS) counts[last]++;
  }
  return { terms: sorted.slice(0, last + 1), counts: counts.slice(0, last + 1) };
}

/** How often a bag holds a term. */
export function countOf({ terms, counts }: Bag, term: number): number {
  return counts[indexOfSorted(terms, term)] ?? 0;
}
