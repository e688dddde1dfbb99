import type { Candidate } from "./corpus/collection.ts";
import type { IndexedStory } from "./corpus/indexed-story.ts";

/** Room for the copies and the ineligible among the most similar stories. */
const SPARE = 1.5;

/** The accepted stories, most similar first, found as they are asked for. `needed` is a guess at how many will be. */
export function* findCandidates(
  { collection, vector }: IndexedStory,
  minSimilarity: number,
  needed: number | undefined,
  accepts: (story: IndexedStory) => boolean,
): Generator<Candidate> {
  const wanted = needed && Math.ceil(SPARE * needed);
  for (const candidate of collection.mostSimilarFirst(vector, minSimilarity, wanted)) {
    if (accepts(candidate.story)) yield candidate;
  }
}

export function firstOf(candidates: Iterable<Candidate>, count: number): Candidate[] {
  const first: Candidate[] = [];
  for (const candidate of candidates) if (first.push(candidate) === count) break;
  return first;
}
