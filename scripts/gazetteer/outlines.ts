import { geoArea, geoBounds, geoCentroid, geoContains, geoDistance, geoInterpolate } from "d3-geo";
import type { MultiPolygon, Polygon, Position } from "geojson";
import { mean } from "simple-statistics";
import { feature } from "topojson-client";
import type { GeometryCollection, Topology } from "topojson-specification";
import { EARTH_RADIUS_KM, RADIANS_PER_DEGREE } from "../../src/geo/distance.ts";
import { landCell } from "../../src/geo/gazetteer/columns.ts";
import { TRAIT } from "../../src/geo/gazetteer/place-entry.ts";
import type { GazetteerBuilder, RawPlace } from "./builder.ts";
import { sourceText } from "./sources.ts";
import { treeOf } from "./towns.ts";

/** Where one piece has this share of the land, the others (Alaska, Svalbard) do not move a country's centre. */
const MAINLAND_SHARE = 0.75;
const SHORE_KM = 6;
const KM_PER_DEGREE = EARTH_RADIUS_KM * RADIANS_PER_DEGREE;

/** Countries have outlines (Natural Earth), which place them better than their towns do. */
export function measureCountries(builder: GazetteerBuilder): void {
  for (const [country, pieces] of countryOutlines(builder, "50m")) {
    if (country.kind !== "country") continue;
    const whole: MultiPolygon = { type: "MultiPolygon", coordinates: pieces.map((piece) => piece.coordinates) };
    const area = geoArea(whole);
    const mainland = pieces.find((piece) => geoArea(piece) >= MAINLAND_SHARE * area);
    const centre = geoCentroid(mainland ?? whole);
    const border = (mainland ? [mainland] : pieces).flatMap((piece) => piece.coordinates[0]);
    const meanReach = mean(border.map(([lon, lat]) => geoDistance(centre, [lon, lat])));
    [country.lon, country.lat] = centre;
    country.radiusKm = Math.max(meanReach, Math.sqrt(geoArea(mainland ?? whole) / Math.PI)) * EARTH_RADIUS_KM;
  }
  for (const country of builder.byId.values()) {
    if (country.kind === "country" && country.radiusKm === 0) builder.remove(country);
  }
}

/** The country at the centre of each `landCell`. */
export function landCells(builder: GazetteerBuilder): Map<number, RawPlace> {
  const cells = new Map<number, RawPlace>();
  for (const [country, pieces] of countryOutlines(builder, "110m")) {
    for (const piece of pieces) {
      const [[west, south], [east, north]] = geoBounds(piece);
      for (let lat = Math.floor(south) + 0.5; lat < north; lat++) {
        for (let lon = Math.floor(west) + 0.5; lon < (east < west ? east + 360 : east); lon++) {
          if (geoContains(piece, [lon, lat])) cells.set(landCell(lat, lon), country);
        }
      }
    }
  }
  return cells;
}

export function markCoastalTowns(builder: GazetteerBuilder): void {
  const towns = [...builder.byId.values()].filter(({ kind }) => kind === "city");
  const tree = treeOf(towns);
  const rings = outlines("land", "50m").flatMap(({ pieces }) => pieces.flatMap((piece) => piece.coordinates));
  for (const [lon, lat] of rings.flatMap(pointsAlong)) {
    const high = SHORE_KM / KM_PER_DEGREE;
    const wide = high / Math.cos(lat * RADIANS_PER_DEGREE);
    for (const index of tree.range(lon - wide, lat - high, lon + wide, lat + high)) towns[index].traits |= TRAIT.coast;
  }
}

function pointsAlong(ring: Position[]): Position[] {
  return ring.slice(1).flatMap(([lon, lat], index) => {
    const from: [number, number] = [ring[index][0], ring[index][1]];
    const steps = Math.ceil((geoDistance(from, [lon, lat]) * EARTH_RADIUS_KM) / SHORE_KM);
    const along = geoInterpolate(from, [lon, lat]);
    return Array.from({ length: steps }, (_, step) => along(step / steps));
  });
}

function countryOutlines(builder: GazetteerBuilder, scale: string): Map<RawPlace, Polygon[]> {
  const countries = new Map<RawPlace, Polygon[]>();
  for (const { id, pieces } of outlines("countries", scale)) {
    // Outlines carry ISO's numeric codes, which a locale turns into letters. Disputed lands have none.
    const code = id === undefined ? "" : new Intl.Locale(`und-${id}`).region;
    const country = builder.byId.get(code === "AQ" ? "continent:AN" : `country:${code}`);
    if (country) countries.set(country, [...(countries.get(country) ?? []), ...pieces]);
  }
  return countries;
}

function outlines(layer: "countries" | "land", scale: string): { id?: string | number; pieces: Polygon[] }[] {
  const topology: Topology<Record<string, GeometryCollection>> = JSON.parse(
    sourceText(`world-atlas/${layer}-${scale}.json`),
  );
  return feature(topology, topology.objects[layer]).features.map(({ id, geometry }) => {
    const shape = geometry as Polygon | MultiPolygon;
    const polygons = shape.type === "Polygon" ? [shape.coordinates] : shape.coordinates;
    return { id, pieces: polygons.map((coordinates): Polygon => ({ type: "Polygon", coordinates })) };
  });
}
