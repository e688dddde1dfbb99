import { type Insertable, sql } from "kysely";
import { inBatches } from "./batches.ts";
import type { Database, Tables } from "./tables.ts";

/** Adds rows. Where one has the `key` of a stored row, it overwrites the columns that it has. */
export async function upsert<Table extends keyof Tables>(
  db: Database,
  table: Table,
  key: (keyof Tables[Table] & string)[],
  rows: readonly Insertable<Tables[Table]>[],
): Promise<void> {
  for (const batch of inBatches(rows)) {
    const columns = Object.keys(batch[0]).filter((column) => !key.some((part) => part === column));
    const replacements: object = Object.fromEntries(columns.map((column) => [column, sql.ref(`excluded.${column}`)]));
    const insert = db.insertInto(table).values(batch as never);
    await insert.onConflict((conflict) => conflict.columns(key as never).doUpdateSet(replacements)).execute();
  }
}
