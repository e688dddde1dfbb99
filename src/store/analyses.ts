import { sql } from "kysely";
import { idsOf } from "../core/story.ts";
import type { TokenisedText } from "../text/tokenised-text.ts";
import { inBatches } from "./batches.ts";
import { unpack } from "./pack.ts";
import { savePhrases } from "./phrases.ts";
import type { Database } from "./tables.ts";
import { upsert } from "./upsert.ts";

export interface UnanalysedStory {
  id: string;
  edited: number;
  title: string;
  text: string;
  declaredLanguage: string | null;
}

export interface Analysis {
  id: string;
  /** The edit that was analysed. */
  edited: number;
  language: string | null;
  wordCount: number;
  /** A packed `TokenisedText`. */
  passage: Uint8Array;
  searchFilter: Uint8Array;
  /** From `packPhrases`. */
  phrases: string;
}

/** A story that was analysed before Byway found phrases keeps its place in the model, and only gains those. */
const IS_UNANALYSED = sql<boolean>`(analysed is null or (
  not exists (select 1 from phrases where phrases."storyId" = stories.id)
  and exists (select 1 from texts where texts."storyId" = stories.id)
))`;

export async function findUnanalysed(db: Database): Promise<string[]> {
  const rows = await db.selectFrom("stories").select("id").where(IS_UNANALYSED).where("unpublished", "=", 0).execute();
  return rows.map(({ id }) => id);
}

export function readUnanalysed(db: Database, ids: readonly string[]): Promise<UnanalysedStory[]> {
  return db
    .selectFrom("stories")
    .innerJoin("texts", "storyId", "id")
    .select(["id", "edited", "title", "text", "declaredLanguage"])
    .where("id", "in", ids)
    .where(IS_UNANALYSED)
    .execute();
}

/** Keeps the analyses whose stories were not edited, purged or analysed by another process meanwhile. */
export async function saveAnalyses(db: Database, revision: number, analyses: readonly Analysis[]): Promise<void> {
  if (analyses.length === 0) return;
  await savePhrases(db, analyses);
  // A story that only gains its phrases gets other reasons too.
  await db
    .updateTable("stories")
    .set({ revision })
    .where("id", "in", idsOf(analyses))
    .where("analysed", "is not", null)
    .execute();
  const values = analyses.map(
    ({ id, edited, language, wordCount }) =>
      sql`(${id}, cast(${edited} as integer), ${language}, cast(${wordCount} as integer))`,
  );
  // One statement, since every other writer waits for it.
  const { rows } = await sql<{ id: string }>`
    with found (story, edit, tongue, words) as (values ${sql.join(values)})
    update stories set language = tongue, "wordCount" = words, revision = ${revision}, analysed = ${revision}
    from found where id = story and edited = edit and analysed is null
    returning id
  `.execute(db);
  const kept = new Set(rows.map(({ id }) => id));
  const current = analyses.filter(({ id }) => kept.has(id));
  const passages = current.map(({ id, passage }) => ({ storyId: id, passage }));
  const filters = current.map(({ id, searchFilter }) => ({ storyId: id, bits: searchFilter }));
  await upsert(db, "passages", ["storyId"], passages);
  await upsert(db, "searchFilters", ["storyId"], filters);
}

/** The passages of those stories that have one, in the order asked for. */
export async function* readTokenised(db: Database, ids: readonly string[]): AsyncGenerator<[string, TokenisedText]> {
  for (const batch of inBatches(ids)) {
    for (const [at, packed] of (await readPackedTokenised(db, batch)).entries()) {
      if (packed) yield [batch[at], unpack<TokenisedText>(packed)];
    }
  }
}

/** For each story of one batch, its passage as it is stored, if it has one. */
export async function readPackedTokenised(db: Database, ids: readonly string[]): Promise<(Uint8Array | undefined)[]> {
  const rows = await db.selectFrom("passages").selectAll().where("storyId", "in", ids).execute();
  const packed = new Map(rows.map(({ storyId, passage }) => [storyId, passage]));
  return ids.map((id) => packed.get(id));
}
