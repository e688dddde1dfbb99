import type { Coordinates } from "../../core/record.ts";
import { distanceKm } from "../distance.ts";
import type { PlaceEntry } from "./place-entry.ts";

/** Further than this from every town, a point is in empty country or at sea. */
const REACH_KM = 100;
const PEOPLE_PER_SQUARE_KM = 3000;
/** Enough to see a city's centre past the suburbs and neighbourhoods that are nearer. */
const TOWNS_CONSIDERED = 40;

interface TownIndex {
  townsAround(point: Coordinates, count: number, maxKm: number): PlaceEntry[];
}

export function townRadiusKm(population: number): number {
  return Math.max(1, Math.round(Math.sqrt(population / PEOPLE_PER_SQUARE_KM / Math.PI)));
}

/** The town that a point lies deepest in or, in the countryside, the town whose edge is nearest. */
export function placeAt(point: Coordinates, indexes: TownIndex[]): PlaceEntry | null {
  const remoteness = ({ place }: PlaceEntry) => {
    const km = distanceKm(point, place);
    return km < place.radiusKm ? km / place.radiusKm - 1 : km - place.radiusKm;
  };
  const towns = indexes.flatMap((index) => index.townsAround(point, TOWNS_CONSIDERED, REACH_KM));
  return towns.reduce((best, town) => (remoteness(town) < remoteness(best) ? town : best), towns[0]) ?? null;
}
