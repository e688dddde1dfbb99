import Sqlite from "better-sqlite3";
import { BywayError, messageOf } from "../core/errors.ts";

/**
 * Holds what an import has read until it has read everything, in a temporary database that SQLite removes even if
 * the process is killed.
 */
export class Spool<Value> {
  readonly #database = new Sqlite("");
  readonly #insert: Sqlite.Statement<[string]>;
  readonly #select: Sqlite.Statement<[number], { value: string }>;

  constructor() {
    this.#database.exec("pragma journal_mode = off; create table spool (value text); begin");
    this.#insert = this.#database.prepare("insert into spool values (?)");
    this.#select = this.#database.prepare("select value from spool where rowid = ?");
  }

  /** Gives the number to get the value back by. */
  add(value: Value): number {
    try {
      return Number(this.#insert.run(JSON.stringify(value)).lastInsertRowid);
    } catch (cause) {
      const next = "Free some space in TMPDIR, or name another folder with SQLITE_TMPDIR.";
      throw new BywayError("unavailable", `Cannot hold the input in a temporary file: ${messageOf(cause)}. ${next}`, {
        cause,
      });
    }
  }

  get(number: number): Value {
    return JSON.parse(this.#select.get(number)?.value ?? "");
  }

  close(): void {
    this.#database.close();
  }
}
