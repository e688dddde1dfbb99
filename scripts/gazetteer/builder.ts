import type { Landform, PlaceKind } from "../../src/core/place.ts";
import type { Coordinates } from "../../src/core/record.ts";
import { nameKey } from "../../src/geo/gazetteer/name-key.ts";
import type { NameRole } from "../../src/geo/gazetteer/place-entry.ts";
import { append } from "../../src/math/tally.ts";

export interface Extent extends Coordinates {
  radiusKm: number;
}

/** A place while the gazetteer is being put together. */
export interface RawPlace extends Extent {
  id: string;
  name: string;
  geonameId: number;
  kind: PlaceKind;
  parent: RawPlace | null;
  members: RawPlace[];
  landform: Landform | null;
  population: number;
  prominence: number;
  traits: number;
  names: { text: string; key: string; role: NameRole }[];
}

type Facts = Pick<RawPlace, "id" | "name" | "kind"> & Partial<RawPlace>;

/** The drafts so far, by id and by name. */
export class GazetteerBuilder {
  readonly byId = new Map<string, RawPlace>();
  readonly byKey = new Map<string, { draft: RawPlace; role: NameRole }[]>();

  add(facts: Facts): RawPlace {
    const { id, name, kind, geonameId = 0, lat = 0, lon = 0, radiusKm = 0, population = 0, prominence = 0 } = facts;
    const { parent = null, members = [], landform = null, traits = 0 } = facts;
    // biome-ignore format: one field a line would hide that this only fills in the defaults
    const draft: RawPlace = { id, name, kind, geonameId, lat, lon, radiusKm, population, prominence, parent, members, landform, traits, names: [] };
    if (this.byId.has(draft.id)) throw new Error(`Two places have the id ${draft.id}.`);
    this.byId.set(draft.id, draft);
    this.name(draft, draft.name, "name");
    return draft;
  }

  remove(draft: RawPlace): void {
    this.byId.delete(draft.id);
    for (const { key } of draft.names) this.unname(draft, key);
  }

  unname(draft: RawPlace, key: string): void {
    draft.names = draft.names.filter((name) => name.key !== key);
    const others = this.byKey.get(key)?.filter((sense) => sense.draft !== draft) ?? [];
    if (others.length > 0) this.byKey.set(key, others);
    else this.byKey.delete(key);
  }

  /** Gives a place another name. A name that it has already can only gain a surer role. */
  name(draft: RawPlace, text: string, role: NameRole): void {
    const key = nameKey(text);
    const covers = (known: NameRole) => known === "name" || known === role || role === "alternate";
    if (key === "" || draft.names.some((known) => known.key === key && covers(known.role))) return;
    draft.names.push({ text, key, role });
    append(this.byKey, key, { draft, role });
  }

  /** The places with this name, the most prominent first. */
  named(name: string, roles: NameRole[] = ["name", "short"]): RawPlace[] {
    const senses = this.byKey.get(nameKey(name)) ?? [];
    const drafts = senses.filter(({ role }) => roles.includes(role)).map(({ draft }) => draft);
    return drafts.sort((a, b) => b.prominence - a.prominence);
  }
}

/** The place and then its parents. */
export function lineage(draft: RawPlace | null): RawPlace[] {
  return draft ? [draft, ...lineage(draft.parent)] : [];
}

export function areaId(name: string): string {
  return `area:${nameKey(name).replaceAll(" ", "-")}`;
}
