import { sql } from "kysely";
import type { StoryMetadata } from "../core/story.ts";
import type { Database } from "./tables.ts";

const NONE: readonly string[] = [];

const STATE = sql<StoryMetadata["state"]>`case
  when withdrawal is not null then 'withdrawn' when unpublished = 1 then 'unpublished' else 'published' end`;

/** The stories that changed after a revision, whatever their state. A new field of `StoryMetadata` is selected here. */
export async function readMetadata(db: Database, since: number): Promise<StoryMetadata[]> {
  const rows = await db
    .selectFrom("stories")
    .select(["id", "externalId", "source", "otherSources", "aliases", "mergedInto", "title", "url", "urlKey", "image"])
    .select(["published", "embargo", "expires", "language", "wordCount", "categories", "paid", "contentHash"])
    .select(["analysed", STATE.as("state")])
    .$if(since > 0, (query) => query.where("revision", ">", since))
    .execute();
  return rows.map((row) => ({
    ...row,
    otherSources: listOf(row.otherSources),
    aliases: listOf(row.aliases),
    categories: JSON.parse(row.categories),
    expires: row.expires ?? undefined,
    paid: row.paid === 1,
  }));
}

/** Most stories have none, and share one empty list. */
function listOf(json: string): readonly string[] {
  return json === "[]" ? NONE : JSON.parse(json);
}
