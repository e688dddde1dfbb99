import type { MigrationContext } from "../migration.ts";

export async function createAccessTables({ schema }: MigrationContext): Promise<void> {
  await schema
    .createTable("tokens")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("hash", "text", (column) => column.notNull().unique())
    .addColumn("scope", "text", (column) => column.notNull())
    .addColumn("source", "text")
    .addColumn("site", "text")
    .addColumn("created", "text", (column) => column.notNull())
    .addColumn("revoked", "text")
    .execute();
  await schema
    .createTable("logins")
    .addColumn("hash", "text", (column) => column.primaryKey())
    .addColumn("ends", "text", (column) => column.notNull())
    .execute();
}
