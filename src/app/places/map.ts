import { setImmediate } from "node:timers/promises";
import { checkRange } from "../../core/check.ts";
import type { Place } from "../../core/place.ts";
import type { Gazetteer } from "../../geo/gazetteer/gazetteer.ts";
import { compareText } from "../../math/sorted.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { openGeography } from "./geography.ts";
import { type IdentityOptions, reachOf, toClusteringSettings, type UsualArea, usualIn } from "./usual.ts";

export interface StoryMap {
  /** The places that public stories are about, the most covered first. */
  places: (Place & { stories: number })[];
  /** The largest first. */
  clusters: UsualArea[];
  /** To help the reader find their way in a close view: its largest towns, with or without stories. */
  towns: Place[];
  clusterRadiusKm: number;
  /** How many there are in all, since both lists are cut short. */
  totalPlaces: number;
  totalClusters: number;
}

export interface MapOptions extends IdentityOptions {
  /** In degrees. A `west` beyond `east` spans the date line. By default, the world. */
  bounds?: Bounds;
}

type Bounds = Record<"south" | "west" | "north" | "east", number>;

const MOST_PLACES = 2000;
const MOST_CLUSTERS = 40;
const MOST_TOWNS = 80;
/** In degrees of latitude. A wider view shows only the outlines of countries, and no towns. */
const CLOSE_VIEW = 15;

const townsOfCountry = new WeakMap<Gazetteer, Map<string, Place[]>>();

export async function mapOfStories(workspace: Workspace, options: MapOptions = {}): Promise<StoryMap> {
  const isShown = withinBounds(options.bounds);
  const geography = await openGeography(workspace);
  const clustering = geography.clustering(toClusteringSettings(options));
  const places = clustering.clusters
    .flatMap((cluster) => cluster.places)
    .filter(({ place }) => isShown(place))
    .sort((a, b) => b.stories - a.stories || compareText(a.place.id, b.place.id));
  const shown = clustering.clusters.filter(({ leader }) => isShown(leader));
  const clusters: StoryMap["clusters"] = [];
  for (const cluster of shown.slice(0, MOST_CLUSTERS)) {
    const usual = await usualIn(workspace, geography, clustering, cluster);
    clusters.push({ place: { ...cluster.leader }, reachKm: reachOf(cluster, clustering.radiusKm), ...usual });
    // Naming many clusters for the first time takes a while, and other requests should not wait for it.
    await setImmediate();
  }
  return {
    places: places.slice(0, MOST_PLACES).map(({ place, stories }) => ({ ...place, stories })),
    clusters,
    towns: options.bounds ? largestTowns(clustering.placeIndex.gazetteer, options.bounds, isShown) : [],
    clusterRadiusKm: clustering.radiusKm,
    totalPlaces: places.length,
    totalClusters: shown.length,
  };
}

/** Looks in the countries that lie at the corners, the edges and the middle of the view. */
function largestTowns(
  gazetteer: Gazetteer,
  { south, west, north, east }: Bounds,
  isShown: (town: Place) => boolean,
): Place[] {
  if (north - south > CLOSE_VIEW) return [];
  const known = townsOfCountry.get(gazetteer) ?? new Map<string, Place[]>();
  townsOfCountry.set(gazetteer, known);
  const middle = west <= east ? (west + east) / 2 : 180;
  const points = [south, (south + north) / 2, north].flatMap((lat) =>
    [west, middle, east].map((lon) => ({ lat, lon })),
  );
  const towns = [...new Set(points.flatMap((point) => gazetteer.at(point)?.country ?? []))].flatMap((code) => {
    const country = gazetteer.byId(`country:${code}`);
    const all = known.get(code) ?? (country ? gazetteer.within(country, "city") : []);
    known.set(code, all);
    return all.filter(isShown).slice(0, MOST_TOWNS);
  });
  return structuredClone(towns.sort((a, b) => gazetteer.population(b) - gazetteer.population(a)).slice(0, MOST_TOWNS));
}

function withinBounds(bounds: Bounds | undefined): (place: Place) => boolean {
  if (!bounds) return () => true;
  const [south, north] = [checkRange("lat", bounds.south, "south"), checkRange("lat", bounds.north, "north")];
  const [west, east] = [checkRange("lon", bounds.west, "west"), checkRange("lon", bounds.east, "east")];
  return ({ lat, lon }) =>
    lat >= south && lat <= north && (west <= east ? lon >= west && lon <= east : lon >= west || lon <= east);
}
