import type { Kysely } from "kysely";

export interface MigrationContext {
  schema: Kysely<unknown>["schema"];
  /** For steps that move rows. Each names the tables as they were then, with `withTables`. */
  db: Kysely<unknown>;
  /** The dialect's column type for bytes. */
  bytes: "blob" | "bytea";
  /** The kind of index that takes values of any length, where the usual kind does not. */
  longKeyIndex?: "hash";
  /** Whether a table that is all key can be stored as its index alone. */
  withoutRowid?: true;
}

export type Dialect = Omit<MigrationContext, "schema" | "db">;

export type MigrationStep = (context: MigrationContext) => Promise<void>;
