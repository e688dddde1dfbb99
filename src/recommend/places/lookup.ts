import type { Place } from "../../core/place.ts";
import { nameKey } from "../../geo/gazetteer/name-key.ts";
import { compareText } from "../../math/sorted.ts";
import type { PlaceIndex } from "./place-index.ts";

/** When places share a name, each story about the best known one counts this many times. */
const FAME = 3;
/** A namesake in the archive's own region beats the best known place if it has this share of that place's population. */
const LEAST_POPULATION = 0.05;
const HOME_SHARE = 1 / 3;
const SHORTEST_PREFIX = 2;

/** What an id or a name can mean, the likeliest first. To the readers of a Texas paper, Paris is the one it writes about. */
export function findPlaces(placeIndex: PlaceIndex, name: string): Place[] {
  const { gazetteer } = placeIndex;
  const exact = gazetteer.byId(name);
  if (exact) return [exact];
  const places = gazetteer.find(name);
  const [famous] = places;
  function likelihood(place: Place): number {
    const stories = 1 + placeIndex.storiesAbout(place);
    if (place === famous) return stories * FAME;
    const isRival = gazetteer.population(place) > LEAST_POPULATION * gazetteer.population(famous);
    const isApart = !gazetteer.contains(place, famous) && !gazetteer.contains(famous, place);
    return isRival && isApart && isAtHome(placeIndex, place) && !isAtHome(placeIndex, famous)
      ? stories + FAME
      : stories;
  }
  const likelihoods = new Map(places.map((place) => [place, likelihood(place)]));
  return places.toSorted((a, b) => (likelihoods.get(b) ?? 0) - (likelihoods.get(a) ?? 0));
}

/** The places with stories whose name begins so, the most covered first. */
export function completePlaces(placeIndex: PlaceIndex, start: string): Place[] {
  const prefix = nameKey(start.slice(0, 100));
  if (prefix.length < SHORTEST_PREFIX) return [];
  return [...new Set(placeIndex.locations.map(({ place }) => place))]
    .filter(({ name, id }) => nameKey(name).startsWith(prefix) && placeIndex.gazetteer.byId(id))
    .sort((a, b) => placeIndex.storiesAbout(b) - placeIndex.storiesAbout(a) || compareText(a.id, b.id));
}

/** Whether much of the archive is about the place's region. */
function isAtHome(placeIndex: PlaceIndex, place: Place): boolean {
  const region = placeIndex.gazetteer.entry(place.id)?.region?.place;
  if (!region) return false;
  let [inside, all] = [0, 0];
  for (const location of placeIndex.locations) {
    all += location.size;
    if (placeIndex.gazetteer.contains(region, location.place)) inside += location.size;
  }
  return inside > HOME_SHARE * all;
}
