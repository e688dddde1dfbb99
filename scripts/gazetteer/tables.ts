import { LANDFORMS } from "../../src/core/place.ts";
import { LANDMARK_ROLES, ROLES } from "../../src/geo/gazetteer/place-entry.ts";
import { areaId, type GazetteerBuilder, lineage, type RawPlace } from "./builder.ts";
import { tableRows } from "./sources.ts";

const AREA_PROMINENCE = 6.3;
/** From this radius, an area that is no landform counts as a region. */
const REGION_KM = 50;
/** What is assumed of a district with no known town. */
const RURAL = { radiusKm: 20, prominence: 4.3 };

/** Adds the areas and landforms of areas.tsv. */
export function addAreas(builder: GazetteerBuilder): void {
  for (const [names, type, position, holder, parts = ""] of tableRows("areas.tsv")) {
    const [name, ...others] = names.split("|");
    const [lat, lon, radiusKm] = position.split(" ").map(Number);
    const landform = LANDFORMS.find((known) => known === type) ?? null;
    const members = parts === "" ? [] : parts.split(",").map((part) => lookUp(builder, part, holder));
    const area = builder.add({
      id: areaId(name),
      name,
      kind: members.length > 0 || (landform === null && radiusKm >= REGION_KM) ? "region" : "feature",
      parent: holder === "-" ? null : lookUp(builder, holder),
      population: members.reduce((sum, member) => sum + member.population, 0),
      prominence: AREA_PROMINENCE,
      ...{ lat, lon, radiusKm, landform, members },
    });
    for (const other of others) addName(builder, area, other);
  }
}

/** Adds the districts of districts.tsv. */
export function addDistricts(builder: GazetteerBuilder): void {
  for (const [names, position, region, id] of tableRows("districts.tsv")) {
    const [name, ...others] = names.split("|");
    const [lat, lon] = position.split(" ").map(Number);
    const parent = lookUp(builder, region);
    const district = builder.add({ id: id ?? areaId(name), name, kind: "district", lat, lon, parent, ...RURAL });
    for (const other of others) addName(builder, district, other);
  }
}

/** Adds the landmarks of landmarks.tsv, each under its town. */
export function addLandmarks(builder: GazetteerBuilder): void {
  for (const [reference, cell, names] of tableRows("landmarks.tsv")) {
    const role = LANDMARK_ROLES.find((known) => known === cell);
    if (!role) throw new Error(`The landmarks of ${reference} have an unknown role.`);
    for (const name of names.split("|")) builder.name(lookUp(builder, reference), name, role);
  }
}

/** Adds the abbreviations, demonyms and foreign names of names.tsv and translations.tsv. */
export function addNames(builder: GazetteerBuilder): void {
  for (const [reference, names, boost = 0] of [...tableRows("names.tsv"), ...tableRows("translations.tsv")]) {
    const place = lookUp(builder, reference);
    for (const name of names.split("|")) addName(builder, place, name);
    place.prominence += Number(boost);
  }
  for (const state of builder.byId.values()) {
    if (state.id.startsWith("region:US.")) builder.name(state, state.id.slice(-2), "code");
  }
}

/** "Bavaria", "de:Bayern", "de,id:Bayern" or "demonym:Bavarian". With a star in front it becomes the place's own name. */
function addName(builder: GazetteerBuilder, place: RawPlace, entry: string): void {
  const [text, prefixes = "name"] = entry.replace(/^\*/, "").split(":").reverse();
  if (entry.startsWith("*")) place.name = text;
  for (const prefix of prefixes.split(",")) {
    const role = ROLES.find((known) => known.startsWith(prefix) && (prefix.length > 2 || known === prefix));
    if (!role) throw new Error(`The name ${entry} has an unknown role.`);
    builder.name(place, text, role);
    if (role === "demonym" && /(an|i|er|ot|ite)$/.test(text)) builder.name(place, `${text}s`, role);
  }
}

/** "FR" is a country, "FR/Brittany" the largest place of that name in it, "FR>Paris" a town, and "Europe" any area. An id will do too. */
function lookUp(builder: GazetteerBuilder, reference: string, defaultCountry = ""): RawPlace {
  if (reference.includes(":")) return builder.byId.get(reference) ?? unknown(reference);
  if (/^[A-Z]{2}$/.test(reference)) return builder.byId.get(`country:${reference}`) ?? unknown(reference);
  const [, code = /^[A-Z]{2}\b/.exec(defaultCountry)?.[0], mark, name] =
    /^(?:([A-Z]{2})([/>]))?(.+)$/.exec(reference) ?? [];
  const fits = (draft: RawPlace) => !code || lineage(draft).some(({ id }) => id === `country:${code}`);
  const namesakes = [...builder.named(name), ...builder.named(name, ["alternate"])].filter(fits);
  const kinds = mark === ">" ? ["city"] : ["continent", "region", "district", "feature", "city"];
  return kinds.flatMap((kind) => namesakes.filter((draft) => draft.kind === kind))[0] ?? unknown(reference);
}

function unknown(reference: string): never {
  throw new Error(`The tables refer to ${reference}, which the sources do not have.`);
}
