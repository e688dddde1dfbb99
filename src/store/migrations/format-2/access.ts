import type { MigrationContext } from "../migration.ts";
import { createPickClicks } from "./pick-clicks.ts";

export async function createAccessTables(context: MigrationContext): Promise<void> {
  const { schema } = context;
  await createPickClicks(context);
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
