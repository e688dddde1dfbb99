import type { Place } from "../../core/place.ts";
import { distanceKm } from "../../geo/distance.ts";
import type { Gazetteer } from "../../geo/gazetteer/gazetteer.ts";
import { hashText } from "../../math/hash.ts";
import { seededRandom, shuffled } from "../../math/random.ts";
import { compareText } from "../../math/sorted.ts";
import { increment } from "../../math/tally.ts";
import { rounded } from "../../recommend/corpus/catalog.ts";
import type { PlaceIndex } from "../../recommend/places/place-index.ts";
import { ReaderPosition } from "../../recommend/places/reader-position.ts";
import { inReach, type NearbyContext, selectNearby } from "../../recommend/places/select.ts";
import type { StrategyName } from "../../recommend/places/strategies/strategies.ts";
import type { LocalStory } from "../../recommend/places/strategies/strategy.ts";
import { onlyUnusual } from "../../recommend/places/strategies/unusual.ts";
import type { PlacePage } from "../study.ts";
import { pool } from "./pool.ts";

/** ND, GH, EA and PI (Asikin and Wörndl, section 5.2). */
export const PAPER_STRATEGIES: StrategyName[] = ["nearest", "hierarchy", "event", "unusual"];
/** Raters must know a place to judge it, so the draw is from this many of the largest, as many as in the paper. */
const KNOWN_PLACES = 300;
/** With no story this close, every strategy would be rated on the archive's gaps. */
const REACH_KM = 300;
/** A town and the district of its name are one place to a rater. */
const SAME_PLACE_KM = 3;

export interface PlacePlan {
  area: Place;
  strategies: StrategyName[];
  seed: number;
  /** Places that may not be drawn. */
  used: Place[];
}

/** Pages for random towns and districts, for as long as the area has any. */
export function* placePages(land: Omit<NearbyContext, "position">, plan: PlacePlan): Generator<PlacePage> {
  const { gazetteer, locations } = land.placeIndex;
  const used = [...plan.used];
  for (const place of inDrawingOrder(gazetteer, plan)) {
    if (used.some((other) => distanceKm(other, place) < SAME_PLACE_KM)) continue;
    const position = new ReaderPosition(gazetteer, place);
    if (!locations.some(inReach(position, undefined, REACH_KM))) continue;
    const page = pageFor({ ...land, position }, plan);
    if (page.items.length === 0) continue;
    used.push(place);
    yield page;
  }
}

/** The country that most stories are about. */
export function homeCountry({ locations, gazetteer }: PlaceIndex): Place | null {
  const stories = new Map<string, number>();
  for (const { place, size } of locations) if (place.country) increment(stories, place.country, size);
  const [[code] = []] = [...stories].sort((first, second) => second[1] - first[1] || compareText(first[0], second[0]));
  return code ? gazetteer.byId(`country:${code}`) : null;
}

function inDrawingOrder(gazetteer: Gazetteer, { area, seed }: PlacePlan): Place[] {
  const own = area.kind === "city" || area.kind === "district" ? [area] : [];
  const places = [...own, ...gazetteer.within(area, "district"), ...gazetteer.within(area, "city")]
    .map((place) => ({ place, population: gazetteer.population(place) }))
    .sort((first, second) => second.population - first.population)
    .map(({ place }) => place);
  return [...shuffled(places.slice(0, KNOWN_PLACES), seededRandom(seed)), ...places.slice(KNOWN_PLACES)];
}

function pageFor(context: NearbyContext, { strategies, seed }: PlacePlan): PlacePage {
  const { position } = context;
  const { place } = position;
  // With one seed for all, the random strategies would pick the same story for every town of a province.
  const request = { limit: 1, seed: hashText(`${seed} ${place.id}`) };
  const lists = new Map(
    strategies.map((strategy) => [strategy, selectNearby(context, { ...request, strategy }).picks]),
  );
  const items = pool(lists, seed, place.id).map(({ item, pick }) => ({
    ...item,
    distanceKm: rounded(
      Math.min(...context.placeIndex.linksOf(item.storyId).map(({ location }) => position.distanceTo(location))),
    ),
    unusual: [...lists.values()].flat().some((other) => other.story === pick.story && isUnusual(other)),
  }));
  return { place, items };

  function isUnusual(pick: LocalStory): boolean {
    return !onlyUnusual([pick], context.clustering()).next().done;
  }
}
