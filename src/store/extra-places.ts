import { createHash } from "node:crypto";
import type { ExtraPlace } from "../core/place.ts";
import { compareText } from "../math/sorted.ts";
import { inBatches } from "./batches.ts";
import { checkKey } from "./keys.ts";
import { readSetting, saveSetting } from "./settings.ts";
import type { Database } from "./tables.ts";
import { upsert } from "./upsert.ts";

export type StoredPlace = ExtraPlace & { file: string };

/** A hash of the extra places, or "" if there are none. */
export async function readEdition(db: Database): Promise<string> {
  return (await readSetting<string>(db, "gazetteer")) ?? "";
}

/** In the order of their ids, which is the same in every database. */
export async function readExtraPlaces(db: Database): Promise<StoredPlace[]> {
  const rows = await db.selectFrom("extraPlaces").selectAll().execute();
  return rows.sort((a, b) => compareText(a.id, b.id)).map(({ file, place }) => ({ ...JSON.parse(place), file }));
}

/** A place replaces an earlier one with its id. */
export async function saveExtraPlaces(db: Database, file: string, places: readonly ExtraPlace[]): Promise<void> {
  const distinct = [...new Map(places.map((place) => [place.id, place])).values()];
  const rows = distinct.map((place) => ({ id: checkKey("place", place.id), file, place: JSON.stringify(place) }));
  await upsert(db, "extraPlaces", ["id"], rows);
  await renewEdition(db);
}

export async function deleteExtraPlaces(db: Database, ids: readonly string[]): Promise<void> {
  for (const batch of inBatches(ids)) await db.deleteFrom("extraPlaces").where("id", "in", batch).execute();
  await renewEdition(db);
}

async function renewEdition(db: Database): Promise<void> {
  const places = await readExtraPlaces(db);
  const hash = createHash("sha256");
  for (const { file: _, ...place } of places) hash.update(JSON.stringify(place));
  await saveSetting(db, "gazetteer", places.length === 0 ? "" : hash.digest("hex").slice(0, 16));
}
