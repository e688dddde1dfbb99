import type { Candidate } from "../corpus/collection.ts";
import { compareStories, type IndexedStory } from "../corpus/indexed-story.ts";
import type { Policy } from "../policy.ts";
import type { Learned } from "./learned.ts";

/** What made a story a pick, and so how it is explained. */
export type PickKind = "similar" | "unexpected" | "diverse" | "different" | "bridge" | "pinned";

export interface Ranked extends Candidate {
  score: number;
  kind: PickKind;
}

export interface RankRequest {
  source: IndexedStory;
  /** Eligible, similar enough, and no copy of the source. The most similar come first. It can be read only once. */
  candidates: Iterable<Candidate>;
  limit: number;
  policy: Policy;
  learned: Learned;
  /** The dial, from 0 to 1. Only `bridge` has one. */
  surprise?: number;
}

export interface Ranker {
  /** The least cosine of a candidate, unless the request gives its own. */
  minSimilarity: number;
  /** About how many candidates it looks at for a list of this length, unless it is all of them. */
  needs?(limit: number): number;
  /** Why the ranker would never offer a candidate, completing "It ...". */
  objection?(source: IndexedStory, candidate: Candidate): string | null;
  /** Best first. Copies of one another are folded afterwards. */
  rank(request: RankRequest): Iterable<Ranked>;
}

/** Jenders et al., section 3.1. */
export const PAPER_MIN_SIMILARITY = 0.2;

export function orderBy(
  candidates: Iterable<Candidate>,
  kind: PickKind,
  scoreOf: (candidate: Candidate) => number,
): Ranked[] {
  return [...candidates]
    .map((candidate) => ({ story: candidate.story, similarity: candidate.similarity, score: scoreOf(candidate), kind }))
    .sort(bestFirst);
}

export function bestFirst(first: Ranked, second: Ranked): number {
  return (
    second.score - first.score ||
    second.similarity - first.similarity ||
    compareStories(first.story.meta, second.story.meta)
  );
}
