import { readFile } from "node:fs/promises";
import { around } from "geokdbush";
import KDBush from "kdbush";
import { BywayError } from "../../core/errors.ts";
import { packageFile } from "../../core/package.ts";
import { LANDFORMS, PLACE_KINDS, type PlaceKind } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import { type Columns, decodeColumns, GAZETTEER_FILE, landCell, NAME_SEPARATOR, UNITS_PER_DEGREE } from "./columns.ts";
import { createEntry, type PlaceEntry, ROLES, type Sense } from "./place-entry.ts";
import { Spellings } from "./spellings.ts";
import { Strings } from "./strings.ts";

/** The places that ship with Byway. A row becomes an object when it is first asked for. */
export class World {
  readonly spellings: Spellings;
  readonly #keys: Strings;
  readonly #columns: Columns;
  readonly #ids: Strings;
  readonly #names: Strings;
  readonly #words: Strings;
  readonly #towns: KDBush;
  readonly #entries = new Map<number, PlaceEntry>();
  #landforms: PlaceEntry[] | undefined;

  static async load(): Promise<World> {
    const bytes = await readFile(packageFile(GAZETTEER_FILE)).catch((cause) => {
      const advice = 'Install Byway again, or run "npm run build" in a checkout.';
      throw new BywayError("not-ready", `Cannot read the gazetteer, ${GAZETTEER_FILE}. ${advice}`, { cause });
    });
    return new World(decodeColumns(bytes.buffer));
  }

  private constructor(columns: Columns) {
    this.#columns = columns;
    this.#keys = new Strings(columns.keyBytes, columns.keyOffsets);
    this.spellings = new Spellings(this.#keys);
    this.#ids = new Strings(columns.idBytes, columns.idOffsets);
    this.#names = new Strings(columns.nameBytes, columns.nameOffsets);
    this.#words = new Strings(columns.wordBytes, columns.wordOffsets);
    this.#towns = KDBush.from(columns.townTree.slice().buffer);
  }

  byId(id: string): PlaceEntry | null {
    const row = this.#ids.indexOf(id);
    return row < 0 ? null : this.#entry(row);
  }

  names(id: string): string[] {
    const row = this.#ids.indexOf(id);
    return row < 0 ? [] : this.#names.at(row).split(NAME_SEPARATOR);
  }

  senses(key: string): Sense[] {
    const index = this.#keys.indexOf(key);
    if (index < 0) return [];
    const { senseOffsets, senseRow, senseRole } = this.#columns;
    const senses: Sense[] = [];
    for (let i = senseOffsets[index]; i < senseOffsets[index + 1]; i++) {
      senses.push({ entry: this.#entry(senseRow[i]), role: ROLES[senseRole[i]] });
    }
    return senses;
  }

  wordFlags(key: string): number {
    return this.#columns.wordFlags[this.#words.indexOf(key)] ?? 0;
  }

  /** The keys of places and of other things that go on from these words. */
  longerKeys(key: string): string[] {
    return [...this.#keys.startingWith(`${key} `), ...this.#words.startingWith(`${key} `)];
  }

  /** Nearest first. */
  townsAround({ lat, lon }: Coordinates, count: number, maxKm: number): PlaceEntry[] {
    return around(this.#towns, lon, lat, count, maxKm).map((index) => this.#entry(this.#columns.townRow[index]));
  }

  countryAt({ lat, lon }: Coordinates): PlaceEntry | null {
    const row = this.#columns.land[landCell(lat, lon)];
    return row < 0 ? null : this.#entry(row);
  }

  landforms(): PlaceEntry[] {
    this.#landforms ??= this.#rowsWhere((row) => this.#columns.landform[row] >= 0).map((row) => this.#entry(row));
    return this.#landforms;
  }

  /** The most populous places of one kind that have one of `areas` among their parents, or are one of them. */
  below(areas: PlaceEntry[], kind: PlaceKind, limit: number): PlaceEntry[] {
    const { parent, kind: kinds, population } = this.#columns;
    const wanted = PLACE_KINDS.indexOf(kind);
    const isTop = new Uint8Array(this.#ids.length);
    for (const { place } of areas) isTop[this.#ids.indexOf(place.id)] = 1;
    const isBelow = (row: number): boolean => row >= 0 && (isTop[row] === 1 || isBelow(parent[row]));
    return this.#rowsWhere((row) => kinds[row] === wanted && isBelow(row))
      .sort((first, second) => population[second] - population[first])
      .slice(0, limit)
      .map((row) => this.#entry(row));
  }

  #rowsWhere(isWanted: (row: number) => boolean): number[] {
    const rows: number[] = [];
    for (let row = 0; row < this.#ids.length; row++) if (isWanted(row)) rows.push(row);
    return rows;
  }

  #entry(row: number): PlaceEntry {
    const entry = this.#entries.get(row) ?? this.#read(row);
    this.#entries.set(row, entry);
    return entry;
  }

  #read(row: number): PlaceEntry {
    const { kind, landform, traits, lat, lon, radiusKm, population, prominence, parent, area, member } = this.#columns;
    const place = {
      id: this.#ids.at(row),
      name: this.#names.at(row).split(NAME_SEPARATOR, 1)[0],
      kind: PLACE_KINDS[kind[row]],
      lat: lat[row] / UNITS_PER_DEGREE,
      lon: lon[row] / UNITS_PER_DEGREE,
      geonameId: this.#columns.geonameId[row],
      radiusKm: radiusKm[row],
      landform: LANDFORMS[landform[row]] ?? null,
    };
    const memberRows =
      place.kind !== "region" ? [] : [...member.subarray(area.indexOf(row), area.lastIndexOf(row) + 1)];
    return createEntry(place, parent[row] < 0 ? null : this.#entry(parent[row]), {
      members: memberRows.map((part) => this.#entry(part)),
      population: population[row],
      prominence: prominence[row] / 10,
      traits: traits[row],
    });
  }
}
