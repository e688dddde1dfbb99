import type { Place } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import { distanceKm } from "../../geo/distance.ts";
import type { Gazetteer } from "../../geo/gazetteer/gazetteer.ts";
import { isArea, typicalDistanceKm } from "../../geo/identity/extent.ts";
import { compareText } from "../../math/sorted.ts";
import { groupBy } from "../../math/tally.ts";
import type { Location } from "./location.ts";

/** The km added to a story's distance for each kind of border between it and the reader. */
const BORDER_KM: Partial<Record<Place["kind"], number>> = { district: 10, region: 30, country: 110 };
/** Locations are sorted one distance band at a time, since most lists are full long before the last band. */
const BANDS_KM = [5, 25, 100, 400, 1600, 6400, Number.POSITIVE_INFINITY];

/** Where the reader is, and how far each location is from there. It lives for one request. */
export class ReaderPosition {
  readonly place: Place;
  /** The reader asked for a whole area, so all of it counts as equally close. */
  readonly isArea: boolean;
  readonly #point: Coordinates;
  readonly #gazetteer: Gazetteer;
  readonly #borders: Place[];

  constructor(gazetteer: Gazetteer, place: Place, point?: Coordinates) {
    this.place = place;
    this.isArea = !point && isArea(place);
    this.#point = point ?? place;
    this.#gazetteer = gazetteer;
    const areas = [place, ...gazetteer.parents(place)];
    this.#borders = Object.keys(BORDER_KM).flatMap((kind) => areas.find((area) => area.kind === kind) ?? []);
  }

  distanceTo({ place, point }: Location): number {
    return point ? distanceKm(this.#point, point) : typicalDistanceKm(this.#point, place);
  }

  /** Whether the location lies in the area that the reader asked for. */
  covers({ place }: Location): boolean {
    return this.isArea && this.#gazetteer.contains(this.place, place);
  }

  /** Whether the location is an area that the reader is in. */
  isWithin({ place, point }: Location): boolean {
    return !point && isArea(place) && this.#gazetteer.contains(place, this.place);
  }

  /** Groups of equally distant locations, the closest first. */
  byDistance(locations: readonly Location[]): Iterable<Location[]> {
    return outward(
      locations,
      (location) => this.distanceTo(location),
      () => 0,
    );
  }

  /** The same, but a border counts as a detour, and all of an area that was asked for is equally close. */
  byCloseness(locations: readonly Location[]): Iterable<Location[]> {
    const distance = (location: Location) => (this.covers(location) ? 0 : this.distanceTo(location));
    return outward(locations, distance, (location) => this.#detourTo(location));
  }

  #detourTo({ place }: Location): number {
    const crossed = this.#borders.filter((area) => !this.#gazetteer.contains(area, place));
    return crossed.reduce((km, { kind }) => km + (BORDER_KM[kind] ?? 0), 0);
  }
}

/** Within a group, the location with the most stories is first. */
function* outward(
  locations: readonly Location[],
  distanceOf: (location: Location) => number,
  detourOf: (location: Location) => number,
): Generator<Location[]> {
  const distances = locations.map(distanceOf);
  let waiting: { location: Location; km: number }[] = [];
  let inner = -1;
  for (const outer of BANDS_KM) {
    for (const [at, km] of distances.entries()) {
      if (km > inner && km <= outer) waiting.push({ location: locations[at], km: km + detourOf(locations[at]) });
    }
    const band = waiting
      .filter(({ km }) => km <= outer)
      .sort((a, b) => a.km - b.km || b.location.size - a.location.size || compareText(a.location.key, b.location.key));
    for (const group of groupBy(band, ({ km }) => km).values()) yield group.map(({ location }) => location);
    waiting = waiting.filter(({ km }) => km > outer);
    inner = outer;
  }
}
