import type { StoryRecord } from "../core/record.ts";
import { inBatches } from "./batches.ts";
import type { Database, Tables } from "./tables.ts";
import { replacing } from "./upsert.ts";

export type StoryRow = Tables["stories"];

/** What an incoming record is recognised by. */
export type StoryKeys = Pick<StoryRow, "identity" | "source" | "urlKey" | "contentHash" | "recordHash">;

export interface StoryToSave extends StoryKeys {
  id: string;
  record: StoryRecord;
}

export async function findStories(
  db: Database,
  column: "id" | "identity" | "externalId" | "contentHash" | "urlKey",
  values: readonly (string | null)[],
): Promise<StoryRow[]> {
  const rows: StoryRow[][] = [];
  for (const batch of inBatches([...new Set(values)].filter((value) => value !== null))) {
    rows.push(await db.selectFrom("stories").selectAll().where(column, "in", batch).orderBy("id").execute());
  }
  return rows.flat();
}

export function findWithdrawnStories(db: Database): Promise<StoryRow[]> {
  return db.selectFrom("stories").selectAll().where("withdrawal", "is not", null).orderBy("id").execute();
}

export async function findLiveStoryIds(
  db: Database,
  source: string,
  column: "id" | "externalId" = "id",
): Promise<string[]> {
  const rows = await db
    .selectFrom("stories")
    .select(column)
    .where("source", "=", source)
    .where("unpublished", "=", 0)
    .where("withdrawal", "is", null)
    .execute();
  return rows.flatMap((row) => row[column] ?? []);
}

/** Adds or replaces stories and leaves them to be analysed. An operator's withdrawal stays. */
export async function saveStories(db: Database, revision: number, stories: readonly StoryToSave[]): Promise<void> {
  for (const batch of inBatches(stories)) {
    const rows = batch.map(({ record, ...keys }) => ({
      ...keys,
      externalId: record.externalId,
      url: record.url,
      title: record.title,
      published: record.published,
      embargo: record.embargo,
      categories: JSON.stringify(record.categories),
      image: record.image,
      paid: Number(record.paid),
      unpublished: 0,
      language: record.language,
      wordCount: 0,
      revision,
      edited: revision,
      analysed: null,
    }));
    const texts = batch.map(({ id, record }) => ({
      storyId: id,
      text: record.text,
      excerpt: record.excerpt,
      dateline: record.dateline,
      author: record.author,
      declaredLanguage: record.language,
      lat: record.coordinates?.lat ?? null,
      lon: record.coordinates?.lon ?? null,
    }));
    await db.insertInto("stories").values(rows).onConflict(replacing("id", rows[0])).execute();
    await db.insertInto("texts").values(texts).onConflict(replacing("storyId", texts[0])).execute();
  }
}

/** The source has taken these stories down. Importing one again as published brings it back. */
export async function unpublishStories(db: Database, revision: number, ids: readonly string[]): Promise<void> {
  for (const batch of inBatches(ids)) {
    await db.updateTable("stories").set({ unpublished: 1, revision }).where("id", "in", batch).execute();
  }
}

export async function withdrawStory(db: Database, revision: number, id: string): Promise<void> {
  await db
    .updateTable("stories")
    .set({ withdrawal: "withdrawn", revision })
    .where("id", "=", id)
    .where("withdrawal", "is", null)
    .execute();
}

/** Erases a story's words, and keeps only what tells a later import to leave it out. */
export async function purgeStory(db: Database, revision: number, id: string): Promise<void> {
  await db.deleteFrom("texts").where("storyId", "=", id).execute();
  await db
    .updateTable("stories")
    .set({ withdrawal: "purged", unpublished: 1, title: "", categories: "[]", image: null, wordCount: 0 })
    .set({ revision, edited: revision, analysed: null })
    .where("id", "=", id)
    .execute();
}

export async function reinstateStory(db: Database, revision: number, id: string): Promise<void> {
  await db.updateTable("stories").set({ withdrawal: null, revision }).where("id", "=", id).execute();
}
