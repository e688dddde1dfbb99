import { setImmediate as breathe } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { sql } from "kysely";
import { BywayError } from "../core/errors.ts";
import type { Model, TopicLabel } from "../recommend/corpus/model.ts";
import { MODEL_FORMAT, upgradedHeader } from "./model-format.ts";
import { fromParts, toParts } from "./pack.ts";
import { readSetting, saveSetting } from "./settings.ts";
import type { Database, Tables } from "./tables.ts";

/** An array that fits in one chunk is used where the driver put it. Longer ones are copied together. */
const CHUNK_BYTES = 32 * 2 ** 20;

export type ModelInfo = Tables["models"];

type TakeChunk = (bytes: Uint8Array, place: { part: number; start: number }, partSize: number) => void;

/** The topics of the last training. Rules refer to their ids, so they are kept apart from a model, which can be lost. */
export interface TopicHistory {
  labels: Record<string, TopicLabel[] | undefined>;
  nextId: number;
}

/** Stores a model and makes it the one in use. The newest before it stays, to fall back on. */
export async function publishModel(db: Database, version: number, model: Model, trainedAt: Date): Promise<void> {
  if (model.revision < (await readRestoreRevision(db))) {
    throw new BywayError("not-ready", "The data was restored from a backup during this training. Train again.");
  }
  const parts = toParts({ format: MODEL_FORMAT, ...model });
  const fallback = (await listModels(db)).at(0)?.version;
  await db
    .deleteFrom("models")
    .where("version", "!=", fallback ?? 0)
    .execute();
  await db
    .insertInto("models")
    .values({
      version,
      revision: model.revision,
      trainedAt: trainedAt.toISOString(),
      stories: model.languages.reduce((sum, { storyIds }) => sum + storyIds.length, 0),
      size: parts.reduce((sum, part) => sum + part.length, 0),
      checksum: parts.reduce(addToChecksum, 0) | 0,
    })
    .execute();
  for (const [part, whole] of parts.entries()) await insertPart(db, version, part, whole);
  await db.updateTable("state").set({ model: version }).execute();
  const labels = Object.fromEntries(model.languages.map(({ language, topics }) => [language, topics?.labels]));
  await saveSetting(db, "topics", { labels, nextId: model.nextTopicId } satisfies TopicHistory);
}

export async function insertPart(db: Database, version: number, part: number, whole: Uint8Array): Promise<void> {
  for (let start = 0; start === 0 || start < whole.length; start += CHUNK_BYTES) {
    const bytes = whole.subarray(start, start + CHUNK_BYTES);
    await db.insertInto("modelChunks").values({ version, part, start, bytes }).execute();
  }
}

/** Lets `edit` change the header of each stored model, in today's format. A model that cannot be read is deleted. */
export async function editHeaders(db: Database, edit: (header: Model) => void): Promise<void> {
  for (const info of await listModels(db)) {
    const { version } = info;
    const chunks = db.selectFrom("modelChunks").select("bytes").where("version", "=", version).where("part", "=", 0);
    const old = Buffer.concat((await chunks.orderBy("start").execute()).map(({ bytes }) => bytes));
    const header = editedHeader(old, edit);
    if (header?.equals(old)) continue;
    let checksum = addToChecksum(0, header ?? old);
    const take: TakeChunk = (bytes, { part }) => {
      if (part > 0) checksum = addToChecksum(checksum, bytes);
    };
    if (!header || !(await isWhole(db, info, take))) {
      await deleteModels(db, [info]);
      continue;
    }
    await db.deleteFrom("modelChunks").where("version", "=", version).where("part", "=", 0).execute();
    await insertPart(db, version, 0, header);
    const size = info.size - old.length + header.length;
    await db
      .updateTable("models")
      .set({ size, checksum: checksum | 0 })
      .where("version", "=", version)
      .execute();
  }
}

function editedHeader(old: Buffer, edit: (header: Model) => void): Buffer | null {
  try {
    const header = upgradedHeader(old);
    edit(header);
    return Buffer.from(JSON.stringify({ format: MODEL_FORMAT, ...header }));
  } catch {
    return null;
  }
}

export async function deleteModels(db: Database, models: readonly ModelInfo[]): Promise<void> {
  for (const { version } of models) await db.deleteFrom("models").where("version", "=", version).execute();
}

export async function readTopicHistory(db: Database): Promise<TopicHistory> {
  return (await readSetting<TopicHistory>(db, "topics")) ?? { labels: {}, nextId: 1 };
}

/** The revision at which the data was last replaced by a backup, or 0. Nothing from before it holds any longer. */
export async function readRestoreRevision(db: Database): Promise<number> {
  return (await readSetting<number>(db, "restored")) ?? 0;
}

/** The stored models, newest first. */
export function listModels(db: Database): Promise<ModelInfo[]> {
  return db.selectFrom("models").selectAll().orderBy("version", "desc").execute();
}

/** The newest model that is whole, and its version. */
export async function readWholeModel(db: Database): Promise<{ model: Model; version: number } | null> {
  for (const info of await listModels(db)) {
    const parts: Uint8Array[] = [];
    const take: TakeChunk = (bytes, { part, start }, partSize) => {
      if (start === 0) parts[part] = bytes.length === partSize ? bytes : new Uint8Array(partSize);
      if (bytes !== parts[part]) parts[part].set(bytes, start);
    };
    if (!(await isWhole(db, info, take))) continue;
    // A restore renumbers the revisions, and leaves the bytes as they were.
    return { model: { ...fromParts(parts, upgradedHeader(parts[0])), revision: info.revision }, version: info.version };
  }
  return null;
}

/** The version of the newest model that is whole. `onDamaged` hears of each newer one. */
export async function findWholeModel(db: Database, onDamaged?: (info: ModelInfo) => void): Promise<number | null> {
  for (const info of await listModels(db)) {
    if (await isWhole(db, info)) return info.version;
    onDamaged?.(info);
  }
  return null;
}

/** Reads a model through, and tells whether it is neither cut short nor changed. */
async function isWhole(db: Database, { version, size, checksum }: ModelInfo, take?: TakeChunk): Promise<boolean> {
  const ofModel = db.selectFrom("modelChunks").where("version", "=", version).where("part", ">=", 0);
  const length = sql<number>`length(bytes)`.as("length");
  const chunks = await ofModel.select(["part", "start", length]).orderBy("part").orderBy("start").execute();
  const partSizes: number[] = [];
  for (const { part, start, length } of chunks) {
    if (start !== (partSizes[part] ?? 0) || part > partSizes.length) return false;
    partSizes[part] = start + length;
  }
  if (partSizes.reduce((sum, partSize) => sum + partSize, 0) !== size) return false;

  let found = 0;
  for (const chunk of chunks) {
    const query = ofModel.select("bytes").where("part", "=", chunk.part).where("start", "=", chunk.start);
    const bytes = (await query.executeTakeFirst())?.bytes;
    if (!(bytes instanceof Uint8Array)) return false;
    take?.(bytes, chunk, partSizes[chunk.part]);
    found = addToChecksum(found, bytes);
    // SQLite never waits, so a server would answer nobody until the last chunk.
    await breathe();
  }
  return (found | 0) === checksum;
}

/** zlib starts afresh when it is given no bytes. */
function addToChecksum(checksum: number, bytes: Uint8Array): number {
  return bytes.length > 0 ? crc32(bytes, checksum) : checksum;
}
