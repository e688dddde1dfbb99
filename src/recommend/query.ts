import type { IndexedStory } from "./corpus/indexed-story.ts";
import type { Policy } from "./policy.ts";
import type { Learned } from "./rankers/learned.ts";

/** Why a story is no pick. */
export interface Refusal {
  /** Completes "It ...". */
  why: string;
  /** Whether an editors' rule or an option of the request is the cause. The note on a short list counts these. */
  byRule?: boolean;
}

export type OnRefusal = (story: IndexedStory, refusal: Refusal) => void;

/** What every stage of the ranking pipeline is given. */
export interface Query {
  /** The story to find picks for. */
  source: IndexedStory;
  limit: number;
  /** The threshold of the tf-idf retriever. */
  minSimilarity: number;
  /** The dial, from 0 to 1. Only `bridge` has one. */
  surprise?: number;
  policy: Policy;
  learned: Learned;
  /** Null lets a story through to scoring. */
  filter(story: IndexedStory): Refusal | null;
  /** Hears of each retrieved story that a later stage turns away. */
  onRefusal?: OnRefusal;
  /** Hears of each story that a retriever gives, and with null that it has no more. */
  onRetrieval?(retriever: string, story: IndexedStory | null): void;
}
