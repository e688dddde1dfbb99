import type { MigrationContext } from "../migration.ts";

/** The table starts empty, since tagging an archive takes too long for a migration. The next analysis fills it. */
export async function createPhrases({ schema }: MigrationContext): Promise<void> {
  await schema
    .createTable("phrases")
    .addColumn("storyId", "text", (column) => column.primaryKey().references("texts.storyId").onDelete("cascade"))
    .addColumn("phrases", "text", (column) => column.notNull())
    .execute();
}
