// The ranking pipeline: retrieve, filter, score, diversify. Answers, training and "why not" all run it.
import { cosine } from "../similarity/vector.ts";
import type { IndexedStory } from "./corpus/indexed-story.ts";
import type { Query } from "./query.ts";
import type { RankedStory, Ranker, RetrievedCandidate, ScoredCandidate } from "./rankers/ranker.ts";
import { RETRIEVERS } from "./retrievers/retrievers.ts";
import { shortlist } from "./shortlist.ts";

/** Retrieving half as many again leaves room for those that the filter refuses. */
const SPARE = 1.5;

/** Retrieves and filters: each retriever's stories in turn, none twice, found only as they are read. */
export function* candidateList(ranker: Ranker, query: Query): Generator<RetrievedCandidate> {
  const seen = new Set<IndexedStory>();
  const exhausted = new Set<string | undefined>();
  let order = 0;
  for (const retriever of ranker.retrievers) {
    if (exhausted.has(RETRIEVERS[retriever].within)) continue;
    const poolSize = ranker.poolSize?.(query.limit, retriever);
    const expected = poolSize ?? ranker.expectedReads?.(query.limit);
    const end = order + (poolSize ?? Number.POSITIVE_INFINITY);
    const found = RETRIEVERS[retriever].retrieve(query, expected && Math.ceil(SPARE * expected) + seen.size);
    for (const { story, similarity } of found) {
      query.onRetrieval?.(retriever, story);
      if (seen.has(story)) continue;
      seen.add(story);
      const refusal = query.filter(story);
      if (refusal) query.onRefusal?.(story, refusal);
      else yield { story, similarity, retriever, order: order++ };
      if (order === end) break;
    }
    if (order === end) continue;
    exhausted.add(retriever);
    query.onRetrieval?.(retriever, null);
  }
}

/** The candidate list with the ranker's base scores, best first. */
export function scoredCandidates(ranker: Ranker, query: Query): Iterable<ScoredCandidate> {
  return ranker.score(candidateList(ranker, query), query);
}

/** The whole pipeline. The pinned stories go first, and count towards the limit and the caps on sources. */
export function rank(ranker: Ranker, query: Query, pinned: RankedStory[] = []): RankedStory[] {
  function* inOrder(): Generator<RankedStory> {
    yield* pinned;
    const scored = scoredCandidates(ranker, query);
    yield* ranker.diversify?.(scored, query) ?? scored;
  }
  return shortlist(inOrder(), query.limit, query.policy, query.onRefusal);
}

/** Takes one story through the stages, to follow `picks`. Null means that none refuses it, and it was outranked. */
export function whyRefused(ranker: Ranker, query: Query, picks: RankedStory[], story: IndexedStory): string | null {
  const refusal = query.filter(story);
  if (refusal) return refusal.why;
  const misses = ranker.retrievers.map((name) => RETRIEVERS[name].whyMissed(query, story));
  const retriever = ranker.retrievers[misses.indexOf(null)];
  if (!retriever) return [...new Set(misses)].join(", and ");
  let why: string | null = null;
  const alone: Query = { ...query, onRefusal: (_, refusal) => (why = refusal.why) };
  const candidate = { story, similarity: cosine(query.source.vector, story.vector), retriever, order: 0 };
  shortlist([...picks, ...ranker.score([candidate], alone)], picks.length + 1, query.policy, alone.onRefusal);
  return why;
}
