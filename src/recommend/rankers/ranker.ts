import type { Candidate } from "../corpus/collection.ts";
import type { Query } from "../query.ts";
import type { RetrieverName } from "../retrievers/retrievers.ts";

/** What made a story a pick, and so how it is explained. */
export type PickKind = "similar" | "unexpected" | "diverse" | "different" | "bridge" | "pinned";

export interface RetrievedCandidate extends Candidate {
  /** The first retriever that found it. */
  retriever: RetrieverName;
  /** Its position in the candidate list. Of two with the same score, the earlier wins. */
  order: number;
}

export interface RankedStory extends Candidate {
  score: number;
  kind: PickKind;
}

export type ScoredCandidate = RetrievedCandidate & RankedStory;

export interface Ranker<Scored extends ScoredCandidate = ScoredCandidate> {
  retrievers: readonly RetrieverName[];
  /** The threshold of the tf-idf retriever, unless the request gives its own. */
  minSimilarity: number;
  /** The most candidates that it takes from a retriever, for a list of this length. By default, all. */
  poolSize?(limit: number, retriever: RetrieverName): number;
  /** With no pool: about how many it reads before the list is full. It speeds up retrieval and changes no pick. */
  expectedReads?(limit: number): number;
  /** Best first. The candidates can be read only once. It tells `query.onRefusal` of any that it would never offer. */
  score(candidates: Iterable<RetrievedCandidate>, query: Query): Iterable<Scored>;
  /** Reorders them so that picks do not repeat one another. Copies are dropped afterwards, for every ranker. */
  diversify?(scored: Iterable<Scored>, query: Query): Iterable<Scored>;
}

/** The candidates of Jenders et al., section 3.1. */
export const PAPER_RETRIEVAL = { retrievers: ["tf-idf"], minSimilarity: 0.2 } as const;

export function withScore(candidate: RetrievedCandidate, kind: PickKind, score: number): ScoredCandidate {
  // Far quicker than a spread, and there can be thousands.
  const { story, similarity, retriever, order } = candidate;
  return { story, similarity, retriever, order, kind, score };
}

export function orderBy(
  candidates: Iterable<RetrievedCandidate>,
  kind: PickKind,
  scoreOf: (candidate: Candidate) => number,
): ScoredCandidate[] {
  return Array.from(candidates, (candidate) => withScore(candidate, kind, scoreOf(candidate))).sort(bestFirst);
}

export function bestFirst(first: ScoredCandidate, second: ScoredCandidate): number {
  return second.score - first.score || first.order - second.order;
}
