import { cosine } from "../../../similarity/vector.ts";
import { tellsOfDeath } from "../grim.ts";
import { inTurns, type LocalStory, type Strategy } from "./strategy.ts";
import { onlyUnusual } from "./unusual.ts";

/** A place's unusual stories compete in heats of this many, the newest first. */
const HEAT = 60;
/** A story with fewer words than this is unlike the others mainly by being short. */
const FULL_STORY_WORDS = 200;
/** The cosine from which two stories are on the same matter. */
const ALIKE = 0.2;
const SETBACK = 0.3;

/** ND+PI: the closest of the stories that are unusual for their cluster. Headlines that tell of a death come last. */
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

/** The paper leaves open which of a town's stories is the closest. */
function* mostAppealingFirst(stories: Iterable<LocalStory>): Generator<LocalStory> {
  const heat: LocalStory[] = [];
  for (const story of stories) if (heat.push(story) === HEAT) yield* finish(heat.splice(0));
  yield* finish(heat);
}

/** Each winner sets back the stories that are like it, so that a list is not on one matter throughout. */
function* finish(heat: LocalStory[]): Generator<LocalStory> {
  const field = heat.map((local) => ({ local, vector: local.story.vector, appeal: appealOf(local) }));
  while (field.length > 0) {
    const [winner] = field.sort((first, second) => second.appeal - first.appeal).splice(0, 1);
    yield winner.local;
    for (const other of field) {
      const isComparable = other.local.story.collection === winner.local.story.collection;
      if (isComparable && cosine(winner.vector, other.vector) > ALIKE) other.appeal *= SETBACK;
    }
  }
}

function appealOf({ story, link, among }: LocalStory): number {
  const substance = Math.min(1, story.meta.wordCount / FULL_STORY_WORDS);
  return (among?.identity.unusualness(story) ?? 1) * substance * (link.isMain ? 1 : SETBACK);
}
