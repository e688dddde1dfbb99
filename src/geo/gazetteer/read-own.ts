import { type ExtraPlace, LANDFORMS, type PlaceKind } from "../../core/place.ts";
import type { Listener } from "../../core/progress.ts";
import { AXES, decimal, readDegrees } from "../../ingest/degrees.ts";
import { nameKey, plainName } from "./name-key.ts";
import { type OwnRow, ownRows, rowError } from "./own-table.ts";

const KINDS: [words: RegExp, kind: PlaceKind, radiusKm: number][] = [
  [/^(?:|city|town|village|hamlet|suburb|quarter|neighbou?rhood)$/, "city", 1],
  [/^(?:district|county|borough)$/, "district", 15],
  [/^(?:region|province|state)$/, "region", 50],
];
const FEATURE_RADIUS_KM = 1;
const LARGEST_RADIUS_KM = 5000;
const LONGEST_NAME = 100;

/** A table with `name`, `lat` and `lon`, and perhaps `kind`, `aliases` and `radius_km`. One bad row refuses it all. */
export async function readOwnPlaces(text: string, { onWarning }: Listener): Promise<ExtraPlace[]> {
  const places = new Map<string, ExtraPlace>();
  for await (const row of ownRows(text)) {
    const place = placeOf(row);
    const twin = places.get(place.id);
    if (twin)
      onWarning?.(`Line ${row.line} lists ${place.name} again at nearly the same position. The two count as one.`);
    places.set(place.id, twin ? { ...twin, aliases: [...twin.aliases, ...place.aliases] } : place);
  }
  return [...places.values()];
}

function placeOf(row: OwnRow): ExtraPlace {
  const name = row.name.normalize();
  const aliases = row.aliases
    .normalize()
    .split(/ ?[|;,] ?/)
    .filter((alias) => nameKey(alias) !== "");
  if (nameKey(name) === "") throw rowError(row.line, "has no name. Give it one, or delete the row");
  if ([name, ...aliases].some(({ length }) => length > LONGEST_NAME)) {
    throw rowError(row.line, `has a name past the limit of ${LONGEST_NAME} characters. Shorten it`);
  }
  const lat = degrees(row, "lat");
  const lon = degrees(row, "lon");
  const type = nameKey(row.kind);
  const [, kind, usualRadius] = KINDS.find(([words]) => words.test(type)) ?? [null, "feature", FEATURE_RADIUS_KM];
  // The id includes the rounded position. That tells namesakes apart, and survives small corrections.
  const id = `own:${plainName(name).replaceAll(" ", "-")}@${Math.round(lat * 10) / 10},${Math.round(lon * 10) / 10}`;
  const landform = LANDFORMS.find((known) => known === (type === "beach" ? "coast" : type));
  return { id, name, kind, lat, lon, aliases, radiusKm: radiusOf(row) ?? usualRadius, landform };
}

function degrees(row: OwnRow, axis: keyof typeof AXES): number {
  const value = readDegrees(row[axis], axis);
  if (value !== null) return value;
  const advice = `Write degrees from -${AXES[axis].most} to ${AXES[axis].most}, and check that lat and lon are not swapped`;
  throw rowError(row.line, `has "${row[axis].slice(0, 40)}" for ${axis}. ${advice}`);
}

function radiusOf({ radius, line }: OwnRow): number | undefined {
  if (/^(?:|-|n\/?a|null|none)$/i.test(radius)) return undefined;
  const km = decimal(radius.normalize("NFKC").replace(/ ?km$/i, ""));
  if (km > 0 && km <= LARGEST_RADIUS_KM) return km;
  throw rowError(
    line,
    `has "${radius.slice(0, 40)}" for the radius. Write kilometres, above 0 and up to ${LARGEST_RADIUS_KM}`,
  );
}
