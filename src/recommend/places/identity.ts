import { Centroid } from "../../geo/identity/centroid.ts";
import type { Vector } from "../../similarity/vector.ts";
import type { IndexedStory } from "../corpus/indexed-story.ts";

/** The spaces in which a story can be compared with a place's usual ones. */
const MEASURES = {
  tfidf: (story: IndexedStory): Vector => story.vector,
  lda({ profile: { shares } }: IndexedStory): Vector {
    const length = Math.hypot(...shares);
    return { terms: Uint32Array.from(shares.keys()), weights: Float64Array.from(shares, (share) => share / length) };
  },
};

export type Measure = keyof typeof MEASURES;
export const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];

/** Rounding must not make one of several equal stories unusual. */
const SLACK = 1e-9;

/** What a cluster's stories in one language usually talk about. */
export class Identity {
  /** The stories that it is drawn from. */
  readonly members: readonly IndexedStory[];
  /** The terms of the cluster's own place names. */
  readonly placeTerms: ReadonlySet<number>;
  readonly centroid: Centroid;
  readonly #vectorOf: (story: IndexedStory) => Vector;
  readonly #memberIds: Set<string>;
  readonly #similarities = new WeakMap<IndexedStory, number>();

  constructor(members: readonly IndexedStory[], placeTerms: ReadonlySet<number>, measure: Measure) {
    this.members = members;
    this.placeTerms = placeTerms;
    this.#vectorOf = MEASURES[measure];
    this.#memberIds = new Set(members.map(({ meta }) => meta.id));
    this.centroid = new Centroid(members.map(this.#vectorOf), measure === "tfidf" ? placeTerms : new Set());
  }

  similarity(story: IndexedStory): number {
    let similarity = this.#similarities.get(story);
    similarity ??= this.centroid.similarity(this.#vectorOf(story), this.#memberIds.has(story.meta.id));
    this.#similarities.set(story, similarity);
    return similarity;
  }

  isUnusual(story: IndexedStory): boolean {
    return this.similarity(story) < this.centroid.average - SLACK;
  }

  /** A story's mean cosine with the members, itself apart. Unlike `similarity`, it is not higher where they are few. */
  likeness(story: IndexedStory): number {
    const others = this.members.length - Number(this.#memberIds.has(story.meta.id));
    return Math.max(0, this.similarity(story) * this.centroid.length - 1) / others;
  }
}
