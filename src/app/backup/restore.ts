import { BywayError } from "../../core/errors.ts";
import type { Listener } from "../../core/progress.ts";
import { readTokens, saveTokens } from "../../store/access.ts";
import { emptyTables, holdsWork, insertRows, markRestored, readPages, TABLE_NAMES } from "../../store/dump.ts";
import { FORMAT } from "../../store/migrations/migrate.ts";
import type { Database } from "../../store/tables.ts";
import { upgradedCopy } from "../../store/upgrade.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { eraseTraces } from "../takedown/purge.ts";
import { type Header, type Page, readBackup, readHeader } from "./format.ts";
import { keepTakedowns, readTakedowns } from "./takedowns.ts";
import { type BackupSummary, verifyBackup } from "./verify.ts";

export interface RestoreOptions extends Listener {
  /** Replace the data that is there. */
  force?: boolean;
}

/** Gives each page of a backup to `take`, in today's format. */
type Pages = (take: (page: Page) => Promise<void>) => Promise<unknown>;

/** Replaces all the data with a backup's, in one transaction. What is withdrawn or revoked stays so. Running servers follow. */
export async function restore(
  workspace: Workspace,
  file: string,
  options: RestoreOptions = {},
): Promise<BackupSummary> {
  const { store } = workspace;
  const summary = await verifyBackup(file, options);
  const wasPurged = await withPages(file, (header, pages) =>
    store.change(async (db, revision) => {
      if (!options.force && (await holdsWork(db))) {
        throw new BywayError(
          "not-ready",
          `${store.engine.name} already holds data, so nothing was changed. ` +
            "Restore into an empty folder or database, or replace all of it with --force.",
        );
      }
      const takedowns = await readTakedowns(db);
      const tokens = await readTokens(db);
      await emptyTables(db);
      const last = await fill(db, revision, header, pages, options);
      await keepTakedowns(db, last, takedowns);
      await saveTokens(db, tokens);
      return takedowns.some(({ row }) => row?.withdrawal === "purged");
    }),
  );
  const isCleared = wasPurged ? (await eraseTraces(workspace)) !== null : await store.scrub();
  if (wasPurged && !isCleared) {
    options.onWarning?.(
      "Purged stories are still on disk, as another process is reading the database. Purge one again.",
    );
  }
  return summary;
}

/** An older backup is loaded into a temporary database of its own format, and migrated there. */
async function withPages<Result>(
  file: string,
  use: (header: Header, pages: Pages) => Promise<Result>,
): Promise<Result> {
  const header = await readHeader(file);
  if (header.format === FORMAT) return use(header, (take) => readBackup(file, take));
  const copy = await upgradedCopy(header, (db) =>
    readBackup(file, ({ table, rows }) => insertRows(db, table, rows, 0)),
  );
  try {
    return await use(header, async (take) => {
      for (const table of TABLE_NAMES) {
        for await (const rows of readPages(copy, table, header.model)) await take({ table, rows });
      }
    });
  } finally {
    await copy.destroy();
  }
}

/**
 * The backup's revisions are renumbered to start at this one. They keep their order, which tells the stories that the
 * model saw from those that came later, and work that began before the restore no longer matches any row.
 * Gives the last of them.
 */
async function fill(db: Database, restored: number, header: Header, pages: Pages, listener: Listener): Promise<number> {
  const { firstRevision, revision, model } = header;
  const shift = restored - firstRevision;
  let done = 0;
  await pages(async ({ table, rows }) => {
    await insertRows(db, table, rows, shift);
    done += rows.length;
    listener.onProgress?.({ step: "Restoring rows", done, total: null });
  });
  await markRestored(db, restored, { revision: revision + shift, model: model === null ? null : model + shift });
  return revision + shift;
}
