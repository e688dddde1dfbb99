import type { Bag } from "../../core/bags.ts";
import { type BagSubset, knownTerms } from "./batches.ts";

/** Stories that compete to seed each topic. */
const CANDIDATES = 32;
/** Added to a candidate's length, so that a story of a few words does not win by luck. */
const LENGTH_PRIOR = 50;

/**
 * A story to grow each topic from. Each is the candidate richest in widespread terms that no earlier seed has, since
 * two seeds on one subject would leave two other subjects to share a topic. The corpus is in random order.
 */
export function chooseSeeds(corpus: BagSubset, storyCounts: Uint32Array, topics: number): number[] {
  const worth = new Float32Array(storyCounts).map((stories) => Math.log(stories));
  const { from } = corpus.vocabulary;
  const novelty = (story: number) => meanWorth(knownTerms(corpus, story), worth, from);

  const queue = [...corpus.stories];
  const seeds: number[] = [];
  while (seeds.length < topics && queue.length > 0) {
    const candidates = queue.splice(-CANDIDATES);
    const novelties = candidates.map(novelty);
    const [seed] = candidates.splice(novelties.indexOf(Math.max(...novelties)), 1);
    for (const term of knownTerms(corpus, seed).terms) worth[term - from] = 0;
    seeds.push(seed);
    queue.unshift(...candidates);
  }
  return seeds;
}

function meanWorth({ terms, counts }: Bag, worth: Float32Array, from: number): number {
  let gain = 0;
  let length = LENGTH_PRIOR;
  for (let at = 0; at < terms.length; at++) {
    gain += counts[at] * worth[terms[at] - from];
    length += counts[at];
  }
  return gain / length;
}
