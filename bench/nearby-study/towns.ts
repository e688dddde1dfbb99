import type { Place } from "../../src/core/place.ts";
import { distanceKm } from "../../src/geo/distance.ts";
import { typicalDistanceKm } from "../../src/geo/identity/extent.ts";
import { hashText } from "../../src/math/hash.ts";
import { AROUND_KM } from "../../src/recommend/places/clustering.ts";
import type { PlaceIndex } from "../../src/recommend/places/place-index.ts";
import { homeCountry } from "../../src/study/protocols/place.ts";

const SEED = 1903;
/** Raters must know a town to judge it. */
const FEWEST_PEOPLE = 50_000;
const FEWEST_STORIES = 2;

/** The towns of one round of the study, and how many rounds are kept clear of the fit. */
export const ROUND = { towns: 30, reserved: 3 };

export type Half = "development" | "held-out";

/** Towns on the archive's map: those with two or more stories in or around them, and then those with one. */
export function coveredTowns({ locations, gazetteer }: PlaceIndex, half: Half): Place[] {
  const towns = locations.filter(({ place }) => place.kind === "city");
  const storiesAround = (town: Place) =>
    towns.reduce((sum, { place, size }) => (distanceKm(town, place) <= AROUND_KM ? sum + size : sum), 0);
  const known = [...new Set(towns.map(({ place }) => place))].filter(
    (town) => gazetteer.population(town) >= FEWEST_PEOPLE,
  );
  const isThin = (town: Place) => Number(storiesAround(town) < FEWEST_STORIES);
  return inDrawingOrder(known, half).sort((first, second) => isThin(first) - isThin(second));
}

/** Towns of the archive's own country that no story is about, whose picks must come from elsewhere. */
export function uncoveredTowns(placeIndex: PlaceIndex, half: Half): Place[] {
  const { gazetteer } = placeIndex;
  const country = homeCountry(placeIndex);
  const towns = (country ? gazetteer.within(country, "city") : []).filter(
    (town) => gazetteer.population(town) >= FEWEST_PEOPLE && placeIndex.storiesAbout(town) === 0,
  );
  return inDrawingOrder(towns, half);
}

/** The ids of the stories in and around the study's towns. No weight may be fitted on them. */
export function reservedStories(placeIndex: PlaceIndex): Set<string> {
  const towns = coveredTowns(placeIndex, "held-out").slice(0, ROUND.towns * ROUND.reserved);
  const close = placeIndex.locations.filter(({ place }) =>
    towns.some((town) => typicalDistanceKm(town, place) <= AROUND_KM),
  );
  return new Set(close.flatMap(({ links }) => links.map(({ meta }) => meta.id)));
}

/** A hash of its id decides a town's half and its turn, so neither moves when the geoparser changes. */
function inDrawingOrder(towns: Place[], half: Half): Place[] {
  const lot = ({ id }: Place) => hashText(`${SEED} ${id}`);
  return towns.filter((town) => lot(town) < 2 ** 31 === (half === "development")).sort((a, b) => lot(a) - lot(b));
}
