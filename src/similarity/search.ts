import { type Bag, bagAt } from "../core/bags.ts";
import { ScoreAccumulator } from "./accumulator.ts";
import { BANDS, bandOf, FREQUENT_TERMS } from "./frequent-terms.ts";
import { sharedPositions } from "./shared-terms.ts";
import type { TermIndex } from "./term-index.ts";
import type { Vector } from "./vector.ts";
import { inverseFrequency, type Vocabulary } from "./vocabulary.ts";

/** The length that the query's skipped terms may have, times the threshold. More reads fewer postings but rescores more. */
const SKIPPED_LENGTH = 0.9;
/** The length that they may have while guessing which stories lead. */
const GUESSING_LENGTH = 0.45;
/** What single precision can lose in each step. No bound may drop a story that reaches the threshold. */
const ROUNDING = 2 ** -23;

export interface Match {
  story: number;
  similarity: number;
}

/** A term of the query whose postings are not added. */
interface Skipped {
  term: number;
  /** What one occurrence adds to a story's unscaled cosine with the query. */
  weight: number;
  square: number;
  /** Its squared weight divided by the number of its postings. */
  worth: number;
}

/**
 * Finds every story whose cosine with a query is positive and reaches a threshold, exactly.
 *
 * A query's frequent, low-weight terms are most of the postings and little of the score, so they are skipped. By
 * Cauchy-Schwarz they add at most the product of the two vectors' lengths in each band. Only a story that could reach
 * the threshold with that much added is rescored, with the skipped terms, from the frequent-term index.
 */
export class Searcher {
  readonly #index: TermIndex;
  readonly #vocabulary: Vocabulary;
  readonly #accumulator: ScoreAccumulator;
  /** The least worth adding first. */
  #skipped: Skipped[] = [];

  constructor(index: TermIndex, vocabulary: Vocabulary) {
    this.#index = index;
    this.#vocabulary = vocabulary;
    this.#accumulator = new ScoreAccumulator(index);
  }

  /** With `wanted`, the threshold may rise as long as that many of the most similar stories are left. */
  search(query: Vector, threshold: number, wanted?: number): Match[] {
    const slack = ROUNDING * (query.terms.length + 16);
    this.#begin(query);
    const least = wanted ? Math.max(threshold, this.#cosineReachedBy(wanted) - slack) : threshold;
    this.#addUntil(SKIPPED_LENGTH * least);
    const { stories, cosines } = this.#accumulator.withinReach(least - slack, this.#skippedSquares());
    const { bags, measures } = this.#index;
    const matches: Match[] = [];
    for (let at = 0; at < stories.length; at++) {
      if (cosines[at] < least - slack) continue;
      const story = stories[at];
      const similarity = this.#product(query, bagAt(bags, story)) * (1 / measures.length[story]);
      if (similarity > 0 && similarity >= least) matches.push({ story, similarity });
    }
    return matches;
  }

  /** Adds the rare terms, and skips the frequent ones for now. */
  #begin({ terms, weights }: Vector): void {
    const { offsets } = this.#index.postings;
    this.#accumulator.clear();
    this.#skipped = [];
    for (let at = 0; at < terms.length && terms[at] < this.#vocabulary.frequencies.length; at++) {
      const [term, square] = [terms[at], weights[at] ** 2];
      const weight = weights[at] * inverseFrequency(this.#vocabulary, term);
      if (term >= FREQUENT_TERMS) this.#accumulator.add(term, weight);
      else this.#skipped.push({ term, weight, square, worth: square / (1 + offsets[term + 1] - offsets[term]) });
    }
    this.#skipped.sort((first, second) => first.worth - second.worth);
    for (const { term, weight } of this.#skipped) this.#accumulator.skip(term, weight);
  }

  /** Adds terms until the skipped part of the query is no longer than this. */
  #addUntil(length: number): void {
    const skipped = this.#skipped;
    let [kept, squares] = [0, 0];
    while (kept < skipped.length && squares + skipped[kept].square <= length ** 2) squares += skipped[kept++].square;
    for (const { term, weight } of skipped.splice(kept)) this.#accumulator.add(term, weight);
  }

  /** A rough cosine that at least `count` stories reach. The early leaders are rescored to find it. */
  #cosineReachedBy(count: number): number {
    this.#addUntil(GUESSING_LENGTH);
    const { cosines } = this.#accumulator.leaders(2 * count);
    return cosines.sort().at(-count) ?? 0;
  }

  #skippedSquares(): Float64Array {
    const squares = new Float64Array(BANDS);
    for (const { term, square } of this.#skipped) squares[bandOf(term)] += square;
    return squares;
  }

  /** A story's unscaled cosine with the query, in double precision. */
  #product({ terms, weights }: Vector, bag: Bag): number {
    const positions = sharedPositions(terms, bag.terms);
    let sum = 0;
    for (let at = 0; at < positions.length; at += 2) {
      const weight = weights[positions[at]] * inverseFrequency(this.#vocabulary, terms[positions[at]]);
      sum += weight * bag.counts[positions[at + 1]];
    }
    return sum;
  }
}
