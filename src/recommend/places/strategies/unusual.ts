import { shuffled } from "../../../math/random.ts";
import type { Survey } from "../survey.ts";
import type { LocalStory, Strategy } from "./strategy.ts";

/** PI: at random, the stories of the nearest cluster that are less like its centroid than its average story is. */
export const unusual: Strategy = {
  wanted: "unusual",
  *pick({ viewpoint, spots, eligible, survey, random }) {
    const [closest] = viewpoint.byCloseness(spots);
    const cluster = closest && survey().clusterOf(closest[0].place);
    if (!cluster) return;
    const inReach = spots.filter(({ place }) => survey().clusterOf(place) === cluster);
    const ties = [...viewpoint.byDistance(inReach)].flat().flatMap((spot) => spot.ties);
    yield* onlyUnusual(eligible(shuffled(ties, random)), survey());
  },
};

/** Where a cluster has too few stories for any topic to be usual, they all pass. */
export function* onlyUnusual(stories: Iterable<LocalStory>, survey: Survey): Generator<LocalStory> {
  for (const { story, tie } of stories) {
    const cluster = survey.clusterOf(tie.spot.place);
    const identity = cluster && survey.identityOf(cluster, story.collection);
    if (!cluster || !identity) yield { story, tie };
    else if (identity.isUnusual(story)) yield { story, tie, among: { cluster, identity } };
  }
}
