import type { ColumnDefinitionBuilder } from "kysely";
import type { MigrationContext } from "../migration.ts";

export interface StoryTables {
  stories: {
    id: string;
    /** A hash of source and own id, URL or content. Stories that collided share one. */
    identity: string;
    source: string;
    externalId: string | null;
    url: string | null;
    urlKey: string | null;
    title: string;
    published: string | null;
    embargo: string | null;
    /** A JSON array. */
    categories: string;
    image: string | null;
    paid: number;
    contentHash: string;
    /** Of everything that the input said, to tell an edit from a repeat. */
    recordHash: string;
    /** 1 once the source has taken it down. */
    unpublished: number;
    withdrawal: "withdrawn" | "purged" | null;
    language: string | null;
    wordCount: number;
    /** The revisions at which anything, the record, and the analysis last changed. */
    revision: number;
    edited: number;
    analysed: number | null;
  };
  /** Whatever holds a story's words refers to this table, so that a purge takes it along. */
  texts: {
    storyId: string;
    text: string;
    excerpt: string | null;
    dateline: string | null;
    author: string | null;
    declaredLanguage: string | null;
    lat: number | null;
    lon: number | null;
  };
  passages: { storyId: string; passage: Uint8Array };
  models: { version: number; revision: number; trainedAt: string; stories: number; size: number; checksum: number };
  modelChunks: { version: number; part: number; start: number; bytes: Uint8Array };
  rules: { id: string; rule: string; revision: number };
  settings: { name: string; value: string };
}

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export async function createStoryTables({ schema, bytes, longKeyIndex }: MigrationContext): Promise<void> {
  await schema
    .createTable("stories")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("identity", "text", required)
    .addColumn("source", "text", required)
    .addColumn("externalId", "text")
    .addColumn("url", "text")
    .addColumn("urlKey", "text")
    .addColumn("title", "text", required)
    .addColumn("published", "text")
    .addColumn("embargo", "text")
    .addColumn("categories", "text", required)
    .addColumn("image", "text")
    .addColumn("paid", "integer", required)
    .addColumn("contentHash", "text", required)
    .addColumn("recordHash", "text", required)
    .addColumn("unpublished", "integer", required)
    .addColumn("withdrawal", "text")
    .addColumn("language", "text")
    .addColumn("wordCount", "integer", required)
    .addColumn("revision", "integer", required)
    .addColumn("edited", "integer", required)
    .addColumn("analysed", "integer")
    .execute();
  for (const column of ["identity", "contentHash", "revision"]) {
    await schema.createIndex(`stories_${column}`).on("stories").column(column).execute();
  }
  const byUrl = schema.createIndex("stories_urlKey").on("stories").column("urlKey");
  await (longKeyIndex ? byUrl.using(longKeyIndex) : byUrl).execute();
  await schema
    .createTable("texts")
    .addColumn("storyId", "text", (column) => column.primaryKey().references("stories.id"))
    .addColumn("excerpt", "text")
    .addColumn("dateline", "text")
    .addColumn("author", "text")
    .addColumn("declaredLanguage", "text")
    .addColumn("lat", "double precision")
    .addColumn("lon", "double precision")
    .addColumn("text", "text", required)
    .execute();
  await schema
    .createTable("passages")
    .addColumn("storyId", "text", (column) => column.primaryKey().references("texts.storyId").onDelete("cascade"))
    .addColumn("passage", bytes, required)
    .execute();
  await schema
    .createTable("models")
    .addColumn("version", "integer", (column) => column.primaryKey())
    .addColumn("revision", "integer", required)
    .addColumn("trainedAt", "text", required)
    .addColumn("stories", "integer", required)
    .addColumn("size", "double precision", required)
    .addColumn("checksum", "integer", required)
    .execute();
  await schema
    .createTable("modelChunks")
    .addColumn("version", "integer", (column) => column.notNull().references("models.version").onDelete("cascade"))
    .addColumn("part", "integer", required)
    .addColumn("start", "double precision", required)
    .addColumn("bytes", bytes, required)
    .addPrimaryKeyConstraint("modelChunks_key", ["version", "part", "start"])
    .execute();
  await schema
    .createTable("rules")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("rule", "text", required)
    .addColumn("revision", "integer", required)
    .execute();
  await schema
    .createTable("settings")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("value", "text", required)
    .execute();
}
