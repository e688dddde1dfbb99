import type { Bag } from "../core/bags.ts";
import { sharedPositions } from "./shared-terms.ts";
import { inverseFrequency, type Vocabulary } from "./vocabulary.ts";

/** A story's tf-idf weights, scaled to length 1, with its terms in ascending order. */
export interface Vector {
  terms: Uint32Array;
  weights: Float64Array;
}

/** What comparing a story needs beside its bag. */
export interface Measures {
  /** The lengths of its tf-idf vector, and of the same with damped counts. */
  length: number;
  dampedLength: number;
  /** The mean idf of its words. */
  rarity: number;
}

const REPEATS = Float64Array.from({ length: 256 }, (_, count) => count);
/** By count: 1 + ln(count), so that one much-repeated name cannot stand for the whole story. */
const DAMPED_REPEATS = REPEATS.map((count) => 1 + Math.log(count));

export function vectorOf(bag: Bag, vocabulary: Vocabulary): Vector {
  return weigh(bag, vocabulary, REPEATS);
}

export function dampedVectorOf(bag: Bag, vocabulary: Vocabulary): Vector {
  return weigh(bag, vocabulary, DAMPED_REPEATS);
}

function weigh({ terms, counts }: Bag, vocabulary: Vocabulary, worth: Float64Array): Vector {
  const weights = new Float64Array(terms.length);
  let squares = 0;
  for (let at = 0; at < terms.length; at++) {
    weights[at] = worth[counts[at]] * inverseFrequency(vocabulary, terms[at]);
    squares += weights[at] ** 2;
  }
  const length = Math.sqrt(squares);
  for (let at = 0; at < terms.length; at++) weights[at] /= length;
  return { terms, weights };
}

export function measuresOf({ terms, counts }: Bag, vocabulary: Vocabulary): Measures {
  let words = 0;
  let sum = 0;
  let squares = 0;
  let dampedSquares = 0;
  for (let at = 0; at < terms.length; at++) {
    const idf = inverseFrequency(vocabulary, terms[at]);
    words += counts[at];
    sum += counts[at] * idf;
    squares += (counts[at] * idf) ** 2;
    dampedSquares += (DAMPED_REPEATS[counts[at]] * idf) ** 2;
  }
  return { length: Math.sqrt(squares), dampedLength: Math.sqrt(dampedSquares), rarity: sum / (words || 1) };
}

/** The product of two bags' unscaled tf-idf vectors. For one comparison it is quicker than making the vectors. */
export function tfIdfProduct(first: Bag, second: Bag, vocabulary: Vocabulary): number {
  const positions = sharedPositions(first.terms, second.terms);
  let sum = 0;
  for (let at = 0; at < positions.length; at += 2) {
    const idf = inverseFrequency(vocabulary, first.terms[positions[at]]);
    sum += first.counts[positions[at]] * second.counts[positions[at + 1]] * idf * idf;
  }
  return sum;
}

/** The product of two bags' damped, unscaled vectors, the mean idf of the terms in it, and the greatest one's part. */
export function dampedProduct(first: Bag, second: Bag, vocabulary: Vocabulary) {
  const positions = sharedPositions(first.terms, second.terms);
  let [product, sum, greatest] = [0, 0, 0];
  for (let at = 0; at < positions.length; at += 2) {
    const idf = inverseFrequency(vocabulary, first.terms[positions[at]]);
    const part =
      DAMPED_REPEATS[first.counts[positions[at]]] * DAMPED_REPEATS[second.counts[positions[at + 1]]] * idf * idf;
    product += part;
    sum += part * idf;
    greatest = Math.max(greatest, part);
  }
  return { product, rarity: sum / (product || 1), greatest };
}

export function cosine(first: Vector, second: Vector): number {
  const positions = sharedPositions(first.terms, second.terms);
  let sum = 0;
  for (let at = 0; at < positions.length; at += 2)
    sum += first.weights[positions[at]] * second.weights[positions[at + 1]];
  return sum;
}
