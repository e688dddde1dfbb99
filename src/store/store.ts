import { BywayError, messageOf } from "../core/errors.ts";
import type { Engine } from "./engine.ts";
import { checkFormat } from "./migrations/migrate.ts";
import type { Database } from "./tables.ts";

export interface StoreLocation {
  /** The folder of the SQLite database. */
  data: string;
  /** A PostgreSQL URL, to use in its place. */
  database?: string;
}

export interface StoreState {
  revision: number;
  model: number | null;
}

export class Store {
  readonly engine: Engine;
  /** For reads, and for writes that cannot alter a recommendation. */
  readonly db: Database;

  private constructor(engine: Engine) {
    this.engine = engine;
    this.db = engine.db;
  }

  static async open({ data, database }: StoreLocation): Promise<Store> {
    let engine: Engine | undefined;
    try {
      engine = database
        ? (await import("./postgres/postgres.ts")).openPostgres(database)
        : (await import("./sqlite.ts")).openSqlite(data);
      await engine.inTurn(engine.prepare);
      return new Store(engine);
    } catch (cause) {
      await engine?.db.destroy();
      if (cause instanceof BywayError) throw cause;
      const next = database ? "Check the database and its URL." : "Check the folder, or name another with --data.";
      const message = `Cannot open the data in ${engine?.name ?? data}: ${messageOf(cause)}. ${next}`;
      throw new BywayError("unavailable", message, { cause });
    }
  }

  /** It also stops a process whose data a newer Byway has upgraded under it. */
  async state(): Promise<StoreState> {
    const { format, revision, model } = await this.db.selectFrom("state").selectAll().executeTakeFirstOrThrow();
    checkFormat(format, "This data");
    return { revision, model };
  }

  /**
   * Makes a change that every process must see, in one transaction under a new revision. Taking the revision locks
   * its row, so changes commit in the order of their numbers and a reader that has seen one has seen all before it.
   */
  change<Result>(work: (db: Database, revision: number) => Promise<Result>): Promise<Result> {
    return this.engine.inTurn(() =>
      this.db.transaction().execute(async (transaction) => work(transaction, await takeRevision(transaction))),
    );
  }

  scrub(): Promise<boolean> {
    return this.engine.scrub();
  }

  close(): Promise<void> {
    return this.db.destroy();
  }
}

async function takeRevision(transaction: Database): Promise<number> {
  const { format, revision } = await transaction
    .updateTable("state")
    .set((column) => ({ revision: column("revision", "+", 1) }))
    .returning(["format", "revision"])
    .executeTakeFirstOrThrow();
  checkFormat(format, "This data");
  return revision;
}
