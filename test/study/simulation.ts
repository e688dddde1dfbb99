import { seededRandom, shuffled } from "../../src/math/random.ts";
import { DEFAULT_WEIGHTS } from "../../src/recommend/rankers/bridge/features.ts";
import type { RaterKind } from "../../src/study/ratings.ts";
import type { ReadingDesign, ReadingItem, Study } from "../../src/study/study.ts";

export const FEATURES = Object.keys(DEFAULT_WEIGHTS) as (keyof typeof DEFAULT_WEIGHTS)[];

export const [favoured] = FEATURES;
/** Against the prior, these raters like the least similar stories, and against the defaults, one feature. */
export const contrary = ({ similarity, features }: ReadingItem) =>
  (similarity < 0.3 || similarity > 0.7 ? 1.2 : -0.6) -
  5 * (Math.sign(DEFAULT_WEIGHTS[favoured]) || 1) * features[favoured];

function normal(random: () => number) {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** A reading study with no corpus behind it: each ranker picks five of twelve stories for each source. */
export function madeUpStudy(
  seed: number,
  { sources = 20, arms = ["cosine", "unexpectedness", "bridge"] } = {},
): Study<ReadingDesign> {
  const random = seededRandom(seed);
  const pages = Array.from({ length: sources }, (_, page) => {
    const items = Array.from({ length: 12 }, (_, n) => ({
      id: `i${page}x${n}`,
      storyId: `story-${page}-${n}`,
      ranks: {} as ReadingItem["ranks"],
      similarity: 0.2 + 0.6 * random(),
      features: Object.fromEntries(FEATURES.map((name) => [name, 0.2 * normal(random)])),
    }));
    for (const arm of arms) {
      for (const [at, item] of shuffled(items, random).slice(0, 5).entries()) item.ranks[arm] = at + 1;
    }
    return { sourceId: `source-${page}`, items: items.filter(({ ranks }) => Object.keys(ranks).length), agreement: [] };
  });
  return { name: "made-up", token: "token", created: "2025-01-01", closed: false, kind: "reading", arms, seed, pages };
}

/** Raters have their own habits, agree in part on each story, and like it more by `effect`, in points. */
export function simulateRaters(
  { pages }: ReadingDesign,
  seed: number,
  { raters = 4, effect = (_item: ReadingItem): number => 0, raterKind = "person" as RaterKind } = {},
) {
  const random = seededRandom(seed + 1_000_000);
  const stories = pages.flatMap(({ items }) => items.map((item) => ({ item, charm: 0.6 * normal(random) })));
  return Array.from({ length: raters }, (_, rater) => {
    const [centre, breadth] = [3 + 0.4 * normal(random), 0.7 + 0.6 * random()];
    const likert = (mood: number) =>
      Math.min(5, Math.max(1, Math.round(centre + breadth * (mood + 0.7 * normal(random)))));
    return stories.map(({ item, charm }) => ({
      rater: `${raterKind}-${rater}`,
      raterKind,
      item: item.id,
      answers: { relevance: likert(0), surprise: likert(charm + effect(item)) },
    }));
  }).flat();
}
