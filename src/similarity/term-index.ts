import { type Bags, countBags } from "../core/bags.ts";
import { invert, type Postings } from "./postings.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The "head" is so many of the commonest terms, whose long postings a search may skip. */
export const HEAD = 1024;
/** The head is cut into so many bands. assembly/search.ts counts on it. */
export const BANDS = 64;
/** A length of 1 within a band. */
export const WHOLE_BAND = 255;

/** An inverted tf-idf index in flat arrays. Postings hold plain counts; weights are applied at search time. */
export interface TermIndex {
  bags: Bags;
  postings: Postings;
  /** By story: one over the length of its tf-idf vector. */
  scales: Float64Array;
  /** By story: the length of its unit vector within the head. */
  headLengths: Float32Array;
  /** By story, a row: the same within each band, rounded up. */
  bandLengths: Uint8Array;
}

/** The commoner its terms, the narrower a band, so that a story has about as many in each. */
export function bandOf(term: number): number {
  return Math.floor(BANDS * Math.sqrt(term / HEAD));
}

export function buildIndex(bags: Bags, vocabulary: Vocabulary): TermIndex {
  const { offsets, terms, counts } = bags;
  const idf = vocabulary.inverseFrequencies;
  const scales = new Float64Array(countBags(bags));
  const headLengths = new Float32Array(scales.length);
  const bandLengths = new Uint8Array(scales.length * BANDS);
  const inBands = new Float64Array(BANDS);
  for (let story = 0; story < scales.length; story++) {
    let squares = 0;
    let inHead = 0;
    inBands.fill(0);
    for (let at = offsets[story]; at < offsets[story + 1]; at++) {
      const square = (counts[at] * idf[terms[at]]) ** 2;
      squares += square;
      if (terms[at] >= HEAD) continue;
      inHead += square;
      inBands[bandOf(terms[at])] += square;
    }
    if (squares === 0) continue;
    scales[story] = 1 / Math.sqrt(squares);
    headLengths[story] = Math.sqrt(inHead / squares);
    for (let band = 0; band < BANDS; band++) {
      bandLengths[story * BANDS + band] = Math.ceil(WHOLE_BAND * Math.sqrt(inBands[band] / squares));
    }
  }
  return { bags, postings: invert(bags, vocabulary.frequencies.length), scales, headLengths, bandLengths };
}
