import type { MergedStory, StoryState } from "../identity/merge.ts";
import { inBatches } from "./batches.ts";
import { storable } from "./engine.ts";
import type { Database, Tables } from "./tables.ts";
import { upsert } from "./upsert.ts";

export type StoryRow = Tables["stories"];

/** The part in `modelChunks` that is not the model's own: see packed-metadata.ts. */
export const PACKED_METADATA_PART = -1;

export interface StoryToSave {
  id: string;
  story: MergedStory;
  text: string;
  state: StoryState;
}

export async function findStories(
  db: Database,
  column: "id" | "externalId" | "mergedInto",
  values: readonly (string | null)[],
): Promise<StoryRow[]> {
  const rows: StoryRow[][] = [];
  for (const batch of inBatches([...new Set(values)].filter((value) => value !== null))) {
    rows.push(await db.selectFrom("stories").selectAll().where(column, "in", batch).orderBy("id").execute());
  }
  return rows.flat();
}

/** Those that are withdrawn, taken down by their source, embargoed or for members. */
export function findRestricted(db: Database): Promise<StoryRow[]> {
  return db
    .selectFrom("stories")
    .selectAll()
    .where("mergedInto", "is", null)
    .where(({ eb, or }) =>
      or([
        eb("withdrawal", "is not", null),
        eb("unpublished", "=", 1),
        eb("embargo", "is not", null),
        eb("paid", "=", 1),
      ]),
    )
    .orderBy("id")
    .execute();
}

export async function wasPurgedSince(db: Database, revision: number): Promise<boolean> {
  const changed = db.selectFrom("stories").select("id").where("revision", ">", revision);
  return (await changed.where("withdrawal", "=", "purged").executeTakeFirst()) !== undefined;
}

/** The stories that a source has brought and has not taken down. */
export async function findListedBy(db: Database, source: string) {
  const rows = await db
    .selectFrom("stories")
    .select(["id", "externalId", "source", "otherSources", "withdrawal"])
    .where((row) => row.or([row("source", "=", source), row("otherSources", "!=", "[]")]))
    .where("unpublished", "=", 0)
    .execute();
  return rows.filter((row) => row.source === source || JSON.parse(row.otherSources).includes(source));
}

/** Adds or replaces stories and leaves them to be analysed. An editor's withdrawal stays. */
export async function saveStories(db: Database, revision: number, stories: readonly StoryToSave[]): Promise<void> {
  for (const batch of inBatches(stories)) {
    const rows = batch.map(({ id, story, state }) => ({
      id,
      ...stateColumns(state),
      externalId: story.externalId,
      url: story.url,
      urlKey: story.urlKey,
      title: story.title,
      published: story.published,
      embargo: story.embargo,
      expires: story.expires ?? null,
      categories: JSON.stringify(story.categories),
      image: story.image,
      paid: Number(story.paid),
      contentHash: story.contentHash,
      recordHash: story.recordHash,
      language: story.language,
      wordCount: 0,
      revision,
      edited: revision,
      analysed: null,
    }));
    const texts = batch.map(({ id, story, text }) => ({
      storyId: id,
      text,
      excerpt: story.excerpt,
      dateline: story.dateline,
      author: story.author,
      declaredLanguage: story.language,
      lat: story.coordinates?.lat ?? null,
      lon: story.coordinates?.lon ?? null,
    }));
    await upsert(db, "stories", ["id"], rows);
    await upsert(db, "texts", ["storyId"], texts);
  }
}

/** Changes what can change without a new analysis. */
export async function saveState(db: Database, revision: number, id: string, state: StoryState): Promise<void> {
  await db
    .updateTable("stories")
    .set({ ...stateColumns(state), revision })
    .where("id", "=", id)
    .execute();
}

export function hasState(row: StoryRow, state: StoryState): boolean {
  return Object.entries(stateColumns(state)).every(
    ([column, value]) => row[column as keyof StoryRow] === storable(value),
  );
}

export function stateColumns({ source, otherSources, aliases, takedown }: StoryState) {
  return {
    source,
    otherSources: JSON.stringify(otherSources),
    aliases: JSON.stringify(aliases),
    unpublished: Number(takedown !== null),
    takedown,
  };
}

export async function setWithdrawal(db: Database, revision: number, id: string, withdrawal: StoryRow["withdrawal"]) {
  await db.updateTable("stories").set({ withdrawal, revision }).where("id", "=", id).execute();
}

export async function deletePackedMetadata(db: Database): Promise<void> {
  await db.deleteFrom("modelChunks").where("part", "=", PACKED_METADATA_PART).execute();
}

/** Erases a story's words, and whatever refers to its text. `names` is what may stay of its own id and address. */
export async function eraseStory(
  db: Database,
  revision: number,
  id: string,
  { externalId, url, urlKey }: Pick<StoryRow, "externalId" | "url" | "urlKey">,
): Promise<void> {
  await deletePackedMetadata(db);
  await db.deleteFrom("texts").where("storyId", "=", id).execute();
  await db
    .updateTable("stories")
    .set({ externalId, url, urlKey, title: "", categories: "[]", image: null, wordCount: 0, recordHash: "" })
    .set({ withdrawal: "purged", unpublished: 1, revision, edited: revision, analysed: null })
    .where("id", "=", id)
    .execute();
}
