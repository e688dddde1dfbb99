import type { Place } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import { distanceKm } from "../distance.ts";

/** A landform up to this size is treated as a point, like a town. */
const LARGEST_POINT_KM = 25;

export function isArea({ kind, radiusKm }: Place): boolean {
  return kind !== "city" && (kind !== "feature" || radiusKm > LARGEST_POINT_KM);
}

/** How far away a story about a place is. A story about an area may be anywhere in it. */
export function typicalDistanceKm(from: Coordinates, place: Place): number {
  return isArea(place) ? distanceToDisc(from, place, place.radiusKm) : distanceKm(from, place);
}

/** The root mean square distance to a disc, sqrt(d² + r²/2), which is far from 0 even at its centre. */
export function distanceToDisc(from: Coordinates, centre: Coordinates, radiusKm: number): number {
  return Math.hypot(distanceKm(from, centre), radiusKm * Math.SQRT1_2);
}

/** Stands in for a place at a position that lies in none, such as the open sea. */
export function namelessPlace({ lat, lon }: Coordinates): Place {
  const degrees = (angle: number, sides: string) => `${Math.abs(angle).toFixed(2)}°${sides[Number(angle < 0)]}`;
  const name = `${degrees(lat, "NS")} ${degrees(lon, "EW")}`;
  const id = `point:${lat.toFixed(2)},${lon.toFixed(2)}`;
  const centre = { lat: Number(lat.toFixed(2)), lon: Number(lon.toFixed(2)) };
  return { id, name, label: name, kind: "feature", ...centre, country: null, radiusKm: 0, landform: null };
}
