// A hub is a story that makes a good pick for very many others. Its penalty keeps it from turning up everywhere.
import type { StoryMetadata } from "../../../core/story.ts";
import { seededRandom, shuffled } from "../../../math/random.ts";
import { Collection } from "../../corpus/collection.ts";
import type { IndexedStory, TrainedStory } from "../../corpus/indexed-story.ts";
import type { LanguageIndex } from "../../corpus/model.ts";
import { scoredCandidates } from "../../pipeline.ts";
import { Policy } from "../../policy.ts";
import { isSameStory } from "../../shortlist.ts";
import { bridge } from "./bridge.ts";

const SAMPLED_LISTS = 2500;
const LIST_LENGTH = 5;
/** A story's fair share: this part of all lists, or in a small corpus this many times the average. */
const FAIR_SHARE = 0.004;
const FAIR_MULTIPLE = 1.8;
const ROUNDS = 40;
const STEP = 0.15;
const REFUSED = { why: "is a copy, or sensitive" };

/** The scored candidates for one story, by their positions in the model. */
export type CandidateList = { position: number; baseScore: number }[];

/** The positions of the stories whose lists stand for all. */
export function sampleOf({ storyIds }: LanguageIndex): number[] {
  return shuffled([...storyIds.keys()], seededRandom(0)).slice(0, SAMPLED_LISTS);
}

/** Gives a function from a story's position to its candidate list. The metadata are in the model's order. */
export function candidateLister(model: LanguageIndex, metadata: readonly StoryMetadata[]) {
  const collection = new Collection(model);
  const stories = metadata.map((meta, position) => collection.addTrained(meta, position));
  // Rules and learned weights can change without a training, so the penalties depend on neither.
  const policy = new Policy([]);
  const defaults = { limit: LIST_LENGTH, minSimilarity: bridge.minSimilarity, policy, learned: {} };
  return (position: number): CandidateList => {
    const source = stories[position];
    const filter = (story: IndexedStory) => (isSameStory(source, story) || policy.isSensitive(story) ? REFUSED : null);
    return Array.from(scoredCandidates(bridge, { ...defaults, source, filter }), ({ story, score }) => ({
      // This collection has no fresh stories.
      position: (story as TrainedStory<Collection>).position,
      baseScore: score,
    }));
  };
}

/**
 * By position, the penalty that keeps each story to its fair share. Each round takes the top of every candidate list,
 * and raises the penalty of a story that is in too many. The lists may come in any order.
 */
export function fitHubnessPenalties(lists: readonly CandidateList[], stories: number): Float32Array {
  const fairShare = lists.length * Math.max(FAIR_SHARE, (FAIR_MULTIPLE * LIST_LENGTH) / stories);
  const penalties = new Float32Array(stories);
  for (let round = 0; round < ROUNDS; round++) {
    const timesPicked = new Uint32Array(stories);
    for (const list of lists) {
      list.sort((a, b) => b.baseScore - penalties[b.position] - (a.baseScore - penalties[a.position]));
      for (const { position } of list.slice(0, LIST_LENGTH)) timesPicked[position]++;
    }
    timesPicked.forEach((count, position) => {
      if (count > fairShare) penalties[position] += STEP * Math.log((count + 1) / fairShare);
    });
  }
  return penalties;
}
