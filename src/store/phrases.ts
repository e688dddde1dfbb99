import type { Phrase } from "../phrases/phrase.ts";
import { inBatches } from "./batches.ts";
import type { Database } from "./tables.ts";
import type { StoryText } from "./texts.ts";
import { upsert } from "./upsert.ts";

/** Stored as rows of values, since the names of the fields would be most of the bytes. Add new ones at the end. */
const FIELDS = ["text", "key", "kind", "count", "first", "inHeadline", "article", "short", "country"] as const;

export interface FoundPhrases {
  id: string;
  /** The edit that they were found in. */
  edited: number;
  phrases: string;
}

interface PhrasedText extends Pick<StoryText, "text" | "excerpt"> {
  /** A story that was analysed before Byway found phrases has none yet. */
  phrases: Phrase[] | undefined;
}

export function packPhrases(phrases: readonly Phrase[]): string {
  return JSON.stringify(phrases.map((phrase) => FIELDS.map((field) => phrase[field])));
}

function unpackPhrases(packed: string): Phrase[] {
  // Every answer unpacks hundreds, and a loop over the fields takes several times as long.
  return JSON.parse(packed).map((row: unknown[]) => ({
    text: row[0],
    key: row[1],
    kind: row[2],
    count: row[3],
    first: row[4],
    inHeadline: row[5],
    article: row[6],
    short: row[7] ?? undefined,
    country: row[8] ?? undefined,
  }));
}

/** Keeps the phrases of the stories that were not edited or purged meanwhile. */
export async function savePhrases(db: Database, found: readonly FoundPhrases[]): Promise<void> {
  const ids = found.map(({ id }) => id);
  const stored = await db
    .selectFrom("stories")
    .innerJoin("texts", "storyId", "id")
    .select(["id", "edited"])
    .where("id", "in", ids)
    .execute();
  const edits = new Map(stored.map(({ id, edited }) => [id, edited]));
  const rows = found
    .filter(({ id, edited }) => edits.get(id) === edited)
    .map(({ id, phrases }) => ({ storyId: id, phrases }));
  await upsert(db, "phrases", ["storyId"], rows);
}

/** Texts by story id, each with its phrases. A purged story has no text. */
export async function readTextsWithPhrases(db: Database, ids: readonly string[]): Promise<Map<string, PhrasedText>> {
  const texts = new Map<string, PhrasedText>();
  for (const batch of inBatches(ids)) {
    const rows = await db
      .selectFrom("texts")
      .leftJoin("phrases", "phrases.storyId", "texts.storyId")
      .select(["texts.storyId", "text", "excerpt", "phrases"])
      .where("texts.storyId", "in", batch)
      .execute();
    for (const { storyId, text, excerpt, phrases } of rows)
      texts.set(storyId, { text, excerpt, phrases: phrases === null ? undefined : unpackPhrases(phrases) });
  }
  return texts;
}

/** By story id. */
export async function readPhrases(db: Database, ids: readonly string[]): Promise<Map<string, Phrase[]>> {
  const phrases = new Map<string, Phrase[]>();
  for (const batch of inBatches(ids)) {
    const rows = await db.selectFrom("phrases").selectAll().where("storyId", "in", batch).execute();
    for (const row of rows) phrases.set(row.storyId, unpackPhrases(row.phrases));
  }
  return phrases;
}
