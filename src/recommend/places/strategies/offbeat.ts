import { weighted } from "../../../math/weighted.ts";
import { cosine, type Vector } from "../../../similarity/vector.ts";
import type { IndexedStory } from "../../corpus/indexed-story.ts";
import { tellsOfDeath } from "../grim.ts";
import type { Location } from "../location.ts";
import { appealOf } from "../offbeat/appeal.ts";
import { closenessFeatures, focusFeatures } from "../offbeat/suitability.ts";
import { WEIGHTS } from "../offbeat/weights.ts";
import { inTurns, type LocalStory, type Strategy, type StrategyInput } from "./strategy.ts";

/**
 * The least suitability of a pick, and the least appeal of a list's first pick and of the others. A small archive has
 * too few stories for each town to be as strict.
 */
export const LIMITS = {
  usual: { suitability: 4, firstAppeal: 0.25, appeal: 0.5 },
  small: { suitability: 3.5, firstAppeal: -Infinity, appeal: -Infinity },
};
const SMALL_ARCHIVE = 500;
/** Only this many suitable stories are ranked: the closest, and the newest within a place. */
const CANDIDATES = 300;
/** The cosine from which two stories of one place tell of the same event. */
const SAME_EVENT = 0.25;

interface Scored extends LocalStory {
  appeal: number;
  score: number;
}

/** Byway's own: stories that are surely about the reader's place, unusual for it and worth reading, one of each event. */
export const offbeat: Strategy = {
  maxDistanceKm: 50,
  wanted: "suitable",
  *pick(input) {
    const ranked = scored(input)
      .filter(({ story, appeal }) => appeal >= limitsFor(story).firstAppeal)
      .sort((first, second) => second.score - first.score);
    yield* oneOfEachEvent(ranked.filter(({ story, appeal }, at) => at === 0 || appeal >= limitsFor(story).appeal));
  },
};

function scored(input: StrategyInput): Scored[] {
  const clustering = input.clustering();
  const cluster = clustering.around(input.position.place);
  const isAround = new Set(cluster.places.map(({ place }) => place.id));
  return candidates(input).map(({ story, link, suitability }) => {
    const identity = clustering.identityOf(cluster, story.collection);
    const appeal = appealOf(story, clustering.placeIndex.catalog);
    const usualness = identity?.likeness(story) ?? 0;
    const isUnusual = isAround.has(link.location.place.id) && identity?.isUnusual(story);
    const score = weighted({ appeal, suitability, usualness }, WEIGHTS.serendipity);
    return { story, link, appeal, score, among: identity && isUnusual ? { cluster, identity } : undefined };
  });
}

function candidates({ position, locations, eligible, maxDistanceKm }: StrategyInput) {
  function* suitableAt(location: Location) {
    const closeness = weighted(closenessFeatures(position, location), WEIGHTS.suitability);
    // To give a distance is to say that all within it is near. Closer stories still rank higher.
    const allowance = maxDistanceKm === undefined ? 0 : Math.max(0, WEIGHTS.suitability.base - closeness);
    for (const link of location.links) {
      const suitability = closeness + weighted(focusFeatures(link), WEIGHTS.suitability);
      // Most links fail even the lower limit, and so their stories need not be read.
      if (suitability + allowance < LIMITS.small.suitability) continue;
      if (tellsOfDeath(link.meta.title, link.meta.language)) continue;
      for (const local of eligible([link])) {
        if (suitability + allowance >= limitsFor(local.story).suitability) yield { ...local, suitability };
      }
    }
  }
  const found = new Map<IndexedStory, LocalStory & { suitability: number }>();
  for (const group of position.byCloseness(locations)) {
    for (const candidate of inTurns(group, suitableAt)) {
      if (!found.has(candidate.story)) found.set(candidate.story, candidate);
      if (found.size === CANDIDATES) return [...found.values()];
    }
  }
  return [...found.values()];
}

function limitsFor({ collection }: IndexedStory) {
  return collection.model.storyIds.length < SMALL_ARCHIVE ? LIMITS.small : LIMITS.usual;
}

function* oneOfEachEvent(ranked: LocalStory[]): Generator<LocalStory> {
  const picked: { story: IndexedStory; vector: Vector }[] = [];
  for (const pick of ranked) {
    const { story } = pick;
    const { vector, collection } = story;
    if (picked.some((one) => one.story.collection === collection && cosine(one.vector, vector) >= SAME_EVENT)) continue;
    picked.push({ story, vector });
    yield pick;
  }
}
