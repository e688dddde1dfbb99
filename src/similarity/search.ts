import type { Bags } from "../core/bags.ts";
import { ScoreAccumulator } from "./accumulator.ts";
import { BANDS, bandOf, FREQUENT_TERMS } from "./frequent-terms.ts";
import type { TermIndex } from "./term-index.ts";
import type { Vector } from "./vector.ts";
import { inverseFrequency, type Vocabulary } from "./vocabulary.ts";

/** The length that the query's skipped terms may have, times the threshold. More reads fewer postings but rescores more. */
const SKIPPED_LENGTH = 0.9;
/** The length that they may have while guessing which stories lead. */
const GUESSING_LENGTH = 0.45;
/** What single precision can lose in each step. No bound may drop a story that reaches the threshold. */
const ROUNDING = 2 ** -23;
/** How many times as many stories are looked for, once those that were expected have been read. */
const WIDENING = 4;

export interface Match {
  story: number;
  similarity: number;
}

/** A term of the query whose postings are not added. */
interface Skipped {
  term: number;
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
  /** By term: what one occurrence adds to a story's unscaled cosine with the query. */
  readonly #weights: Float64Array;
  #query?: Vector;
  /** The least worth adding first. */
  #skipped: Skipped[] = [];

  constructor(index: TermIndex, vocabulary: Vocabulary) {
    this.#index = index;
    this.#vocabulary = vocabulary;
    this.#accumulator = new ScoreAccumulator(index);
    this.#weights = new Float64Array(vocabulary.frequencies.length);
  }

  /**
   * The matches in groups, each less similar than all before it. They are found as they are read: `wanted` is a guess at
   * how many will be, if not all.
   */
  *search(query: Vector, threshold: number, wanted = 0): Generator<Match[]> {
    const slack = ROUNDING * (query.terms.length + 16);
    for (let below = Number.POSITIVE_INFINITY; below > threshold; wanted *= WIDENING) {
      this.#begin(query);
      const least = wanted > 0 ? Math.max(threshold, this.#cosineReachedBy(wanted) - slack) : threshold;
      const estimates = this.#estimates(least, slack).filter(({ similarity }) => similarity < below + slack);
      for (const group of wanted > 0 ? inCloseGroups(estimates, 2 * slack) : [estimates]) {
        for (const match of group) match.similarity = this.#cosine(query, match.story);
        const matches = group.filter(({ similarity }) => similarity > 0 && similarity >= least && similarity < below);
        if (matches.length > 0) yield matches;
      }
      below = Math.min(below, least);
    }
  }

  /** The stories that may reach a cosine, with theirs in single precision. */
  #estimates(least: number, slack: number): Match[] {
    this.#addUntil(SKIPPED_LENGTH * least);
    const { stories, cosines } = this.#accumulator.withinReach(least - slack, this.#skippedSquares());
    const found: Match[] = [];
    for (let at = 0; at < stories.length; at++) {
      if (cosines[at] >= least - slack) found.push({ story: stories[at], similarity: cosines[at] });
    }
    return found;
  }

  #cosine(query: Vector, story: number): number {
    // Another search may have run since this one was last read.
    if (query !== this.#query) this.#weigh(query);
    return product(this.#index.bags, story, this.#weights) * (1 / this.#index.measures.length[story]);
  }

  #weigh(query: Vector): void {
    const { terms, weights } = query;
    for (const term of this.#query?.terms ?? []) if (term < this.#weights.length) this.#weights[term] = 0;
    for (let at = 0; at < terms.length && terms[at] < this.#weights.length; at++) {
      this.#weights[terms[at]] = weights[at] * inverseFrequency(this.#vocabulary, terms[at]);
    }
    this.#query = query;
  }

  /** Adds the rare terms, and skips the frequent ones for now. */
  #begin(query: Vector): void {
    const { terms, weights } = query;
    const { offsets } = this.#index.postings;
    this.#weigh(query);
    this.#accumulator.clear();
    this.#skipped = [];
    for (let at = 0; at < terms.length && terms[at] < this.#weights.length; at++) {
      const [term, square] = [terms[at], weights[at] ** 2];
      if (term >= FREQUENT_TERMS) this.#accumulator.add(term, this.#weights[term]);
      else this.#skipped.push({ term, square, worth: square / (1 + offsets[term + 1] - offsets[term]) });
    }
    this.#skipped.sort((first, second) => first.worth - second.worth);
    for (const { term } of this.#skipped) this.#accumulator.skip(term, this.#weights[term]);
  }

  /** Adds terms until the skipped part of the query is no longer than this. */
  #addUntil(length: number): void {
    const skipped = this.#skipped;
    let [kept, squares] = [0, 0];
    while (kept < skipped.length && squares + skipped[kept].square <= length ** 2) squares += skipped[kept++].square;
    for (const { term } of skipped.splice(kept)) this.#accumulator.add(term, this.#weights[term]);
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
}

/** The most similar first. Those that are so close that rounding may have swapped them stay together. */
function* inCloseGroups(estimates: Match[], gap: number): Generator<Match[]> {
  estimates.sort((first, second) => second.similarity - first.similarity);
  for (let start = 0, end = 1; end <= estimates.length; end++) {
    if (end < estimates.length && estimates[end - 1].similarity - estimates[end].similarity <= gap) continue;
    yield estimates.slice(start, end);
    start = end;
  }
}

/** A story's counts times the weights of their terms. */
function product({ offsets, terms, counts }: Bags, story: number, weights: Float64Array): number {
  let sum = 0;
  for (let at = offsets[story], end = offsets[story + 1]; at < end; at++) sum += weights[terms[at]] * counts[at];
  return sum;
}
