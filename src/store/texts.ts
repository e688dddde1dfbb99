import { inBatches } from "./batches.ts";
import type { Database, Tables } from "./tables.ts";

export type StoryText = Tables["texts"];

/** Texts by story id. A purged story has none. */
export async function readTexts(db: Database, ids: readonly string[]): Promise<Map<string, StoryText>> {
  const texts = new Map<string, StoryText>();
  for (const batch of inBatches(ids)) {
    const rows = await db.selectFrom("texts").selectAll().where("storyId", "in", batch).execute();
    for (const row of rows) texts.set(row.storyId, row);
  }
  return texts;
}

export async function readText(db: Database, id: string): Promise<StoryText | undefined> {
  return (await readTexts(db, [id])).get(id);
}
