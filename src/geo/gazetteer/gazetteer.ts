import type { ExtraPlace, Landform, Place, PlaceKind } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import { distanceKm, gapKm } from "../distance.ts";
import { Extras } from "./extras.ts";
import { holds, isLandmark, type PlaceEntry, type Sense, TRAIT } from "./place-entry.ts";
import { findEntries, suggestEntries } from "./search.ts";
import { placeAt } from "./towns.ts";
import { World } from "./world.ts";

/** Landforms that a disc describes too badly to say what is near them, unless they are small. */
const SPRAWLING: ReadonlySet<Landform | null> = new Set(["river", "sea", "coast", "mountain", "lake"]);
const SMALL_KM = 160;

let world: Promise<World> | undefined;

/** The built-in places are read once for each thread. */
export async function loadGazetteer(extras: readonly ExtraPlace[] = []): Promise<Gazetteer> {
  world ??= World.load();
  return new Gazetteer(await world, extras);
}

export class Gazetteer {
  readonly #world: World;
  readonly #extras: Extras;
  readonly #entries = new WeakMap<Place, PlaceEntry>();

  constructor(world: World, extras: readonly ExtraPlace[]) {
    this.#world = world;
    this.#extras = new Extras(world, extras);
  }

  byId(id: string): Place | null {
    return this.entry(id)?.place ?? null;
  }

  /** The places that a name such as "Paris" or "Paris, Texas" can mean, the likeliest first. */
  find(query: string): Place[] {
    return placesOf(findEntries(this, query));
  }

  /** Places with a name that is spelt nearly like this one. */
  suggest(query: string, limit = 5): Place[] {
    return placesOf(suggestEntries(this, query).slice(0, limit));
  }

  /** Its own name first. */
  names({ id }: Place): string[] {
    return [...new Set([...this.#world.names(id), ...this.#extras.names(id)])];
  }

  /** Smallest first. */
  parents({ id }: Place): Place[] {
    return placesOf(this.entry(id)?.parents ?? []);
  }

  /** A place contains itself. */
  contains(area: Place, place: Place): boolean {
    const [outer, inner] = [this.#entryOf(area), this.#entryOf(place)];
    return outer && inner ? holds(outer, inner) : area.id === place.id;
  }

  /** Cached, since a search by id is too slow to repeat for every place that has stories. */
  #entryOf(place: Place): PlaceEntry | null {
    const entry = this.#entries.get(place) ?? this.entry(place.id);
    if (entry) this.#entries.set(place, entry);
    return entry;
  }

  /** For an area, the people in the towns that the gazetteer knows there. 0 if unknown. */
  population({ id }: Place): number {
    return this.entry(id)?.population ?? 0;
  }

  /** The town at or near a point, the country where no town is near, or null on the open sea. */
  at(point: Coordinates): Place | null {
    return (placeAt(point, [this.#world, this.#extras]) ?? this.#world.countryAt(point))?.place ?? null;
  }

  /** The places of one kind in an area, the most populous first. */
  within(area: Place, kind: PlaceKind, limit = Number.POSITIVE_INFINITY): Place[] {
    const top = this.entry(area.id);
    if (top === null) return [];
    const extra = this.#extras.entries.filter((entry) => entry.place.kind === kind && holds(top, entry));
    const entries = [...this.#world.below(withMembers(top), kind, limit + 1), ...extra].filter(
      (entry) => entry !== top,
    );
    return placesOf(entries.sort((a, b) => b.population - a.population).slice(0, limit));
  }

  /** Named landforms that reach to within `km` of a point, the nearest first. */
  landformsNear(point: Coordinates, km = 25): Place[] {
    const isNear = ({ place, traits, members }: PlaceEntry) => {
      if (place.landform === null || traits & TRAIT.unlocated || gapKm(point, place) > km) return false;
      const here = members.length > 0 ? this.at(point) : null;
      return here ? this.contains(place, here) : !SPRAWLING.has(place.landform) || place.radiusKm <= SMALL_KM;
    };
    const near = [...this.#world.landforms(), ...this.#extras.entries].filter(isNear);
    return placesOf(near).sort((a, b) => distanceKm(point, a) - distanceKm(point, b));
  }

  /** The kinds of landscape at a place: its own, and for a small place those around it. */
  terrain(place: Place): Landform[] {
    const traits = this.entry(place.id)?.traits ?? 0;
    const isSmall = place.kind === "city" || place.radiusKm <= SMALL_KM / 2;
    const landforms: (Landform | null)[] = [
      place.landform,
      traits & TRAIT.coast ? "coast" : null,
      traits & TRAIT.highland ? "mountain" : null,
      ...(isSmall ? this.landformsNear(place).map(({ landform }) => landform) : []),
    ];
    return [...new Set(landforms.filter((landform) => landform !== null))];
  }

  // The rest is for the geoparser and the search, and takes keys made by `nameKey`.

  entry(id: string): PlaceEntry | null {
    return this.#extras.byId(id) ?? this.#world.byId(id);
  }

  senses(key: string): Sense[] {
    return this.#extras.senses(key).concat(this.#world.senses(key).filter((sense) => !isLandmark(sense)));
  }

  /** The places that have a landmark of this name. */
  landmarks(key: string): Sense[] {
    return this.#world.senses(key).filter(isLandmark);
  }

  keysNear(key: string, typos: number): string[] {
    return [...this.#extras.spellings.near(key, typos), ...this.#world.spellings.near(key, typos)];
  }

  /** The words that can come next in a longer name, be it of a place or of a well-known organisation. */
  nextWords(key: string): string[] {
    const longer = [...this.#world.longerKeys(key), ...this.#extras.longerKeys(key)];
    return longer.map((whole) => whole.slice(key.length + 1).split(" ", 1)[0]);
  }

  /** What else the word can be, as `WORD` flags. */
  wordFlags(key: string): number {
    return this.#world.wordFlags(key);
  }
}

function placesOf(entries: PlaceEntry[]): Place[] {
  return entries.map(({ place }) => place);
}

function withMembers(area: PlaceEntry): PlaceEntry[] {
  return [area, ...area.members.flatMap(withMembers)];
}
