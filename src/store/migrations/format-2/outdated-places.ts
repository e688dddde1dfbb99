import type { MigrationContext } from "../migration.ts";

type Tables = {
  footprints: { edition: string };
  homes: { stories: number; basis: string };
};

/**
 * Format 1 missed inflected names, and took clubs and people for places. What it found stays until the next import or
 * training locates the stories again.
 */
export async function outdatePlaces(context: MigrationContext): Promise<void> {
  const db = context.db.withTables<Tables>();
  await db.updateTable("footprints").set({ edition: "outdated" }).execute();
  await db.updateTable("homes").set({ stories: 0, basis: "" }).execute();
}
