import type { Candidate } from "../corpus/collection.ts";
import type { IndexedStory } from "../corpus/indexed-story.ts";
import type { Query } from "../query.ts";

/** Finds candidates by a score and a threshold of its own. Later stages see only the order that these give. */
export interface Retriever {
  /** The name of another that could find all the same stories. Once that one has run out, this one need not look. */
  within?: string;
  /** Best first, found as they are read. `expected` is a guess at how many will be read, if not all. */
  retrieve(query: Query, expected?: number): Iterable<Candidate>;
  /** What `retrieve` orders by. It tells the cache which answers a changed story can alter, so it should be quick. */
  score(query: Query, story: IndexedStory): number;
  /** The least score of a story that it finds. */
  threshold(query: Query): number;
  /** Why it would never find a story, completing "It ...", or null if it would. */
  whyMissed(query: Query, story: IndexedStory): string | null;
}
