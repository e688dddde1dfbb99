import { EARTH_RADIUS_KM } from "../distance.ts";
import { holds, type PlaceEntry } from "../gazetteer/place-entry.ts";

const CONTAINMENT = { continent: 0.4, country: 1.5, region: 2.6, district: 3.2, city: 3.2, feature: 1.5 };
/** Two states of one country, or two countries, are often named together. */
const PEERS = { region: 2, country: 1.2 };
const SAME_REGION = 2.2;
const SAME_COUNTRY = 0.9;
/** The affinity of two small places side by side. */
export const GREATEST_AFFINITY = 3.4;
/** The distance at which nearness counts for half. */
const HALF_KM = 130;
const WORLD_CITY = 8.5;
const HOME = { country: 1.2, factor: 1.25, local: 2 };

/** How much one place in a story supports another, in the units of `PlaceEntry.prominence`. */
export function affinity(a: PlaceEntry, b: PlaceEntry): number {
  if (a === b) return SAME_REGION;
  const isSameCountry = a.place.country === b.place.country;
  if (isSameCountry || a.place.country === null || b.place.country === null) {
    if (holds(a, b)) return containment(a);
    if (holds(b, a)) return containment(b);
  }
  if (a.place.kind === "country" && b.place.kind === "country") return PEERS.country;
  if (isSameCountry && a.region === a && b.region === b) return PEERS.region;
  const shared = a.region !== null && a.region === b.region ? SAME_REGION : isSameCountry ? SAME_COUNTRY : 0;
  return shared + (GREATEST_AFFINITY - shared) * nearness(a, b);
}

/** 1 for small places side by side, falling towards 0. The straight chord approximates the distance. */
function nearness(a: PlaceEntry, b: PlaceEntry): number {
  const squaredKm = ((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2) * EARTH_RADIUS_KM ** 2;
  const blur = (a.place.radiusKm + b.place.radiusKm) ** 2;
  return 1 / (1 + (squaredKm + blur) / HALF_KM ** 2);
}

/** How much a source's home area supports a place. In Paris, Texas, the local paper's "Paris" is not in France. */
export function homeAffinity(entry: PlaceEntry, home: PlaceEntry): number {
  if (home.place.kind === "country" || home.place.kind === "continent") return holds(home, entry) ? HOME.country : 0;
  const isLocal = home.place.kind !== "region" && holds(home, entry);
  return affinity(entry, home) * HOME.factor + (isLocal ? HOME.local : 0);
}

function containment({ place }: PlaceEntry): number {
  return place.kind === "region" && place.country === null ? CONTAINMENT.continent : CONTAINMENT[place.kind];
}

export function isWorldCity({ place, prominence }: PlaceEntry): boolean {
  return place.kind === "city" && prominence >= WORLD_CITY;
}
