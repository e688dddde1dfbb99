import { sql } from "kysely";
import { FIELD_LIMITS, ifWithinLimit } from "../core/field-limits.ts";
import type { StoryMetadata } from "../core/story.ts";
import { shorten } from "../text/summary.ts";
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
    // Data format 1 stored fields of any length.
    title: shorten(row.title, FIELD_LIMITS.headline),
    source: shorten(row.source, FIELD_LIMITS.source),
    externalId: ifWithinLimit("id", row.externalId),
    url: ifWithinLimit("url", row.url),
    image: ifWithinLimit("image", row.image),
    otherSources: listOf(row.otherSources),
    aliases: listOf(row.aliases),
    categories: JSON.parse(row.categories).filter((category: string) => ifWithinLimit("category", category)),
    expires: row.expires ?? undefined,
    paid: row.paid === 1,
  }));
}

/** Most stories have none, and share one empty list. */
function listOf(json: string): readonly string[] {
  return json === "[]" ? NONE : JSON.parse(json);
}
