import { around } from "geokdbush";
import type { Place } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import { compareText } from "../../math/sorted.ts";
import { groupBy } from "../../math/tally.ts";
import { distanceKm, RADIANS_PER_DEGREE } from "../distance.ts";
import { treeOf } from "../tree.ts";
import { isArea, typicalDistanceKm } from "./extent.ts";

export interface CoveredPlace {
  place: Place;
  stories: number;
}

export interface Cluster {
  leader: Place;
  /** The most covered first, and then those of the small clusters that joined it. */
  places: CoveredPlace[];
  stories: number;
}

/** Fewer stories than this have no usual topic. */
const FEWEST_STORIES = 6;
const RADIUS_KM = { least: 2, most: 100 };
const CLUSTERS_ACROSS_SPREAD = 5;
const NEIGHBOURS_TRIED = 12;
/** A neighbour abroad has to be this many times nearer than one in the same country. */
const BORDER_FACTOR = 4;

/**
 * A cluster radius that suits both a local paper and a world service. It is a fifth of the distance, from the most
 * covered town, that takes in three quarters of the stories about towns.
 */
export function radiusFromSpread(places: readonly CoveredPlace[]): number {
  const towns = mostCoveredFirst(places.filter(({ place }) => !isArea(place)));
  const outward = towns
    .map(({ place, stories }) => ({ km: distanceKm(towns[0].place, place), stories }))
    .sort((a, b) => a.km - b.km);
  let remaining = 0.75 * countStories(towns);
  for (const { km, stories } of outward) {
    remaining -= stories;
    if (remaining <= 0)
      return Math.min(Math.max(Math.round(km / CLUSTERS_ACROSS_SPREAD), RADIUS_KM.least), RADIUS_KM.most);
  }
  return RADIUS_KM.most;
}

/** Leader-follower clusters (Asikin and Wörndl, section 5.1), the largest first, in the same order for any input order. */
export function clusterPlaces(places: readonly CoveredPlace[], radiusKm: number): Cluster[] {
  const clusters = mergeSmall(followLeaders(mostCoveredFirst(places), radiusKm));
  return clusters.sort((a, b) => b.stories - a.stories);
}

/** A place with no leader within the radius becomes one, and every other follows the nearest. */
function followLeaders(places: CoveredPlace[], radiusKm: number): Cluster[] {
  const tree = treeOf(places.map(({ place }) => place));
  const following = new Map<CoveredPlace, { leader: Place; km: number }>();
  for (const candidate of places) {
    if (following.has(candidate)) continue;
    const leader = candidate.place;
    following.set(candidate, { leader, km: 0 });
    // A country's centre is nowhere in particular, so the towns there do not follow it.
    if (isArea(leader) && leader.radiusKm > radiusKm) continue;
    for (const at of around(tree, leader.lon, leader.lat, Number.POSITIVE_INFINITY, radiusKm)) {
      const km = typicalDistanceKm(leader, places[at].place);
      const nearest = following.get(places[at])?.km ?? Number.POSITIVE_INFINITY;
      if (km <= radiusKm && km < nearest) following.set(places[at], { leader, km });
    }
  }
  return [...groupBy(places, (member) => following.get(member)?.leader ?? member.place)].map(([leader, members]) => ({
    leader,
    places: members,
    stories: countStories(members),
  }));
}

/** Each cluster that is too small joins its nearest neighbour, the smallest first. */
function mergeSmall(clusters: Cluster[]): Cluster[] {
  const tree = treeOf(clusters.map(({ leader }) => leader));
  const remaining = new Set(clusters);
  for (const small of clusters.toReversed().sort((a, b) => a.stories - b.stories)) {
    if (small.stories >= FEWEST_STORIES || remaining.size === 1) continue;
    remaining.delete(small);
    const { leader } = small;
    const remoteness = ({ leader: other }: Cluster) =>
      typicalDistanceKm(leader, other) * (other.country === leader.country ? 1 : BORDER_FACTOR);
    const isLeft = (at: number) => remaining.has(clusters[at]);
    const [neighbour] = around(tree, leader.lon, leader.lat, NEIGHBOURS_TRIED, Number.POSITIVE_INFINITY, isLeft)
      .map((at) => clusters[at])
      .sort((a, b) => remoteness(a) - remoteness(b));
    neighbour.places.push(...small.places);
    neighbour.stories += small.stories;
  }
  return [...remaining];
}

/**
 * The mean position of a cluster's stories, and the mean radius of the areas that they are about. Positions are added
 * as points in space, so that the date line is no gap.
 */
export function centroidOf({ places, stories: total }: Cluster): { centre: Coordinates; radiusKm: number } {
  let [x, y, z, radiusKm] = [0, 0, 0, 0];
  for (const { place, stories } of places) {
    const [lat, lon] = [place.lat * RADIANS_PER_DEGREE, place.lon * RADIANS_PER_DEGREE];
    x += stories * Math.cos(lat) * Math.cos(lon);
    y += stories * Math.cos(lat) * Math.sin(lon);
    z += stories * Math.sin(lat);
    if (isArea(place)) radiusKm += (place.radiusKm * stories) / total;
  }
  const [lat, lon] = [Math.atan2(z, Math.hypot(x, y)), Math.atan2(y, x)];
  return { centre: { lat: lat / RADIANS_PER_DEGREE, lon: lon / RADIANS_PER_DEGREE }, radiusKm };
}

function mostCoveredFirst(places: readonly CoveredPlace[]): CoveredPlace[] {
  return places.toSorted((a, b) => b.stories - a.stories || compareText(a.place.id, b.place.id));
}

export function countStories(places: readonly CoveredPlace[]): number {
  return places.reduce((sum, { stories }) => sum + stories, 0);
}
