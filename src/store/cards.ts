import type { StoryCard, StoryKey } from "../core/story.ts";
import { inBatches } from "./batches.ts";
import type { Database } from "./tables.ts";

/** The stories that changed after a revision, whatever their state. */
export function readCards(db: Database, since: number): Promise<StoryCard[]> {
  return toCards(selectCards(db).$if(since > 0, (query) => query.where("revision", ">", since)));
}

export async function readCardsWith(db: Database, key: StoryKey, values: readonly string[]): Promise<StoryCard[]> {
  const cards: StoryCard[][] = [];
  if (key === "alias") {
    for (const alias of values) cards.push(await toCards(selectCards(db).where("aliases", "like", `%${alias}%`)));
  } else {
    for (const batch of inBatches(values)) cards.push(await toCards(selectCards(db).where(key, "in", batch)));
  }
  return cards.flat();
}

function selectCards(db: Database) {
  return db
    .selectFrom("stories")
    .select(["id", "externalId", "source", "title", "url", "urlKey", "published", "embargo", "language", "wordCount"])
    .select(["categories", "image", "paid", "unpublished", "withdrawal", "contentHash", "analysed"])
    .select(["otherSources", "aliases", "mergedInto", "expires"]);
}

async function toCards(query: ReturnType<typeof selectCards>): Promise<StoryCard[]> {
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
