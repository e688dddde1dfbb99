// Format 1 kept a row for each source that had a page. Format 2 keeps one story, with a history and many keys.
import type { ColumnDefinitionBuilder } from "kysely";
import { sql } from "kysely";
import type { MigrationContext } from "../migration.ts";

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export async function createHistories({ schema, db, withoutRowid }: MigrationContext): Promise<void> {
  await schema.dropIndex("stories_identity").execute();
  await schema.dropIndex("stories_contentHash").execute();
  await schema.alterTable("stories").dropColumn("identity").execute();
  for (const list of ["otherSources", "aliases"]) {
    await schema
      .alterTable("stories")
      .addColumn(list, "text", (column) => column.notNull().defaultTo("[]"))
      .execute();
  }
  for (const name of ["takedown", "mergedInto"]) await schema.alterTable("stories").addColumn(name, "text").execute();
  await schema.createIndex("stories_mergedInto").on("stories").column("mergedInto").execute();
  await schema
    .createTable("histories")
    .addColumn("storyId", "text", (column) => column.primaryKey())
    .addColumn("history", "text", required)
    .execute();
  await schema
    .createTable("storyKeys")
    .addColumn("key", "text", required)
    .addColumn("storyId", "text", required)
    .addPrimaryKeyConstraint("storyKeys_key", ["key", "storyId"])
    .$call((table) => (withoutRowid ? table.modifyEnd(sql`without rowid`) : table))
    .execute();
  // Every command loads the migrations, and few need this.
  await (await import("./old-stories.ts")).convertStories(db);
}
