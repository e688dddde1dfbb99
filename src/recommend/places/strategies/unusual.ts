import { shuffled } from "../../../math/random.ts";
import type { PlaceClustering } from "../clustering.ts";
import type { LocalStory, Strategy } from "./strategy.ts";

/** Place identity (PI in the paper): random stories of the nearest cluster that are less like its centroid than average. */
export const unusual: Strategy = {
  wanted: "unusual",
  *pick({ position, locations, eligible, clustering, random }) {
    const [closest] = position.byCloseness(locations);
    const cluster = closest && clustering().clusterOf(closest[0].place);
    if (!cluster) return;
    const inReach = locations.filter(({ place }) => clustering().clusterOf(place) === cluster);
    const links = [...position.byDistance(inReach)].flat().flatMap((location) => location.links);
    yield* onlyUnusual(eligible(shuffled(links, random)), clustering());
  },
};

/** Where a cluster has too few stories for any topic to be usual, they all pass. */
export function* onlyUnusual(stories: Iterable<LocalStory>, clustering: PlaceClustering): Generator<LocalStory> {
  for (const { story, link } of stories) {
    const cluster = clustering.clusterOf(link.location.place);
    const identity = cluster && clustering.identityOf(cluster, story.collection);
    if (!cluster || !identity) yield { story, link };
    else if (identity.isUnusual(story)) yield { story, link, among: { cluster, identity } };
  }
}
