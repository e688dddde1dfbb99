import { type Bags, countBags } from "../core/bags.ts";
import { heapBytes } from "./lda/heap.ts";
import { inferMixtures } from "./lda/infer.ts";
import { largestShape } from "./lda/plan.ts";
import { type LdaOptions, trainTopics } from "./lda/train.ts";
import type { TermRange, TopicModel } from "./model.ts";
import { scoreMixtures, type TopicProfiles } from "./profile.ts";
import { topicRelations } from "./relations.ts";

export interface FitOptions extends LdaOptions {
  vocabulary: TermRange;
  /** 1 for each bag that trains the model. The others only get a profile. */
  trainOn: Uint8Array;
}

/** A story's two dozen topics as they are collected, with room to grow, and as they are packed. */
const PROFILE_BYTES = 1500;

/** Learns a topic model and profiles every story. The result is the same for any number of threads. */
export async function fitTopics(
  bags: Bags,
  { vocabulary, trainOn, ...options }: FitOptions,
): Promise<{ model: TopicModel; profiles: TopicProfiles }> {
  const all = Array.from({ length: countBags(bags) }, (_, story) => story);
  const training = all.filter((story) => trainOn[story]);
  const terms = await trainTopics({ bags, vocabulary, stories: training }, options);
  const mixtures = await inferMixtures(terms, { bags, vocabulary, stories: all }, options);
  const model = { ...terms, ...topicRelations(mixtures, training, options.topics) };
  return { model, profiles: scoreMixtures(model, mixtures) };
}

/** 14 topics for 200 stories and 100 for 19,000, up to 200. */
export function suggestTopics(stories: number): number {
  return Math.max(1, Math.min(200, Math.floor(stories / 2), Math.round(14 * (stories / 200) ** 0.432)));
}

/** The memory that fitting needs beside the bags themselves. `words` is the size of the vocabulary. */
export function trainingBytes(size: { entries: number; stories: number; words: number; topics: number }): number {
  const { entries, stories, words, topics } = size;
  const heap = heapBytes(largestShape({ topics, terms: words, stories, entries }));
  return 2 * heap + 4 * words * topics + PROFILE_BYTES * stories;
}
