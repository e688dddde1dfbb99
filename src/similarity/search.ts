import type { Bags } from "../core/bags.ts";
import { BANDS, bandOf, HEAD } from "./heads.ts";
import { Scoreboard } from "./scoreboard.ts";
import type { TermIndex } from "./term-index.ts";
import type { Vector } from "./vector.ts";
import { inverseFrequency, type Vocabulary } from "./vocabulary.ts";

/** How long the skipped part of the query may be, in thresholds. More means fewer postings and more stories to finish. */
const SKIPPED_LENGTH = 0.9;
/** How long it may be for a first guess at which stories lead. */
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
  square: number;
  /** Its part of the query for each of its postings. */
  worth: number;
}

/**
 * Finds every story whose cosine with a query is positive and reaches a threshold, exactly.
 *
 * A query's light, common terms are most of the postings and little of the score, so they are skipped. By
 * Cauchy-Schwarz they add at most the product of the two vectors' lengths in each band. Only the stories which that
 * could lift to the threshold are finished, from their own heads.
 */
export class Searcher {
  readonly #index: TermIndex;
  readonly #vocabulary: Vocabulary;
  readonly #board: Scoreboard;
  /** By term: what one occurrence adds to a story's unscaled cosine with the query. */
  readonly #weights: Float64Array;
  /** The least worth adding first. */
  #skipped: Skipped[] = [];

  constructor(index: TermIndex, vocabulary: Vocabulary) {
    this.#index = index;
    this.#vocabulary = vocabulary;
    this.#board = new Scoreboard(index);
    this.#weights = new Float64Array(vocabulary.frequencies.length);
  }

  /** With `wanted`, the threshold may rise as long as that many of the most similar stories are left. */
  search(query: Vector, threshold: number, wanted?: number): Match[] {
    const slack = ROUNDING * (query.terms.length + 16);
    this.#begin(query);
    const least = wanted ? Math.max(threshold, this.#cosineReachedBy(wanted) - slack) : threshold;
    this.#addUntil(SKIPPED_LENGTH * least);
    const { stories, cosines } = this.#board.withinReach(least - slack, this.#skippedSquares());
    const { bags, measures } = this.#index;
    const matches: Match[] = [];
    for (let at = 0; at < stories.length; at++) {
      if (cosines[at] < least - slack) continue;
      const story = stories[at];
      const similarity = product(bags, story, this.#weights) * (1 / measures.length[story]);
      if (similarity > 0 && similarity >= least) matches.push({ story, similarity });
    }
    for (const term of query.terms) if (term < this.#weights.length) this.#weights[term] = 0;
    return matches;
  }

  /** Adds the terms past the head, and skips the rest for now. */
  #begin({ terms, weights }: Vector): void {
    const { offsets } = this.#index.postings;
    this.#board.clear();
    this.#skipped = [];
    for (let at = 0; at < terms.length && terms[at] < this.#weights.length; at++) {
      const [term, square] = [terms[at], weights[at] ** 2];
      this.#weights[term] = weights[at] * inverseFrequency(this.#vocabulary, term);
      if (term >= HEAD) this.#board.add(term, this.#weights[term]);
      else this.#skipped.push({ term, square, worth: square / (1 + offsets[term + 1] - offsets[term]) });
    }
    this.#skipped.sort((first, second) => first.worth - second.worth);
    for (const { term } of this.#skipped) this.#board.skip(term, this.#weights[term]);
  }

  /** Adds terms until the skipped part of the query is no longer than this. */
  #addUntil(length: number): void {
    const skipped = this.#skipped;
    let [kept, squares] = [0, 0];
    while (kept < skipped.length && squares + skipped[kept].square <= length ** 2) squares += skipped[kept++].square;
    for (const { term } of skipped.splice(kept)) this.#board.add(term, this.#weights[term]);
  }

  /** A rough cosine that at least `count` stories reach. Those that lead early on are finished to find it. */
  #cosineReachedBy(count: number): number {
    this.#addUntil(GUESSING_LENGTH);
    const { cosines } = this.#board.leaders(2 * count);
    return cosines.sort().at(-count) ?? 0;
  }

  #skippedSquares(): Float64Array {
    const squares = new Float64Array(BANDS);
    for (const { term, square } of this.#skipped) squares[bandOf(term)] += square;
    return squares;
  }
}

/** A story's counts times the weights of their terms. */
function product({ offsets, terms, counts }: Bags, story: number, weights: Float64Array): number {
  let sum = 0;
  for (let at = offsets[story], end = offsets[story + 1]; at < end; at++) sum += weights[terms[at]] * counts[at];
  return sum;
}
