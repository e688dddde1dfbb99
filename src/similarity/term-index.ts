import { type Bags, countBags } from "../core/bags.ts";
import { invert, type Postings } from "./postings.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The "head" is the commonest terms, whose long postings a search may skip. The kernels take it in four bands, which end here. */
export const BANDS = [48, 160, 400, 1024];
export const HEAD = Math.max(...BANDS);

/** An inverted tf-idf index in flat arrays. Postings hold plain counts; weights are applied at search time. */
export interface TermIndex {
  bags: Bags;
  postings: Postings;
  /** By story: one over the length of its tf-idf vector. */
  scales: Float64Array;
  /** For each band, by story: the length of its unit vector within the band. */
  bandLengths: Float32Array[];
}

export function buildIndex(bags: Bags, vocabulary: Vocabulary): TermIndex {
  const { offsets, terms, counts } = bags;
  const idf = vocabulary.inverseFrequencies;
  const scales = new Float64Array(countBags(bags));
  const bandLengths = BANDS.map(() => new Float32Array(scales.length));
  for (let story = 0; story < scales.length; story++) {
    let at = offsets[story];
    const squares = [...BANDS, Number.POSITIVE_INFINITY].map((end) => {
      let sum = 0;
      for (; at < offsets[story + 1] && terms[at] < end; at++) sum += (counts[at] * idf[terms[at]]) ** 2;
      return sum;
    });
    const length = Math.sqrt(squares.reduce((sum, inBand) => sum + inBand));
    scales[story] = length > 0 ? 1 / length : 0;
    for (const band of BANDS.keys()) bandLengths[band][story] = Math.sqrt(squares[band]) * scales[story];
  }
  return { bags, postings: invert(bags, vocabulary.frequencies.length), scales, bandLengths };
}
