// assembly/search.ts reads these tables, and counts on their constants.
import { type Bag, type Bags, bagAt, countBags } from "../core/bags.ts";

/** Terms are numbered from the commonest, and this many are "frequent". A search may skip their long postings. */
export const FREQUENT_TERMS = 1024;
/** The frequent terms are cut into this many bands, or ranges of term numbers. */
export const BANDS = 64;
/** A length of 1 within a band. */
export const WHOLE_BAND = 255;
/** An entry has a count in this many low bits, and its term in the rest. */
const COUNT_BITS = 6;
const LARGEST_COUNT = 2 ** COUNT_BITS - 1;
/** The kernel takes this many entries at a time, so each story's are padded with zeros. */
const STEP = 4;

/** Each story's frequent terms: upper bounds to rule it out by, and the counts to complete its score from. */
export interface FrequentTermIndex {
  /** By story: the length of its unit vector over the frequent terms. */
  lengths: Float32Array;
  /** By story, a row: the same within each band, rounded up. */
  bandLengths: Uint8Array;
  /** Story `i` has the entries from `offsets[i]` to `offsets[i + 1]`. */
  offsets: Uint32Array;
  /** A term and its count in two bytes. A larger count is spread over several entries. */
  entries: Uint16Array;
}

/** The commoner its terms, the narrower a band, so that a story has about as many in each. */
export function bandOf(term: number): number {
  return Math.floor(BANDS * Math.sqrt(term / FREQUENT_TERMS));
}

/** `wholeLengths` are the lengths of the stories' tf-idf vectors. */
export function buildFrequentTermIndex(bags: Bags, idf: Float64Array, wholeLengths: Float64Array): FrequentTermIndex {
  const stories = countBags(bags);
  const offsets = new Uint32Array(stories + 1);
  for (let story = 0; story < stories; story++) offsets[story + 1] = offsets[story] + countEntries(bagAt(bags, story));
  const lengths = new Float32Array(stories);
  const bandLengths = new Uint8Array(stories * BANDS);
  const entries = new Uint16Array(offsets[stories]);
  const squares = new Float64Array(BANDS);
  for (let story = 0; story < stories; story++) {
    const bag = bagAt(bags, story);
    const whole = wholeLengths[story] || 1;
    writeEntries(bag, entries, offsets[story]);
    lengths[story] = Math.sqrt(sumByBand(bag, idf, squares.fill(0))) / whole;
    for (let band = 0; band < BANDS; band++) {
      bandLengths[story * BANDS + band] = Math.ceil(WHOLE_BAND * (Math.sqrt(squares[band]) / whole));
    }
  }
  return { lengths, bandLengths, offsets, entries };
}

function countEntries({ terms, counts }: Bag): number {
  let entries = 0;
  for (let at = 0; at < terms.length && terms[at] < FREQUENT_TERMS; at++)
    entries += Math.ceil(counts[at] / LARGEST_COUNT);
  return STEP * Math.ceil(entries / STEP);
}

function writeEntries({ terms, counts }: Bag, entries: Uint16Array, next: number): void {
  for (let at = 0; at < terms.length && terms[at] < FREQUENT_TERMS; at++) {
    for (let left = counts[at]; left > 0; left -= LARGEST_COUNT) {
      entries[next++] = (terms[at] << COUNT_BITS) | Math.min(left, LARGEST_COUNT);
    }
  }
}

/** Adds the squares of a bag's weights to their bands, and returns their sum. */
function sumByBand({ terms, counts }: Bag, idf: Float64Array, squares: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < terms.length && terms[at] < FREQUENT_TERMS; at++) {
    const square = (counts[at] * idf[terms[at]]) ** 2;
    squares[bandOf(terms[at])] += square;
    sum += square;
  }
  return sum;
}
