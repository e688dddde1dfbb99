import type { StoryMetadata } from "../../../core/story.ts";
import { seededRandom, shuffled } from "../../../math/random.ts";
import { findCandidates } from "../../candidates.ts";
import { Collection } from "../../corpus/collection.ts";
import type { IndexedStory, TrainedStory } from "../../corpus/indexed-story.ts";
import type { LanguageIndex } from "../../corpus/model.ts";
import { Policy } from "../../policy.ts";
import { isSameStory } from "../../shortlist.ts";
import { bridge, contendersFor, poolFor } from "./bridge.ts";

const SAMPLED_LISTS = 2500;
const LIST_LENGTH = 5;
/** A story's due: this share of all lists, or in a small corpus this many times the average. */
const FAIR_SHARE = 0.004;
const FAIR_MULTIPLE = 1.8;
const ROUNDS = 40;
const STEP = 0.15;

/** The contenders for one story's list, by their positions in the model. */
export type Field = { position: number; merit: number }[];

/** The positions of the stories whose lists stand for all. */
export function sampleOf({ storyIds }: LanguageIndex): number[] {
  return shuffled([...storyIds.keys()], seededRandom(0)).slice(0, SAMPLED_LISTS);
}

/** Gives a function that finds the field of the story at a position. The metadata are in the model's order. */
export function fieldFinder(model: LanguageIndex, metadata: readonly StoryMetadata[]): (position: number) => Field {
  const collection = new Collection(model);
  const stories = metadata.map((meta, position) => collection.addTrained(meta, position));
  const policy = new Policy([]);
  return (position) => {
    const source = stories[position];
    const accepts = (story: IndexedStory) => !isSameStory(source, story) && !policy.isSensitive(story);
    const candidates = findCandidates(source, bridge.minSimilarity, poolFor(LIST_LENGTH), accepts);
    const contenders = contendersFor({ source, candidates, limit: LIST_LENGTH, learned: {} });
    // This collection has no fresh stories.
    return contenders.map(({ story, merit }) => ({ position: (story as TrainedStory).position, merit }));
  };
}

/**
 * By position, the handicap that keeps each story to its due. Some stories make a good pick for very many others,
 * so the lists of a sample are drawn up again and again, and a story's handicap rises while it is in too many.
 * The fields may come in any order.
 */
export function learnUbiquity(fields: readonly Field[], stories: number): Float32Array {
  const due = fields.length * Math.max(FAIR_SHARE, (FAIR_MULTIPLE * LIST_LENGTH) / stories);
  const handicaps = new Float32Array(stories);
  for (let round = 0; round < ROUNDS; round++) {
    const lists = new Uint32Array(stories);
    for (const field of fields) {
      field.sort((a, b) => b.merit - handicaps[b.position] - (a.merit - handicaps[a.position]));
      for (const { position } of field.slice(0, LIST_LENGTH)) lists[position]++;
    }
    lists.forEach((count, position) => {
      if (count > due) handicaps[position] += STEP * Math.log((count + 1) / due);
    });
  }
  return handicaps;
}
