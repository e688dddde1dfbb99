import { shuffled } from "../../../math/random.ts";
import { groupBy } from "../../../math/tally.ts";
import type { PlaceClustering } from "../clustering.ts";
import type { Location } from "../location.ts";
import type { ReaderPosition } from "../reader-position.ts";
import type { LocalStory, Strategy } from "./strategy.ts";

/** Place identity (PI in the paper): random stories of the nearest cluster that are less like its centroid than average. */
export const unusual: Strategy = {
  wanted: "unusual",
  *pick({ position, locations, eligible, clustering, random }) {
    const members = inNearestCluster(position, locations, clustering());
    const links = [...position.byDistance(members)].flat().flatMap((location) => location.links);
    yield* onlyUnusual(eligible(shuffled(links, random)), clustering());
  },
};

/** Those of the locations that are in the cluster with the nearest centroid, or in the area that was asked for. */
export function inNearestCluster(
  position: ReaderPosition,
  locations: Location[],
  clustering: PlaceClustering,
): Location[] {
  const covered = locations.filter((location) => position.covers(location));
  if (covered.length > 0) return covered;
  const byCluster = groupBy(locations, ({ place }) => clustering.clusterOf(place));
  const clusters = clustering.clusters.filter((cluster) => byCluster.has(cluster));
  const distances = clusters.map((cluster) => position.distanceToCluster(cluster));
  return byCluster.get(clusters[distances.indexOf(Math.min(...distances))]) ?? [];
}

/** Where a cluster has too few stories for any topic to be usual, they all pass. */
export function* onlyUnusual(stories: Iterable<LocalStory>, clustering: PlaceClustering): Generator<LocalStory> {
  for (const { story, link } of stories) {
    const cluster = clustering.clusterOf(link.location.place);
    const identity = cluster && clustering.identityOf(cluster, story.collection);
    if (!cluster || !identity) yield { story, link };
    else if (identity.isUnusual(story)) yield { story, link, among: { cluster, identity } };
  }
}
