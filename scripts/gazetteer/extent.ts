import type { Coordinates } from "../../src/core/record.ts";
import { distanceKm } from "../../src/geo/distance.ts";
import type { Extent } from "./builder.ts";

/** Outlying islands would drag an area's centre out to sea. */
const OUTLIER_SHARE = 0.01;
const COVERED_SHARE = 0.9;

/** A disc over most of the parts. It sits in the middle of their bounding box, since their mean leans to where people live. */
export function extentOf(parts: Extent[]): Extent {
  // Longitudes count from one of the parts, so that an area can lie across the date line.
  const meridian = parts[0].lon;
  const centre: Coordinates = {
    lat: middle(parts.map(({ lat }) => lat)),
    lon: wrapped(meridian + middle(parts.map(({ lon }) => wrapped(lon - meridian)))),
  };
  const reaches = new Float64Array(parts.map((part) => distanceKm(centre, part) + part.radiusKm)).sort();
  return { ...centre, radiusKm: reaches[Math.floor(reaches.length * COVERED_SHARE)] };
}

function middle(values: number[]): number {
  const sorted = new Float64Array(values).sort();
  const outliers = Math.floor(sorted.length * OUTLIER_SHARE);
  return (sorted[outliers] + sorted[sorted.length - 1 - outliers]) / 2;
}

function wrapped(lon: number): number {
  return ((lon + 540) % 360) - 180;
}
