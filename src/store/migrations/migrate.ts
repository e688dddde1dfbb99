import type { Kysely } from "kysely";
import { BywayError } from "../../core/errors.ts";
import type { Database } from "../tables.ts";
import { createFeedTables } from "./format-1/feeds.ts";
import { createPlaceTables } from "./format-1/places.ts";
import { createStoryTables } from "./format-1/stories.ts";
import { createStudyTables } from "./format-1/studies.ts";
import { createWidgetTables } from "./format-1/widget.ts";
import { FORMAT_2 } from "./format-2/steps.ts";
import type { Dialect, MigrationStep } from "./migration.ts";

/** Entry `n` takes a database from format `n` to `n + 1`. A released entry never changes. */
const MIGRATIONS: MigrationStep[][] = [
  [createStoryTables, createPlaceTables, createFeedTables, createStudyTables, createWidgetTables],
  FORMAT_2,
];

export const FORMAT = MIGRATIONS.length;

export function checkFormat(format: number, what: string): void {
  if (format <= FORMAT) return;
  throw new BywayError(
    "not-ready",
    `${what} was written by a newer Byway (format ${format}; this one reads up to ${FORMAT}). Upgrade Byway to open it.`,
  );
}

/** Brings a database up to this release's format, all at once or not at all. */
export async function migrate(db: Database, dialect: Dialect, target = FORMAT): Promise<void> {
  await db.schema
    .createTable("state")
    .ifNotExists()
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("format", "integer", (column) => column.notNull())
    .addColumn("revision", "integer", (column) => column.notNull())
    .addColumn("model", "integer")
    .execute();
  const found = await db.selectFrom("state").select("format").executeTakeFirst();
  if (found?.format === target) return;

  await db.transaction().execute(async (transaction) => {
    // Writing the row first makes any other process wait, and then find the work done.
    const { format } = await transaction
      .insertInto("state")
      .values({ id: 1, format: 0, revision: 0 })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ id: 1 }))
      .returning("format")
      .executeTakeFirstOrThrow();
    checkFormat(format, "This data");
    const context = { schema: transaction.schema, db: transaction as unknown as Kysely<unknown>, ...dialect };
    for (const step of MIGRATIONS.slice(format, target).flat()) await step(context);
    await transaction.updateTable("state").set({ format: target }).execute();
  });
}
