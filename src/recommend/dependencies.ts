// What an answer depends on. It is recorded as the pipeline runs, so it holds for any ranker's formula.
import type { Change } from "./corpus/change-log.ts";
import type { IndexedStory } from "./corpus/indexed-story.ts";
import type { Query } from "./query.ts";
import { RETRIEVERS, type RetrieverName } from "./retrievers/retrievers.ts";

/** A retriever may search in single precision, or add up in another order than its `score` does. */
const SLACK = 1e-5;

/** Plain data, so that it can come from another thread. */
export interface Dependencies {
  /** Ids of the stories that the answer shows or would show: the source story, the picks and the pins. */
  shown: string[];
  /** The ranker, the picks with their scores, and the notes. With the shown stories, these decide the answer's words. */
  outline: string;
  /** How far down each retriever's list the ranker read. It never saw a story with a lower score. */
  floors: [RetrieverName, number][];
  /** From and until when each story that it read is as eligible as it was, in milliseconds since 1970. */
  since: number;
  until: number;
}

/** What the retrievers gave to a ranker: the arguments of each call of `onRetrieval`. */
export type Retrievals = [retriever: string, story: IndexedStory | null][];

export function floorsOf(retrievals: Retrievals, query: Query): Dependencies["floors"] {
  const lastGiven = new Map(retrievals) as Map<RetrieverName, IndexedStory | null>;
  return Array.from(lastGiven, ([name, last]) => {
    const retriever = RETRIEVERS[name];
    return [name, (last ? retriever.score(query, last) : retriever.threshold(query)) - SLACK];
  });
}

export function altersShownStory({ id }: Change, { shown }: Dependencies): boolean {
  return shown.includes(id);
}

/** Whether the ranker read the story that went, or would read the one that came. */
export function altersCandidates({ story }: Change, { floors }: Dependencies, query: Query): boolean {
  if (story?.collection !== query.source.collection) return false;
  return floors.some(([name, floor]) => RETRIEVERS[name].score(query, story) >= floor);
}
