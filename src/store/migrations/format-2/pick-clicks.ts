import type { MigrationContext } from "../migration.ts";

export async function createPickClicks({ schema }: MigrationContext): Promise<void> {
  await schema
    .createTable("pickClicks")
    .addColumn("day", "text", (column) => column.notNull())
    .addColumn("storyId", "text", (column) => column.notNull())
    .addColumn("clicks", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("pickClicks_key", ["day", "storyId"])
    .execute();
}
