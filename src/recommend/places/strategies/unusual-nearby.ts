import { cosine } from "../../../similarity/vector.ts";
import { tellsOfDeath } from "../grim.ts";
import { inTurns, type LocalStory, type Strategy } from "./strategy.ts";
import { onlyUnusual } from "./unusual.ts";

/** A place's unusual stories are ranked in batches of this many, the newest batch first. */
const BATCH_SIZE = 60;
/** A story with fewer words than this is unlike the others mainly by being short. */
const FULL_STORY_WORDS = 200;
/** The cosine from which two stories are on the same matter. */
const ALIKE = 0.2;
/** Scales the appeal of a story that is like an earlier pick, or that is mainly about another place. */
const PENALTY = 0.3;

/**
 * Nearest distance with place identity (ND+PI in the paper): the closest stories that are unusual for their cluster.
 * Headlines that tell of a death come last.
 */
export const unusualNearby: Strategy = {
  maxDistanceKm: 300,
  wanted: "unusual",
  *pick({ position, locations, eligible, clustering }) {
    const grim: LocalStory[] = [];
    for (const group of position.byCloseness(locations)) {
      for (const local of inTurns(group, ({ links }) =>
        mostAppealingFirst(onlyUnusual(eligible(links), clustering())),
      )) {
        if (tellsOfDeath(local.story.meta.title, local.story.meta.language)) grim.push(local);
        else yield local;
      }
    }
    yield* grim;
  },
};

/** Orders the stories of one place. They are equally close, and the paper does not say which comes first. */
function* mostAppealingFirst(stories: Iterable<LocalStory>): Generator<LocalStory> {
  const batch: LocalStory[] = [];
  for (const story of stories) if (batch.push(story) === BATCH_SIZE) yield* diversify(batch.splice(0));
  yield* diversify(batch);
}

/** Greedy diversification: each pick lowers the appeal of similar stories, so that a list is not all on one subject. */
function* diversify(batch: LocalStory[]): Generator<LocalStory> {
  const remaining = batch.map((local) => ({ local, vector: local.story.vector, appeal: appealOf(local) }));
  while (remaining.length > 0) {
    const [winner] = remaining.sort((first, second) => second.appeal - first.appeal).splice(0, 1);
    yield winner.local;
    for (const other of remaining) {
      const isComparable = other.local.story.collection === winner.local.story.collection;
      if (isComparable && cosine(winner.vector, other.vector) > ALIKE) other.appeal *= PENALTY;
    }
  }
}

function appealOf({ story, link, among }: LocalStory): number {
  const substance = Math.min(1, story.meta.wordCount / FULL_STORY_WORDS);
  return (among?.identity.unusualness(story) ?? 1) * substance * (link.isMain ? 1 : PENALTY);
}
