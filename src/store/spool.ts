import Sqlite from "better-sqlite3";
import { BywayError, messageOf } from "../core/errors.ts";
import { BATCH_SIZE } from "./batches.ts";

/** Characters in one batch, so that a batch of long stories takes no more memory than one of short ones. */
const BATCH_LENGTH = 4_000_000;

/**
 * Holds what an import has read until it has read everything, in a temporary database that SQLite removes even if
 * the process is killed. Values come back ordered and grouped by key.
 */
export class Spool<Value> {
  readonly #database = new Sqlite("");
  readonly #insert: Sqlite.Statement<[string, string]>;
  readonly #find: Sqlite.Statement<[string]>;
  readonly #tag: Sqlite.Statement<[string]>;
  readonly #findTag: Sqlite.Statement<[string]>;
  size = 0;

  constructor() {
    this.#database.exec("pragma journal_mode = off; create table spool (key text, value text); begin");
    this.#database.exec(
      "create index spool_key on spool (key); create table tags (tag text primary key) without rowid",
    );
    this.#insert = this.#database.prepare("insert into spool values (?, ?)");
    this.#find = this.#database.prepare("select 1 from spool where key = ?");
    this.#tag = this.#database.prepare("insert or ignore into tags values (?)");
    this.#findTag = this.#database.prepare("select 1 from tags where tag = ?");
  }

  /** `tags` are further things to know the value by. */
  add(key: string, value: Value, tags: string[]): void {
    try {
      this.#insert.run(key, JSON.stringify(value));
      for (const tag of tags) this.#tag.run(tag);
    } catch (cause) {
      const next = "Free some space in TMPDIR, or name another folder with SQLITE_TMPDIR.";
      throw new BywayError("unavailable", `Cannot hold the input in a temporary file: ${messageOf(cause)}. ${next}`, {
        cause,
      });
    }
    this.size++;
  }

  has(key: string): boolean {
    return this.#find.get(key) !== undefined;
  }

  hasTag(tag: string): boolean {
    return this.#findTag.get(tag) !== undefined;
  }

  /** No key is split between two batches. */
  *batches(): Generator<Value[][]> {
    const rows = this.#database.prepare<[], { key: string; value: string }>("select * from spool order by key, rowid");
    let groups: Value[][] = [];
    let length = 0;
    let lastKey: string | undefined;
    for (const { key, value } of rows.iterate()) {
      if (key !== lastKey) {
        if (groups.length >= BATCH_SIZE || length >= BATCH_LENGTH) {
          yield groups;
          [groups, length] = [[], 0];
        }
        groups.push([]);
      }
      groups[groups.length - 1].push(JSON.parse(value));
      length += value.length;
      lastKey = key;
    }
    if (groups.length > 0) yield groups;
  }

  close(): void {
    this.#database.close();
  }
}
