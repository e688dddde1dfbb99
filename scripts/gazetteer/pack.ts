import { LANDFORMS, PLACE_KINDS } from "../../src/core/place.ts";
import { type Columns, NAME_SEPARATOR, UNITS_PER_DEGREE } from "../../src/geo/gazetteer/columns.ts";
import { LANDMARK_ROLES, type NameRole, ROLES } from "../../src/geo/gazetteer/place-entry.ts";
import type { GazetteerBuilder, RawPlace } from "./builder.ts";
import { treeOf } from "./towns.ts";

const UNSHOWN_ROLES: NameRole[] = ["demonym", "code", "domestic", ...LANDMARK_ROLES];

export function pack(builder: GazetteerBuilder, words: Map<string, number>, land: Map<number, RawPlace>): Columns {
  const drafts = [...builder.byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  const rows = new Map(drafts.map((draft, row) => [draft, row]));
  const rowOf = (draft: RawPlace | null | undefined) => (draft ? (rows.get(draft) ?? -1) : -1);
  const memberships = drafts.flatMap((area) => area.members.map((member) => ({ area, member })));
  const towns = drafts.filter(({ kind }) => kind === "city");

  const keys = sortedByBytes([...builder.byKey.keys()]);
  const senseLists = keys.map((key) => builder.byKey.get(key) ?? []);
  const senses = senseLists.flat();
  const wordKeys = sortedByBytes([...words.keys()]);

  const [idBytes, idOffsets] = packStrings(drafts.map(({ id }) => id));
  const [nameBytes, nameOffsets] = packStrings(drafts.map(shownNames));
  const [keyBytes, keyOffsets] = packStrings(keys);
  const [wordBytes, wordOffsets] = packStrings(wordKeys);
  return {
    ...{ idBytes, idOffsets, nameBytes, nameOffsets, keyBytes, keyOffsets, wordBytes, wordOffsets },
    geonameId: new Uint32Array(drafts.map(({ geonameId }) => geonameId)),
    kind: new Uint8Array(drafts.map(({ kind }) => PLACE_KINDS.indexOf(kind))),
    landform: new Int8Array(drafts.map(({ landform }) => (landform ? LANDFORMS.indexOf(landform) : -1))),
    traits: new Uint8Array(drafts.map(({ traits }) => traits)),
    lat: new Int32Array(drafts.map(({ lat }) => Math.round(lat * UNITS_PER_DEGREE))),
    lon: new Int32Array(drafts.map(({ lon }) => Math.round(lon * UNITS_PER_DEGREE))),
    radiusKm: new Uint16Array(drafts.map(({ radiusKm }) => Math.round(radiusKm))),
    population: new Uint32Array(drafts.map(({ population }) => population)),
    prominence: new Uint8Array(drafts.map(({ prominence }) => Math.round(prominence * 10))),
    parent: new Int32Array(drafts.map(({ parent }) => rowOf(parent))),
    area: new Uint32Array(memberships.map(({ area }) => rowOf(area))),
    member: new Uint32Array(memberships.map(({ member }) => rowOf(member))),
    senseOffsets: offsetsOf(senseLists.map(({ length }) => length)),
    senseRow: new Uint32Array(senses.map(({ draft }) => rowOf(draft))),
    senseRole: new Uint8Array(senses.map(({ role }) => ROLES.indexOf(role))),
    wordFlags: new Uint8Array(wordKeys.map((key) => words.get(key) ?? 0)),
    townTree: new Uint8Array(treeOf(towns).data),
    townRow: new Uint32Array(towns.map(rowOf)),
    land: Int32Array.from({ length: 360 * 180 }, (_, cell) => rowOf(land.get(cell))),
  };
}

/** The surest names first. */
function shownNames({ name, names }: RawPlace): string {
  if (names.length === 1) return name;
  const shown = names.filter(({ role }) => !UNSHOWN_ROLES.includes(role));
  shown.sort((a, b) => Number(a.role === "alternate") - Number(b.role === "alternate"));
  return [...new Set([name, ...shown.map(({ text }) => text)])].join(NAME_SEPARATOR);
}

/** JavaScript's order is that of the UTF-8 bytes, as long as no string has a surrogate pair. */
function sortedByBytes(strings: string[]): string[] {
  return strings.filter((text) => !/[\ud800-\udfff]/.test(text)).sort();
}

function packStrings(strings: string[]): [Uint8Array, Uint32Array] {
  return [Buffer.from(strings.join("")), offsetsOf(strings.map((text) => Buffer.byteLength(text)))];
}

function offsetsOf(lengths: number[]): Uint32Array {
  const offsets = new Uint32Array(lengths.length + 1);
  for (let index = 0; index < lengths.length; index++) offsets[index + 1] = offsets[index] + lengths[index];
  return offsets;
}
