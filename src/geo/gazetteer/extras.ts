import { around } from "geokdbush";
import type KDBush from "kdbush";
import type { ExtraPlace } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import { append } from "../../math/tally.ts";
import { distanceKm } from "../distance.ts";
import { treeOf } from "../tree.ts";
import { nameKey } from "./name-key.ts";
import { createEntry, type PlaceEntry, type Sense } from "./place-entry.ts";
import { Spellings } from "./spellings.ts";
import { placeAt, townRadiusKm } from "./towns.ts";
import type { World } from "./world.ts";

/** Whoever lists a place of their own expects it to be found, so it counts as much as a large city. */
const OWN_PROMINENCE = 7.5;
const SMALLEST_POPULATION = 100;

/** The user's places, on top of the world's. */
export class Extras {
  readonly entries: PlaceEntry[] = [];
  readonly spellings: Spellings;
  readonly #world: World;
  readonly #byId = new Map<string, PlaceEntry>();
  readonly #names = new Map<string, string[]>();
  readonly #senses = new Map<string, Sense[]>();
  readonly #longerKeys = new Map<string, string[]>();
  readonly #towns: PlaceEntry[];
  readonly #townTree: KDBush;

  constructor(world: World, places: readonly ExtraPlace[]) {
    this.#world = world;
    // Larger places come first, since a town may name a new district as its parent.
    const depth = ({ kind }: ExtraPlace) => (kind === "region" ? 0 : kind === "district" ? 1 : 2);
    for (const place of places.toSorted((a, b) => depth(a) - depth(b))) this.#add(place);
    this.#towns = this.entries.filter(({ place }) => place.kind === "city");
    this.#townTree = treeOf(this.#towns.map(({ place }) => place));
    this.spellings = new Spellings([...this.#senses.keys()]);
  }

  byId(id: string): PlaceEntry | null {
    return this.#byId.get(id) ?? null;
  }

  names(id: string): string[] {
    return this.#names.get(id) ?? [];
  }

  senses(key: string): Sense[] {
    return this.#senses.get(key) ?? [];
  }

  longerKeys(key: string): string[] {
    return this.#longerKeys.get(key) ?? [];
  }

  townsAround({ lat, lon }: Coordinates, count: number, maxKm: number): PlaceEntry[] {
    if (this.#towns.length === 0) return [];
    return around(this.#townTree, lon, lat, count, maxKm).map((index) => this.#towns[index]);
  }

  #add(extra: ExtraPlace): void {
    const entry = this.#world.byId(extra.id) ?? this.byId(extra.id) ?? this.#create(extra);
    const names = [extra.name, ...extra.aliases];
    this.#names.set(extra.id, [...this.names(extra.id), ...names]);
    for (const [index, key] of [...new Set(names.map(nameKey))].entries()) {
      const role = index > 0 && extra.geonameId !== undefined ? "alternate" : "name";
      append(this.#senses, key, { entry, role });
      for (const space of key.matchAll(/ /g)) append(this.#longerKeys, key.slice(0, space.index), key);
    }
  }

  #create(extra: ExtraPlace): PlaceEntry {
    const { id, name, kind, lat, lon, geonameId, population = 0, landform = null } = extra;
    const radiusKm = extra.radiusKm ?? townRadiusKm(population);
    const place = { id, name, kind, lat, lon, geonameId, radiusKm, landform };
    const prominence = geonameId === undefined ? OWN_PROMINENCE : Math.log10(population + SMALLEST_POPULATION);
    const entry = createEntry(place, this.#parentOf(extra), { members: [], population, prominence, traits: 0 });
    this.#byId.set(id, entry);
    this.entries.push(entry);
    return entry;
  }

  #parentOf(extra: ExtraPlace): PlaceEntry | null {
    for (const id of extra.within ?? []) {
      const parent = this.#world.byId(id) ?? this.byId(id);
      if (parent) return parent;
    }
    const here = placeAt(extra, [this.#world]) ?? this.#world.countryAt(extra);
    if (here === null) return null;
    const canHold = ({ place }: PlaceEntry) => {
      if (place.kind === "city") {
        return extra.kind !== "region" && distanceKm(extra, place) + (extra.radiusKm ?? 0) <= place.radiusKm;
      }
      return extra.kind === "region" ? place.kind === "country" : place.kind !== extra.kind;
    };
    return [here, ...here.parents].find(canHold) ?? null;
  }
}
