import { migrate } from "./migrations/migrate.ts";
import { DIALECT, openTemporary } from "./sqlite.ts";
import type { Database, Tables } from "./tables.ts";

/** A temporary database that `fill` has filled in an older format, and that has then been migrated. Destroy it after use. */
export async function upgradedCopy(
  { format, revision, model }: Omit<Tables["state"], "id">,
  fill: (db: Database) => Promise<unknown>,
): Promise<Database> {
  const db = openTemporary();
  try {
    await migrate(db, DIALECT, format);
    await db.updateTable("state").set({ revision, model }).execute();
    await db.transaction().execute(fill);
    await migrate(db, DIALECT);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
