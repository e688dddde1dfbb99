import { readFileSync } from "node:fs";
import type { Place } from "../../src/core/place.ts";
import type { Coordinates } from "../../src/core/record.ts";
import { distanceKm } from "../../src/geo/distance.ts";
import type { Gazetteer } from "../../src/geo/gazetteer/gazetteer.ts";

export interface Labels {
  id: string;
  /** False for a story that is about no place. */
  hasPlace: boolean;
  /** The answers that count as its main place. Empty if the gazetteer lacks them all. */
  main: Place[];
  /** Other towns that it is about. */
  also: Place[];
}

/** How far a rater's position for a named place may be off. */
const SLACK_KM = 60;
/** How near a place of another name must be to count as the one that the rater meant. */
const SAME_SPOT_KM = 10;
/** A town with this share of a small area's people is the same answer as the area. */
const FILLING = 0.7;

/** Reads a rater's file. A place is written `name|kind|country|latitude|longitude`, and places are parted by `;`. */
export function readLabels(gazetteer: Gazetteer, file: string | URL): Labels[] {
  const rows = readFileSync(file, "utf8").trim().split(/\r?\n/).slice(1);
  return rows.map((row) => {
    const [id, main, also = ""] = row.split(",");
    const placesIn = (cell: string) =>
      cell.split(";").flatMap((label) => (label.includes("|") ? placesFor(gazetteer, label) : []));
    return { id, hasPlace: main !== "none", main: placesIn(main), also: placesIn(also) };
  });
}

/** A town and the district of the same name count as one answer, and so do a city and the region that it fills. */
function placesFor(gazetteer: Gazetteer, label: string): Place[] {
  const [name, kind, country, lat, lon] = label.split("|");
  const point = { lat: Number(lat), lon: Number(lon) };
  if (kind === "country") return [gazetteer.byId(`country:${country}`) ?? []].flat();
  const bare = name.replace(/ (?:Regency|Governorate|Province|Region|District|County|City|Islands?)$/, "");
  const named = [name, bare]
    .flatMap((one) => gazetteer.find(one))
    .filter((place) =>
      kind === "region" || kind === "area"
        ? (place.country ?? "") === country
        : distanceKm(place, point) <= SLACK_KM + place.radiusKm,
    );
  const town = gazetteer.at(point);
  const around = town ? gazetteer.parents(town) : [];
  if (kind === "area") return named;
  if (kind === "region") {
    const regions = named.filter((place) => place.kind !== "city" || place.radiusKm >= SLACK_KM / 4);
    return regions.length > 0 ? regions : around.filter((place) => place.kind === "region");
  }
  const local = named.filter((place) => place.kind !== "region" || place.radiusKm <= SLACK_KM / 2);
  // Raters spell names in their own way, so the position decides where no name fits.
  const found = local.length > 0 ? local : placesAt(gazetteer, point, country);
  const isIn = town !== null && distanceKm(town, point) <= SAME_SPOT_KM + town.radiusKm;
  const district = isIn && (kind === "district" || local.length === 0) ? around.filter(isDistrict) : [];
  const filled = found.flatMap((place) =>
    gazetteer
      .parents(place)
      .filter(
        (area) =>
          place.kind === "city" &&
          area.kind !== "country" &&
          area.radiusKm <= SLACK_KM / 2 &&
          gazetteer.population(place) >= FILLING * gazetteer.population(area),
      ),
  );
  return [...new Set([...found, ...filled, ...(found.some(isDistrict) ? [] : district)])];
}

/** The town at a point, and any district that is known only by its seat there. */
function placesAt(gazetteer: Gazetteer, point: Coordinates, code: string): Place[] {
  const country = gazetteer.byId(`country:${code}`);
  const seats = (country ? gazetteer.within(country, "district") : []).filter((one) => gazetteer.population(one) === 0);
  const town = gazetteer.at(point);
  return [
    ...(town?.kind === "city" && distanceKm(town, point) <= SAME_SPOT_KM + town.radiusKm ? [town] : []),
    ...seats.filter((seat) => distanceKm(seat, point) <= SAME_SPOT_KM),
  ];
}

function isDistrict({ kind }: Place): boolean {
  return kind === "district";
}

/** Raters were told that a quarter counts as its town. */
export function isAmong(gazetteer: Gazetteer, labels: Place[], answer: Place): boolean {
  return labels.some((label) => label.id === answer.id || (label.kind === "city" && gazetteer.contains(label, answer)));
}
