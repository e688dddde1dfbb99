import type { Listener } from "../../../core/progress.ts";
import type { StoryCard } from "../../../core/story.ts";
import { seededRandom, shuffled } from "../../../math/random.ts";
import { findCandidates } from "../../candidates.ts";
import { Collection } from "../../corpus/collection.ts";
import type { IndexedStory } from "../../corpus/indexed-story.ts";
import type { LanguageModel } from "../../corpus/model.ts";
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

/**
 * By position, the handicap that keeps each story to its due. Some stories make a good pick for very many others,
 * so the lists of a sample are drawn up again and again, and a story's handicap rises while it is in too many.
 */
export function learnUbiquity(
  model: LanguageModel,
  cards: readonly StoryCard[],
  { onProgress }: Listener,
): Float32Array {
  const collection = new Collection(model);
  const positions = new Map(model.storyIds.map((id, position) => [id, position]));
  const stories = cards.flatMap((card) => {
    const position = positions.get(card.id);
    return position === undefined ? [] : collection.addTrained(card, position);
  });
  const policy = new Policy([]);
  const sample = shuffled(stories, seededRandom(0)).slice(0, SAMPLED_LISTS);
  const fields = sample.map((source, done) => {
    onProgress?.({ step: "Balancing picks", done, total: sample.length });
    const accepts = (story: IndexedStory) => !isSameStory(source, story) && !policy.isSensitive(story);
    const candidates = findCandidates(source, bridge.minSimilarity, poolFor(LIST_LENGTH), accepts);
    const contenders = contendersFor({ source, candidates, limit: LIST_LENGTH, learned: {} });
    return contenders.map(({ story, merit }) => ({ position: positions.get(story.card.id) ?? 0, merit }));
  });

  const due = sample.length * Math.max(FAIR_SHARE, (FAIR_MULTIPLE * LIST_LENGTH) / stories.length);
  const handicaps = new Float32Array(positions.size);
  for (let round = 0; round < ROUNDS; round++) {
    const lists = new Uint32Array(positions.size);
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
