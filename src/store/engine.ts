import type { LimitFunction } from "p-limit";
import { BywayError, type ErrorKind, messageOf } from "../core/errors.ts";
import type { Database } from "./tables.ts";

/** What differs between SQLite and PostgreSQL. No query of a store module does. */
export interface Engine {
  readonly kind: "sqlite" | "postgres";
  /** Where the data is, for messages. It holds no password. */
  readonly name: string;
  readonly db: Database;
  /** Runs this thread's writers one at a time. */
  readonly inTurn: LimitFunction;
  /** Makes the tables, or brings them up to this release's format. */
  prepare(): Promise<void>;
  /** Runs reads that all see the database as it was at the first of them, and that hold up no writer. */
  readConsistently<Result>(read: (db: Database) => Promise<Result>): Promise<Result>;
  openLocks(): Promise<Locks>;
  isLocked(name: string): Promise<boolean>;
  /** Leaves as little of deleted rows on disk as it can. False if a reader is in the way. */
  scrub(): Promise<boolean>;
  inspect(): Promise<EngineHealth>;
}

export interface EngineHealth {
  version: string;
  bytes: number;
  /** What is wrong with the stored data. */
  damage: string[];
  /** Settings under which a power cut can lose acknowledged changes. */
  unsafeSettings: string[];
}

/** Named locks between processes. They end with the process that holds them, however it ends. */
export interface Locks {
  /** Whether this holder now has it. On PostgreSQL, any number may have a lock that all take as `shared`. */
  take(name: string, mode?: "shared"): Promise<boolean>;
  /** Aborted once the locks are gone, as when the database restarts. */
  readonly lost: AbortSignal;
  release(): Promise<void>;
}

/** A fault of a database: the codes that it goes by, and what to tell the operator about a database of this name. */
export type Fault = [codes: RegExp, tell: (name: string, detail: string) => string, kind?: ErrorKind];

/** The error in words that name the next step, if it is a known fault. It keeps its code. */
export function explained(error: unknown, faults: Fault[], name: string): unknown {
  if (!(error instanceof Error) || error instanceof BywayError) return error;
  const code = "code" in error ? String(error.code) : "";
  const [, tell, kind = "unavailable"] = faults.find(([codes]) => codes.test(code)) ?? [];
  if (!tell) return error;
  return Object.assign(new BywayError(kind, tell(name, messageOf(error) || code), { cause: error }), { code });
}

/** PostgreSQL's text has no NUL and no half of a surrogate pair. Both stores get U+FFFD for them, and so agree. */
export function storable(parameter: unknown): unknown {
  return typeof parameter === "string" ? parameter.toWellFormed().replaceAll("\0", "\ufffd") : parameter;
}
