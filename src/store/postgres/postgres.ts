import {
  type DataTypeNode,
  Kysely,
  PostgresDialect,
  type PostgresPool,
  type PostgresPoolClient,
  PostgresQueryCompiler,
  sql,
} from "kysely";
import pLimit from "p-limit";
import type pg from "pg";
import { BywayError } from "../../core/errors.ts";
import { type Engine, type EngineHealth, storable } from "../engine.ts";
import { migrate } from "../migrations/migrate.ts";
import type { Database } from "../tables.ts";
import { AdvisoryLocks, isLocked, keyOf } from "./advisory-locks.ts";
import { Server } from "./server.ts";

const OLDEST_VERSION = 14;

/** A writer waits for a lock as long as on SQLite, and one that froze in a transaction does not keep its lock. */
const SESSION = `
  set search_path = byway;
  set lock_timeout = '60s';
  set idle_in_transaction_session_timeout = '5min'`;

export function openPostgres(url: string): Engine {
  const server = new Server(url);
  const db: Database = new Kysely({ dialect: new ByteOrderDialect({ pool: guardedPool(server) }) });
  return {
    kind: "postgres",
    name: server.name,
    db,
    // Writers that wait for the lock must not take every connection from the readers.
    inTurn: pLimit(1),
    prepare: () => db.connection().execute((connection) => prepare(connection, server.name)),
    readConsistently: (read) => db.transaction().setIsolationLevel("repeatable read").execute(read),
    openLocks: () => AdvisoryLocks.open(server),
    isLocked: (name) => isLocked(db, name),
    // Autovacuum frees deleted rows. Nothing short of rewriting a table would zero them.
    scrub: async () => true,
    inspect: () => inspect(db),
  };
}

/** Text columns compare by their bytes, as SQLite's do, whatever the database's locale. */
class ByteOrderDialect extends PostgresDialect {
  override createQueryCompiler() {
    return new (class extends PostgresQueryCompiler {
      protected override visitDataType(node: DataTypeNode): void {
        super.visitDataType(node);
        if (node.dataType === "text") this.append(' collate "C"');
      }
    })();
  }
}

/** A pool whose connections have their text made storable and their faults explained. */
function guardedPool(server: Server): PostgresPool {
  const pool = server.pool();
  const guarded = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  async function guard(client: pg.PoolClient): Promise<PostgresPoolClient> {
    await client.query(SESSION).catch((error) => {
      client.release(true);
      server.rethrow(error);
    });
    // Kysely's other form of `query` takes a cursor, which nothing here uses.
    const query: unknown = (text: string, values: unknown[]) =>
      client.query(text, values.map(storable)).catch(server.rethrow);
    const connection = { query, release: (discard?: boolean) => client.release(discard) } as PostgresPoolClient;
    guarded.set(client, connection);
    return connection;
  }
  return {
    async connect() {
      const client = await pool.connect().catch(server.rethrow);
      return guarded.get(client) ?? guard(client);
    },
    end: () => pool.end(),
  };
}

async function prepare(connection: Database, name: string): Promise<void> {
  const settings = await readSettings(connection, "server_encoding", "server_version");
  if (settings.server_encoding !== "UTF8") {
    throw new BywayError(
      "unavailable",
      `The database ${name} has the encoding ${settings.server_encoding}, and Byway needs UTF-8. ` +
        "Make one with `createdb --encoding=UTF8 --template=template0`.",
    );
  }
  if (Number.parseInt(settings.server_version, 10) < OLDEST_VERSION) {
    const message = `${name} is on PostgreSQL ${settings.server_version}. Upgrade it to ${OLDEST_VERSION} or later.`;
    throw new BywayError("unavailable", message);
  }
  // "If not exists" fails when two processes run it at once. After an error, closing the pool ends the lock.
  const key = sql.join(keyOf("schema"));
  await sql`select pg_advisory_lock(${key})`.execute(connection);
  const { rows } = await sql`select 1 from pg_namespace where nspname = 'byway'`.execute(connection);
  if (rows.length === 0) await connection.schema.createSchema("byway").execute();
  await migrate(connection, { bytes: "bytea", longKeyIndex: "hash" });
  await sql`select pg_advisory_unlock(${key})`.execute(connection);
}

async function inspect(db: Database): Promise<EngineHealth> {
  const { server_version, ...safeguards } = await readSettings(db, "server_version", "fsync", "synchronous_commit");
  const { rows } = await sql<{ bytes: string }>`select pg_database_size(current_database()) as bytes`.execute(db);
  const unsafeSettings = Object.entries(safeguards).flatMap(([name, value]) => (value === "off" ? name : []));
  return { version: `PostgreSQL ${server_version}`, bytes: Number(rows[0].bytes), damage: [], unsafeSettings };
}

async function readSettings<Name extends string>(db: Database, ...names: Name[]): Promise<Record<Name, string>> {
  const columns = names.map((name) => sql`current_setting(${name}) as ${sql.id(name)}`);
  return (await sql<Record<Name, string>>`select ${sql.join(columns)}`.execute(db)).rows[0];
}
