import type { MigrationContext } from "../migration.ts";

export async function addExpiry({ schema }: MigrationContext): Promise<void> {
  await schema.alterTable("stories").addColumn("expires", "text").execute();
}
