import type { StoryKey, StoryMetadata } from "../core/story.ts";
import { inBatches } from "./batches.ts";
import type { Database } from "./tables.ts";

/** The stories that changed after a revision, whatever their state. */
export function readMetadata(db: Database, since: number): Promise<StoryMetadata[]> {
  return toMetadata(selectMetadata(db).$if(since > 0, (query) => query.where("revision", ">", since)));
}

export async function readMetadataWith(
  db: Database,
  key: StoryKey,
  values: readonly string[],
): Promise<StoryMetadata[]> {
  const metadata: StoryMetadata[][] = [];
  if (key === "alias") {
    for (const alias of values)
      metadata.push(await toMetadata(selectMetadata(db).where("aliases", "like", `%${alias}%`)));
  } else {
    for (const batch of inBatches(values)) metadata.push(await toMetadata(selectMetadata(db).where(key, "in", batch)));
  }
  return metadata.flat();
}

function selectMetadata(db: Database) {
  return db
    .selectFrom("stories")
    .select(["id", "externalId", "source", "title", "url", "urlKey", "published", "embargo", "language", "wordCount"])
    .select(["categories", "image", "paid", "unpublished", "withdrawal", "contentHash", "analysed"])
    .select(["otherSources", "aliases", "mergedInto", "expires"]);
}

async function toMetadata(query: ReturnType<typeof selectMetadata>): Promise<StoryMetadata[]> {
  return (await query.execute()).map((row) => ({
    id: row.id,
    externalId: row.externalId,
    source: row.source,
    title: row.title,
    url: row.url,
    urlKey: row.urlKey,
    otherSources: listOf(row.otherSources),
    aliases: listOf(row.aliases),
    mergedInto: row.mergedInto,
    published: row.published,
    embargo: row.embargo,
    expires: row.expires ?? undefined,
    language: row.language,
    wordCount: row.wordCount,
    categories: JSON.parse(row.categories),
    image: row.image,
    paid: row.paid === 1,
    state: row.withdrawal ? "withdrawn" : row.unpublished ? "unpublished" : "published",
    contentHash: row.contentHash,
    analysed: row.analysed,
  }));
}

const NONE: readonly string[] = [];

/** Most stories have none, and share one empty list. */
function listOf(json: string): readonly string[] {
  return json === "[]" ? NONE : JSON.parse(json);
}
