import { countBags } from "../core/bags.ts";
import type { TermIndex } from "./term-index.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** How much a corpus makes of each term, as weights in its stories' tf-idf vectors. */
export interface TermWeights {
  /** The weight that the term reaches in several stories. */
  repeated: Float32Array;
  /** Its mean weight, which makes this the corpus's centroid. */
  mean: Float32Array;
}

const SEVERAL = 4;

/** Stories that are marked in `copies` do not count. */
export function weighTerms({ bags, measures }: TermIndex, vocabulary: Vocabulary, copies: Uint8Array): TermWeights {
  const size = vocabulary.frequencies.length;
  // For each term, its greatest weights in descending order.
  const greatest = new Float32Array(SEVERAL * size);
  const mean = new Float32Array(size);
  for (let story = 0; story < countBags(bags); story++) {
    if (copies[story]) continue;
    for (let at = bags.offsets[story]; at < bags.offsets[story + 1]; at++) {
      const term = bags.terms[at];
      const weight = (bags.counts[at] * vocabulary.inverseFrequencies[term]) / measures.length[story];
      mean[term] += weight / (vocabulary.stories || 1);
      let slot = SEVERAL * (term + 1) - 1;
      if (weight <= greatest[slot]) continue;
      for (; slot > SEVERAL * term && greatest[slot - 1] < weight; slot--) greatest[slot] = greatest[slot - 1];
      greatest[slot] = weight;
    }
  }
  return { repeated: mean.map((_, term) => greatest[SEVERAL * (term + 1) - 1]), mean };
}
