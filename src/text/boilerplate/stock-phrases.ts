import { chainHash, isAmong } from "../../math/hash.ts";
import { sumOf } from "../../math/tally.ts";
import { countSentences, type Document } from "../document.ts";
import { NUMBER } from "../lexicon.ts";
import type { OnShards, Shard } from "../shard.ts";
import { countStories, hashesByStory } from "./hashes.ts";

const FEWEST_STORIES = 10;
/** Of the stories that use a stock phrase, at least this share have it in a loose line. */
const LOOSE_SHARE = 0.75;

export const PHRASE_STEPS = [findLoosePairs, countPairsAmong];

/**
 * Pairs of words that mark captions, credits and teasers, whose other words change from story to story
 * ("toggle caption", "Getty Images"). They give themselves away by standing in lines that are not sentences.
 */
export async function learnStockPhrases(onShards: OnShards): Promise<Uint32Array> {
  const loose = countStories(await onShards(findLoosePairs), FEWEST_STORIES);
  const suspects = Uint32Array.from(loose.keys());
  const anywhere = sumOf(await onShards(countPairsAmong, suspects));
  return suspects.filter((pair) => (loose.get(pair) ?? 0) >= LOOSE_SHARE * (anywhere.get(pair) ?? 0));
}

/** In a table, a list of results or a poem, loose lines are the story. */
export function isMostlyProse({ bounds, prose, words }: Document): boolean {
  let inProse = 0;
  for (let at = 1; at < prose.length; at++) if (prose[at]) inProse += bounds[at + 1] - bounds[at];
  return inProse > (words.length - bounds[1]) / 2;
}

/** Calls `visit` with the hash of each two neighbouring words, leaving numbers aside. */
export function forEachPair(document: Document, sentence: number, visit: (pair: number) => void): void {
  const { words, bounds, lexicon } = document;
  for (let at = bounds[sentence] + 1; at < bounds[sentence + 1]; at++) {
    const first = lexicon.shapes[words[at - 1]];
    const second = lexicon.shapes[words[at]];
    // Thirty bits keep the hash a small integer, which sets and maps handle fastest.
    if (first > NUMBER && second > NUMBER) visit(chainHash(first, second) >>> 2);
  }
}

function findLoosePairs({ documents }: Shard): Uint32Array {
  return hashesByStory(documents.filter(isMostlyProse), (document, note) => {
    for (let at = 1; at < countSentences(document); at++) if (!document.prose[at]) forEachPair(document, at, note);
  });
}

function countPairsAmong({ documents }: Shard, suspects: Uint32Array): Map<number, number> {
  const isSuspect = isAmong(suspects);
  const pairs = hashesByStory(documents.filter(isMostlyProse), (document, note) => {
    const noteSuspect = (pair: number) => isSuspect(pair) && note(pair);
    for (let at = 1; at < countSentences(document); at++) forEachPair(document, at, noteSuspect);
  });
  return countStories([pairs], 1);
}
