import { checkRange } from "../../core/check.ts";
import { BywayError } from "../../core/errors.ts";
import type { Place } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import type { Gazetteer } from "../../geo/gazetteer/gazetteer.ts";
import { namelessPlace } from "../../geo/identity/extent.ts";
import { groupBy } from "../../math/tally.ts";
import { completePlaces, findPlaces } from "../../recommend/places/lookup.ts";
import type { PlaceIndex } from "../../recommend/places/place-index.ts";
import { ReaderPosition } from "../../recommend/places/reader-position.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { openGeography } from "./geography.ts";

/** A place's name or id, "LAT,LON", or a position. */
export type Where = string | Coordinates;

export interface ResolvedWhere {
  position: ReaderPosition;
  /** The other places that the name can mean, the likeliest first. */
  alternatives: Place[];
}

const MOST_ALTERNATIVES = 5;
const MOST_SPELLINGS = 3;
const LONGEST_QUOTE = 80;
const ANGLE = String.raw`([-+]?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?) ?°? ?`;
const POSITION = new RegExp(`^(?:point:|geo:)?\\(?${ANGLE}([NS])?(?: ?[,;] ?| )${ANGLE}([EW])?\\)?$`, "i");

/** The likeliest place of this name, for a rule or a setting to keep by its id. */
export async function resolvePlace(workspace: Workspace, name: string): Promise<Place> {
  const { placeIndex } = await openGeography(workspace);
  const { place } = resolveWhere(placeIndex, name).position;
  if (placeIndex.gazetteer.byId(place.id)) return place;
  throw new BywayError("not-found", `No place is known at ${place.name}. Add one with \`byway gazetteer add\`.`);
}

/** For a search box: exact matches, and places with stories whose name starts so. Failing both, near spellings. */
export async function searchPlaces(workspace: Workspace, query: string, limit = 10): Promise<Place[]> {
  checkRange("limit", limit);
  const { placeIndex } = await openGeography(workspace);
  const found = new Set([...findPlaces(placeIndex, query.trim()), ...completePlaces(placeIndex, query)]);
  const covered = [...found].sort(
    (a, b) => Math.sign(placeIndex.storiesAbout(b)) - Math.sign(placeIndex.storiesAbout(a)),
  );
  return structuredClone(
    onePerLabel(found.size > 0 ? covered : placeIndex.gazetteer.suggest(query, limit)).slice(0, limit),
  );
}

export function resolveWhere(placeIndex: PlaceIndex, where: Where): ResolvedWhere {
  const { gazetteer } = placeIndex;
  const asked = typeof where === "string" ? (readPosition(where) ?? where.trim()) : where;
  if (typeof asked !== "string") {
    const point = { lat: checkRange("lat", asked?.lat), lon: checkRange("lon", asked?.lon) };
    return {
      position: new ReaderPosition(gazetteer, gazetteer.at(point) ?? namelessPlace(point), point),
      alternatives: [],
    };
  }
  const [place, ...others] = findPlaces(placeIndex, asked);
  if (!place) throw unknownPlace(gazetteer, asked);
  // A district that contains the town of the same name is not offered as an alternative.
  const namesakes = others.filter((other) => other.kind !== "district" || !gazetteer.contains(other, place));
  const alternatives = onePerLabel([place, ...namesakes]).slice(1, 1 + MOST_ALTERNATIVES);
  return { position: new ReaderPosition(gazetteer, place), alternatives };
}

/** Keeps the first of several places with the same label, since a reader could not tell them apart. */
function onePerLabel(places: Place[]): Place[] {
  return [...groupBy(places, ({ label }) => label).values()].map(([first]) => first);
}

function readPosition(text: string): Coordinates | null {
  if (text.length > LONGEST_QUOTE) return null;
  const match = POSITION.exec(text.normalize("NFKC").replaceAll("−", "-").replace(/\s+/g, " ").trim());
  if (!match) return null;
  const [, lat, northOrSouth = "", lon, eastOrWest = ""] = match;
  const signed = (angle: string, side: string) => (/[SW]/i.test(side) ? -Math.abs(Number(angle)) : Number(angle));
  return { lat: signed(lat, northOrSouth), lon: signed(lon, eastOrWest) };
}

function unknownPlace(gazetteer: Gazetteer, name: string): BywayError {
  if (!/\p{L}{2}/u.test(name)) {
    return new BywayError(
      "usage",
      "Give a place's name, or its latitude and longitude in degrees, such as -6.91,107.61.",
    );
  }
  const near = onePerLabel(gazetteer.suggest(name))
    .slice(0, MOST_SPELLINGS)
    .map(({ label }) => `"${label}"`);
  const next =
    near.length > 0
      ? `Did you mean ${near.join(" or ")}?`
      : "Try a larger place near it, or LAT,LON. You can add it with `byway gazetteer add`.";
  return new BywayError("not-found", `There is no place "${name.slice(0, LONGEST_QUOTE)}". ${next}`);
}
