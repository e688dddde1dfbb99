import type { Place } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import { distanceKm } from "../../geo/distance.ts";
import type { Gazetteer } from "../../geo/gazetteer/gazetteer.ts";
import { type Cluster, centroidOf } from "../../geo/identity/clusters.ts";
import { distanceToDisc, isArea, typicalDistanceKm } from "../../geo/identity/extent.ts";
import { compareText } from "../../math/sorted.ts";
import { groupBy } from "../../math/tally.ts";
import type { Location } from "./location.ts";

/** Locations are sorted one distance band at a time, since most lists are full long before the last band. */
const BANDS_KM = [5, 25, 100, 400, 1600, 6400, Number.POSITIVE_INFINITY];

/** Where the reader is, and how far each location is from there. It lives for one request. */
export class ReaderPosition {
  readonly place: Place;
  /** The reader asked for a whole area, so all of it counts as equally close. */
  readonly isArea: boolean;
  readonly #point: Coordinates;
  readonly #gazetteer: Gazetteer;
  readonly #home: Place | undefined;

  constructor(gazetteer: Gazetteer, place: Place, point?: Coordinates) {
    this.place = place;
    this.isArea = !point && isArea(place);
    this.#point = point ?? place;
    this.#gazetteer = gazetteer;
    this.#home = [place, ...gazetteer.parents(place)].find(({ kind }) => kind === "region" || kind === "country");
  }

  distanceTo({ place, point }: Location): number {
    return point ? distanceKm(this.#point, point) : typicalDistanceKm(this.#point, place);
  }

  /** How far away the centroid of a cluster is. */
  distanceToCluster(cluster: Cluster): number {
    const { centre, radiusKm } = centroidOf(cluster);
    return distanceToDisc(this.#point, centre, radiusKm);
  }

  /** Whether the location lies in the area that the reader asked for. */
  covers({ place }: Location): boolean {
    return this.isArea && this.#gazetteer.contains(this.place, place);
  }

  /** Whether the location is an area that the reader is in. */
  isWithin({ place, point }: Location): boolean {
    return !point && isArea(place) && this.#gazetteer.contains(place, this.place);
  }

  /** Whether the location lies outside the reader's region or, in a country that has none, outside that. */
  isAcrossBorder({ place }: Location): boolean {
    const home = this.#home;
    return home !== undefined && !this.#gazetteer.contains(home, place) && !this.#gazetteer.contains(place, home);
  }

  /** Groups of equally distant locations, the closest first. */
  byDistance(locations: readonly Location[]): Iterable<Location[]> {
    return outward(locations, (location) => this.distanceTo(location));
  }

  /** The same, but all of an area that was asked for is equally close. */
  byCloseness(locations: readonly Location[]): Iterable<Location[]> {
    return outward(locations, (location) => (this.covers(location) ? 0 : this.distanceTo(location)));
  }
}

/** Within a group, the location with the most stories is first. */
function* outward(locations: readonly Location[], distanceOf: (location: Location) => number): Generator<Location[]> {
  const measured = locations.map((location) => ({ location, km: distanceOf(location) }));
  let inner = -1;
  for (const outer of BANDS_KM) {
    const band = measured
      .filter(({ km }) => km > inner && km <= outer)
      .sort((a, b) => a.km - b.km || b.location.size - a.location.size || compareText(a.location.key, b.location.key));
    for (const group of groupBy(band, ({ km }) => km).values()) yield group.map(({ location }) => location);
    inner = outer;
  }
}
