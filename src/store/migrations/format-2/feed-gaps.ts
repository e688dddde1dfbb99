import type { MigrationContext } from "../migration.ts";

export async function addFeedGaps({ schema, db }: MigrationContext): Promise<void> {
  for (const column of ["bookmark", "gapSince", "gapUntil"]) {
    await schema.alterTable("feeds").addColumn(column, "text").execute();
  }
  // A feed that answered "not modified" would get no bookmark until it had already moved on.
  await db
    .withTables<{ feeds: { etag: null; lastModified: null } }>()
    .updateTable("feeds")
    .set({ etag: null, lastModified: null })
    .execute();
}
