import { randomBytes } from "node:crypto";
import { createWriteStream } from "node:fs";
import { lstat, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { BywayError, messageOf } from "../../core/errors.ts";
import type { Listener } from "../../core/progress.ts";
import { holdsWork, readPages, TABLE_NAMES } from "../../store/dump.ts";
import { FORMAT } from "../../store/migrations/migrate.ts";
import { findWholeModel, readRestoreRevision } from "../../store/models.ts";
import type { Database } from "../../store/tables.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { type Page, toLines } from "./format.ts";
import { type BackupSummary, verifyBackup } from "./verify.ts";

export interface BackupOptions extends Listener {
  /** Replace a file of that name. */
  force?: boolean;
}

/** Writes all the data, as of one moment, to a file that takes its name only once it has been read back whole. */
export async function backUp(workspace: Workspace, file: string, options: BackupOptions = {}): Promise<BackupSummary> {
  const { engine } = workspace.store;
  const partial = `${file}.${randomBytes(4).toString("hex")}.partial`;
  try {
    await checkTarget(file, options);
    // Most often the wrong data was named, and a good backup must not give way to an empty one.
    if (!(await holdsWork(engine.db))) {
      throw new BywayError("not-ready", `There is nothing to back up in ${engine.name}. Check --data or --database.`);
    }
    await engine.readConsistently((db) => write(db, partial, workspace.clock(), options));
    const summary = await verifyBackup(partial, options);
    await checkTarget(file, options);
    await rename(partial, file);
    await syncFolder(dirname(file));
    return { ...summary, file };
  } catch (cause) {
    await rm(partial, { force: true }).catch(() => {});
    if (!(cause instanceof Error && "syscall" in cause)) throw cause;
    const message = `Cannot write ${file}: ${messageOf(cause)}. Check the folder, and that its disk has room.`;
    throw new BywayError("unavailable", message, { cause });
  }
}

async function checkTarget(file: string, { force }: BackupOptions): Promise<void> {
  if (["", "-"].includes(file.trim())) throw new BywayError("usage", "Name a file to write the backup to.");
  const found = await lstat(file).catch(() => null);
  if (!found) return;
  if (!found.isFile()) throw new BywayError("usage", `${file} is not a plain file. Name a file for the backup.`);
  if (/(^|[\\/])byway\.db(-wal|-shm)?$/.test(file)) {
    throw new BywayError("usage", `${file} is Byway's own database. Name another file for the backup.`);
  }
  if (!force) throw new BywayError("not-ready", `${file} exists. Choose another name, or replace it with --force.`);
}

async function write(db: Database, path: string, now: Date, listener: Listener): Promise<void> {
  const { revision } = await db.selectFrom("state").select("revision").executeTakeFirstOrThrow();
  const model = await findWholeModel(db, ({ trainedAt }) => {
    listener.onWarning?.(`The model of ${trainedAt} is damaged, and is left out. Run \`byway train\` to rebuild it.`);
  });
  const firstRevision = await readRestoreRevision(db);
  async function* pages(): AsyncGenerator<Page> {
    let done = 0;
    for (const table of TABLE_NAMES) {
      for await (const rows of readPages(db, table, model)) {
        yield { table, rows };
        done += rows.length;
        listener.onProgress?.({ step: "Saving rows", done, total: null });
      }
    }
  }
  await pipeline(
    toLines({ format: FORMAT, created: now.toISOString(), firstRevision, revision, model }, pages()),
    createGzip({ level: 3 }),
    createWriteStream(path, { flags: "wx", mode: 0o600, flush: true }),
  );
}

/** Makes a new name outlast a power cut. Windows cannot open a folder, and needs no such step. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}
