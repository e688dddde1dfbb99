import type { Place } from "../../core/place.ts";
import { RADIANS_PER_DEGREE } from "../distance.ts";

/** The languages, besides English, in which the gazetteer knows the names of countries and well-known areas. */
export const NAME_LANGUAGES = ["de", "es", "fr", "id", "ja", "zh", "ru", "uk", "el", "tr", "ar", "ko"] as const;

/** The names of things in a place, which show where a story is set. They are not names of the place itself. */
export const LANDMARK_ROLES = [
  /** A sight or a venue that is known everywhere: the Louvre. */
  "landmark",
  /** One whose name is sure only in its own country: Stanley Park. */
  "local-landmark",
  /** A university, a hospital or a police force, which is as often a speaker as a scene. */
  "institution",
] as const;

/** How a name stands for a place. A language code marks a name that is used in that language only. */
export const ROLES = [
  "name",
  /** The name without its generic part: "Cook" for Cook County. */
  "short",
  /** One of GeoNames' alternate names, which come in every language and from every century. */
  "alternate",
  "demonym",
  /** Written in capitals or with a full stop: "UK", "Calif.". */
  "abbreviation",
  /** Means the place only after another place: "Austin, TX". */
  "code",
  ...NAME_LANGUAGES,
  /** Means the country only in its own press: "the Kingdom". */
  "domestic",
  ...LANDMARK_ROLES,
] as const;
export type NameRole = (typeof ROLES)[number];

/** Flags for what else a word can be. `proper` is any other capitalised noun, such as Ramadan. */
export const WORD = {
  common: 1,
  frequent: 2,
  givenName: 4,
  surname: 8,
  organisation: 16,
  proper: 32,
} as const;

/** Flags for a place's surroundings. `unlocated` is for a landform of which only the area that holds it is known. */
export const TRAIT = { coast: 1, highland: 2, unlocated: 4 } as const;

/** A place with what the gazetteer and the geoparser need to know about it. */
export interface PlaceEntry {
  place: Place;
  /** Smallest first. */
  parents: PlaceEntry[];
  /** The parts of an area that is nobody's parent, such as the Middle East. */
  members: PlaceEntry[];
  population: number;
  /** How readily the name brings this place to mind, on the scale of log10(population). */
  prominence: number;
  traits: number;
  /** The first-level region that it is or lies in. */
  region: PlaceEntry | null;
  /** Its position on the unit sphere, for distances without trigonometry. */
  x: number;
  y: number;
  z: number;
}

/** One meaning of a name. */
export interface Sense {
  entry: PlaceEntry;
  role: NameRole;
}

export function isLandmark({ role }: Pick<Sense, "role">): boolean {
  return LANDMARK_ROLES.some((known) => known === role);
}

type EntryFacts = Pick<PlaceEntry, "members" | "population" | "prominence" | "traits">;

const lineages = new WeakMap<PlaceEntry, PlaceEntry[]>();

export function createEntry(
  bare: Omit<Place, "label" | "country">,
  parent: PlaceEntry | null,
  facts: EntryFacts,
): PlaceEntry {
  const parents = parent ? lineageOf(parent) : [];
  const country = bare.kind === "country" ? bare.id.slice("country:".length) : (parent?.place.country ?? null);
  const lat = bare.lat * RADIANS_PER_DEGREE;
  const lon = bare.lon * RADIANS_PER_DEGREE;
  const { id, name, kind, geonameId, radiusKm, landform } = bare;
  const place: Place = {
    id,
    name,
    label: labelOf(name, parents),
    kind,
    lat: bare.lat,
    lon: bare.lon,
    country,
    radiusKm,
    landform,
  };
  if (geonameId) place.geonameId = geonameId;
  const entry: PlaceEntry = {
    place,
    parents,
    members: facts.members,
    population: facts.population,
    prominence: facts.prominence,
    traits: facts.traits,
    region: parent?.region ?? null,
    x: Math.cos(lat) * Math.cos(lon),
    y: Math.cos(lat) * Math.sin(lon),
    z: Math.sin(lat),
  };
  if (id.startsWith("region:")) entry.region = entry;
  return entry;
}

/** Whether `entry` is `area` or lies in it. */
export function holds(area: PlaceEntry, entry: PlaceEntry): boolean {
  // Parents run from smallest to largest, so `area` can only be at one index, counted from the end.
  const position = entry.parents.length - area.parents.length - 1;
  if (area === entry || (position >= 0 && entry.parents[position] === area)) return true;
  for (const member of area.members) if (holds(member, entry)) return true;
  return false;
}

/** The towns of a district share one list of parents. */
function lineageOf(entry: PlaceEntry): PlaceEntry[] {
  const lineage = lineages.get(entry) ?? [entry, ...entry.parents];
  lineages.set(entry, lineage);
  return lineage;
}

function labelOf(name: string, parents: PlaceEntry[]): string {
  const area = parents.find(({ place }) => place.kind !== "district" && place.kind !== "continent")?.place;
  if (area === undefined) return name;
  return area.name === name ? area.label : `${name}, ${area.label}`;
}
