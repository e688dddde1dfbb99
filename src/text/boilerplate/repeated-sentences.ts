import { chainHash } from "../../math/hash.ts";
import { groupBy, largestFirst, tallyOf } from "../../math/tally.ts";
import { countSentences, type Document, termsOf, wordsOfSentence } from "../document.ts";
import { NO_TERM } from "../lexicon.ts";
import type { OnShards, Shard } from "../shard.ts";
import { countStories, hashesByStory } from "./hashes.ts";

/** A repeated sentence is boilerplate only if this share of the story's words are in rarer sentences. */
const OWN_SHARE = 0.3;
const SMALL_CORPUS = 1000;

/** Where a story has a sentence attached. */
export interface Occurrence {
  print: number;
  isLoose: boolean;
  fromTop: number;
  fromEnd: number;
}

export const SENTENCE_STEPS = [findPrints, findAddOns];

/** The same for sentences that differ only in case, punctuation or numbers. */
export function fingerprint({ words, bounds, lexicon }: Document, sentence: number): number {
  let hash = 0;
  for (let at = bounds[sentence]; at < bounds[sentence + 1]; at++) {
    const shape = lexicon.shapes[words[at]];
    if (shape !== 0) hash = chainHash(hash, shape);
  }
  return hash;
}

/**
 * Fingerprints of the sentences that get attached to many different stories. The sentences of a wire story are
 * repeated too, but all together: its copies have little else, and so give no evidence against them.
 */
export async function learnRepeatedSentences(onShards: OnShards, stories: number): Promise<Uint32Array> {
  const isSmall = stories < SMALL_CORPUS;
  const fewestStories = isSmall ? 3 : 5;
  const repeats = countStories(await onShards(findPrints), 2);
  const addOns = await onShards(findAddOns, repeats, fewestStories, isSmall);
  const sightings = groupBy(
    addOns.flatMap((shard) => shard.sightings),
    ({ print }) => print,
  );
  const learned = [
    ...countStories(
      addOns.map(({ prints }) => prints),
      fewestStories,
    ),
  ].filter(([print, seen]) => {
    if (seen <= (repeats.get(print) ?? 0) / 2) return false;
    return !isSmall || seen > 0.6 * stories || hasFixedPlace(sightings.get(print) ?? []);
  });
  return Uint32Array.from(learned, ([print]) => print);
}

function findPrints({ documents }: Shard): Uint32Array {
  return hashesByStory(documents, (document, note) => {
    for (let at = 1; at < countSentences(document); at++) note(fingerprint(document, at));
  });
}

function findAddOns({ documents }: Shard, repeats: Map<number, number>, fewestStories: number, withPlaces: boolean) {
  const sightings: Occurrence[] = [];
  const prints = hashesByStory(documents, (document, note) => {
    const all = Array.from(document.prose, (_, at) => fingerprint(document, at));
    const counts = all.map((print) => repeats.get(print) ?? 1);
    for (const [print, at] of new Map(addOnsOf(document, counts, fewestStories).map((at) => [all[at], at]))) {
      note(print);
      if (withPlaces) sightings.push({ print, isLoose: !document.prose[at], fromTop: at, fromEnd: all.length - at });
    }
  });
  return { prints, sightings };
}

/** The story's repeated sentences that are attached to it, and not part of it. `counts` are their repeats. */
function addOnsOf(document: Document, counts: number[], fewestStories: number): number[] {
  const repeated = [...counts.keys()].filter((sentence) => sentence > 0 && counts[sentence] >= fewestStories);
  if (repeated.length === 0) return [];
  const echoes = headlineEchoes(document);
  const verdicts = new Map<number, boolean>();
  return repeated.filter((sentence) => {
    const count = counts[sentence];
    if (echoes.filter((sentences) => sentences.has(sentence)).length >= 2) return false;
    if (!verdicts.has(count))
      verdicts.set(
        count,
        hasOwnStory(document, echoes, (other) => counts[other] <= count / 2),
      );
    return verdicts.get(count);
  });
}

/** For each term of the headline, the other sentences that have it. */
function headlineEchoes(document: Document): Set<number>[] {
  const { words, bounds, lexicon } = document;
  const echoes = new Map(termsOf(wordsOfSentence(document, 0), lexicon).map((term) => [term, new Set<number>()]));
  for (let sentence = 1; sentence < countSentences(document); sentence++) {
    for (let at = bounds[sentence]; at < bounds[sentence + 1]; at++) {
      const term = lexicon.terms[words[at]];
      if (term !== NO_TERM) echoes.get(term)?.add(sentence);
    }
  }
  return [...echoes.values()];
}

/** A sentence with few repeats must also be a line of its own, or keep the same distance from the top or the end. */
function hasFixedPlace(seen: Occurrence[]): boolean {
  const agree = (place: "fromTop" | "fromEnd") =>
    largestFirst(tallyOf(seen.map((sighting) => sighting[place])))[0][1] >= 0.8 * seen.length;
  return seen.every(({ isLoose }) => isLoose) || agree("fromTop") || agree("fromEnd");
}

/** Whether the rarer sentences form a story by themselves: they have enough of the words, or they match the headline. */
function hasOwnStory(document: Document, echoes: Set<number>[], isRarer: (sentence: number) => boolean): boolean {
  const { bounds, words } = document;
  let rarerWords = 0;
  for (let at = 1; at < countSentences(document); at++) if (isRarer(at)) rarerWords += bounds[at + 1] - bounds[at];
  if (rarerWords >= OWN_SHARE * (words.length - bounds[1])) return true;
  const termsIn = (rarer: boolean) =>
    echoes.filter((sentences) => [...sentences].some((at) => isRarer(at) === rarer)).length;
  return termsIn(true) > termsIn(false);
}
