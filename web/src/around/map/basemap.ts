import { geoArea, geoMercator, geoPath } from "d3-geo";
import type { Geometry, Polygon } from "geojson";
import { feature } from "topojson-client";
import type { GeometryCollection, Topology } from "topojson-specification";
import fine from "world-atlas/countries-10m.json?url";
import medium from "world-atlas/countries-50m.json?url";
import coarse from "world-atlas/countries-110m.json?url";
import type { Coordinates } from "../../../../src/core/record.ts";

export type Point = [x: number, y: number];
export type Bounds = [topLeft: Point, bottomRight: Point];

/** The world is projected once, onto a square of this side. Zooming only scales the square. */
export const WORLD = 1024;
/** Mercator's square ends here. */
export const TOP_LATITUDE = 85;

// With no resampling, a border along a parallel stays straight.
const projection = geoMercator()
  .scale(WORLD / (2 * Math.PI))
  .translate([WORLD / 2, WORLD / 2])
  .precision(0);
const path = geoPath(projection).digits(4);

export function project({ lat, lon }: Coordinates): Point {
  return projection([lon, Math.max(-TOP_LATITUDE, Math.min(TOP_LATITUDE, lat))]) ?? [0, 0];
}

export function unproject(point: Point): Coordinates {
  const [lon, lat] = projection.invert?.(point) ?? [0, 0];
  return { lat, lon };
}

/** One piece of a country. Projecting is slow, so all but its box waits until it comes into view. */
class Land {
  readonly box: Bounds;
  /** Of its box, in square degrees. */
  readonly size: number;
  readonly #polygon: Polygon;
  #outline?: string;
  #measure?: { centre: Point; area: number };

  constructor(polygon: Polygon) {
    const [lons, lats] = [0, 1].map((axis) => polygon.coordinates[0].map((corner) => corner[axis]));
    const [west, east, south, north] = [Math.min(...lons), Math.max(...lons), Math.min(...lats), Math.max(...lats)];
    this.#polygon = polygon;
    this.box = [project({ lat: north, lon: west }), project({ lat: south, lon: east })];
    this.size = (east - west) * (north - south);
  }

  get outline(): string {
    // A few atolls are wound the wrong way round, and so would cover the rest of the globe.
    this.#outline ??= (geoArea(this.#polygon) < 2 * Math.PI && path(this.#polygon)) || "";
    return this.#outline;
  }

  get measure() {
    this.#measure ??= { centre: path.centroid(this.#polygon), area: this.outline ? path.area(this.#polygon) : 0 };
    return this.#measure;
  }
}

export interface Basemap {
  lands: Land[];
  countries: { name: string; mainland: Land }[];
}

/** Natural Earth's outlines at the scale that suits a zoom. The finer ones are only fetched by those who zoom in. */
export function basemapFor(zoom: number): string {
  if (zoom < 3) return coarse;
  return zoom < 24 ? medium : fine;
}

const basemaps = new Map<string, Promise<Basemap>>();

export function loadBasemap(url: string): Promise<Basemap> {
  const basemap = basemaps.get(url) ?? fetch(url).then(async (response) => toBasemap(await response.json()));
  basemaps.set(url, basemap);
  basemap.catch(() => basemaps.delete(url));
  return basemap;
}

function toBasemap(topology: Topology<{ countries: GeometryCollection<{ name: string }> }>): Basemap {
  const basemap: Basemap = { lands: [], countries: [] };
  for (const { geometry, properties } of feature(topology, topology.objects.countries).features) {
    const lands = polygonsOf(geometry).map((polygon) => new Land(polygon));
    const [mainland] = lands.toSorted((first, second) => second.size - first.size);
    basemap.lands.push(...lands);
    if (mainland) basemap.countries.push({ name: properties.name, mainland });
  }
  return basemap;
}

function polygonsOf(geometry: Geometry | null): Polygon[] {
  if (geometry?.type === "MultiPolygon")
    return geometry.coordinates.map((coordinates) => ({ type: "Polygon", coordinates }));
  return geometry?.type === "Polygon" ? [geometry] : [];
}
