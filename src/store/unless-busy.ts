import { sql } from "kysely";
import { isBusy } from "./file-locks.ts";
import type { Database } from "./tables.ts";

/** Makes a write that can be put off, unless another process is writing, and says whether it did. */
export function unlessBusy(sqlite: Database, write: (db: Database) => Promise<void>): Promise<boolean> {
  return sqlite.connection().execute(async (connection) => {
    // This takes no lock yet, and no statement within a transaction waits for one.
    await sql`begin deferred`.execute(connection);
    try {
      await write(connection);
      await sql`commit`.execute(connection);
      return true;
    } catch (error) {
      // After some faults, such as a full disk, SQLite has rolled back by itself.
      await sql`rollback`.execute(connection).catch(() => {});
      if (isBusy(error)) return false;
      throw error;
    }
  });
}
