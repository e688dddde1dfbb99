import { type TopicModel, topicDissimilarity } from "./model.ts";

/** Words for how often two topics occur together. Every claim that a pair is usual or rare uses this one scale. */
export const FREQUENCIES = ["very often", "often", "now and then", "seldom", "hardly ever"] as const;

export type Frequency = (typeof FREQUENCIES)[number];

/** Where each step ends, as a share of all pairs. Most pairs meet less than by chance, so few are called usual. */
const STEP_ENDS = [0.05, 0.15, 0.5, 0.75];

const limitsOf = new WeakMap<TopicModel, number[]>();

/** By the pair's rank in `dis`, since most of the values lie close together. */
export function meetingFrequency(model: TopicModel, first: number, second: number): Frequency {
  let limits = limitsOf.get(model);
  if (!limits) {
    const sorted = model.dissimilarities
      .filter((_, cell) => cell % model.topics < Math.floor(cell / model.topics))
      .sort();
    limits = STEP_ENDS.map((share) => sorted[Math.floor(share * (sorted.length - 1))]);
    limitsOf.set(model, limits);
  }
  const dissimilarity = topicDissimilarity(model, first, second);
  return FREQUENCIES[limits.filter((limit) => dissimilarity > limit).length];
}

export function isUsual(frequency: Frequency): boolean {
  return frequency === "very often" || frequency === "often";
}

export function isRare(frequency: Frequency): boolean {
  return frequency === "seldom" || frequency === "hardly ever";
}
