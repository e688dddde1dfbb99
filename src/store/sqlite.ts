import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from "kysely";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { type Engine, type EngineHealth, explained, type Fault, storable } from "./engine.ts";
import { FileLocks } from "./file-locks.ts";
import { migrate } from "./migrations/migrate.ts";
import type { Dialect } from "./migrations/migration.ts";
import { NonBlockingDialect } from "./sqlite-dialect.ts";
import type { Database } from "./tables.ts";

const READER_WAIT_MS = 3000;
const KEPT_STATEMENTS = 64;

export const DIALECT: Dialect = { bytes: "blob", withoutRowid: true };

const FAULTS: Fault[] = [
  [/^SQLITE_FULL/, (path) => `The disk that holds ${path} is full. Free some space and try again.`],
  [
    /^SQLITE_IOERR/,
    (path, detail) => `Cannot read or write ${path}: ${detail}. Check that its disk has room and works, and try again.`,
  ],
  [/^SQLITE_BUSY/, (path) => `Another process keeps ${path} locked. Let it finish or stop it, and try again.`],
  [
    /^SQLITE_(CORRUPT|NOTADB)/,
    (path, detail) =>
      `${path} is damaged (${detail}). Stop Byway, move its folder aside, and run \`byway restore FILE\` or import again.`,
  ],
  [
    /^SQLITE_(READONLY|CANTOPEN|PERM)/,
    (path, detail) => `Cannot write to ${path}: ${detail}. Check who owns the file and its folder.`,
  ],
];

export function openSqlite(folder: string): Engine {
  const path = join(folder, "byway.db");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // It holds the passwords of feeds, and SQLite would let anyone read it.
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
  const connection = guarded(new Sqlite(path, { timeout: 0 }), path);
  const db: Database = new Kysely({ dialect: new NonBlockingDialect(connection) });
  const inTurn = pLimit(1);
  return {
    kind: "sqlite",
    name: path,
    db,
    inTurn,
    async prepare() {
      await configure(db);
      await migrate(db, DIALECT);
    },
    readConsistently: (read) => db.transaction().setAccessMode("read only").execute(read),
    openLocks: async () => new FileLocks(folder),
    isLocked: async (name) => FileLocks.isLocked(folder, name),
    scrub: () => inTurn(() => emptyLog(db)),
    inspect: () => inspect(db, path),
  };
}

/** A database in a temporary file, which SQLite removes even if the process is killed. */
export function openTemporary(): Database {
  return new Kysely({
    dialect: new SqliteDialect({ database: guarded(new Sqlite(""), "a temporary file in TMPDIR") }),
  });
}

/** Moves the log's changes into the database and empties it. Pages that a reader may still need stay as they were. */
async function emptyLog(db: Database): Promise<boolean> {
  for (const deadline = Date.now() + READER_WAIT_MS; Date.now() < deadline; await sleep(10)) {
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (rows[0].busy === 0) return true;
  }
  return false;
}

async function configure(db: Database): Promise<void> {
  await sql`pragma page_size = 16384`.execute(db);
  await sql`pragma journal_mode = WAL`.execute(db);
  await sql`pragma journal_size_limit = 67108864`.execute(db);
  await sql`pragma synchronous = FULL`.execute(db);
  // A purged text must not linger in a free page.
  await sql`pragma secure_delete = ON`.execute(db);
}

/** The connection with its text made storable, its faults explained and its latest statements kept. */
function guarded(database: Sqlite.Database, path: string): SqliteDatabase {
  function attempt<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      throw explained(error, FAULTS, path);
    }
  }
  function prepare(query: string): SqliteStatement {
    const statement = attempt(() => database.prepare(query));
    return {
      reader: statement.reader,
      all: (parameters) => attempt(() => statement.all(parameters.map(storable))),
      run: (parameters) => attempt(() => statement.run(parameters.map(storable))),
      iterate: (parameters) => database.prepare(query).iterate(parameters.map(storable)),
    };
  }
  const statements = new LRUCache<string, SqliteStatement>({ max: KEPT_STATEMENTS, memoMethod: prepare });
  return {
    get inTransaction() {
      return database.inTransaction;
    },
    close: () => database.close(),
    prepare: (query) => statements.memo(query),
  };
}

async function inspect(db: Database, path: string): Promise<EngineHealth> {
  const [{ version }] = (await sql<{ version: string }>`select sqlite_version() as version`.execute(db)).rows;
  const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(3)`.execute(db);
  const damage = rows.map((row) => row.integrity_check).filter((finding) => finding !== "ok");
  return { version: `SQLite ${version}`, bytes: statSync(path).size, damage, unsafeSettings: [] };
}
