import { findListedBy } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { type ImportOptions, importInputs } from "./import-inputs.ts";
import { type Importable, openInputs } from "./inputs.ts";
import type { ImportReport } from "./report.ts";
import { withSourceSettings } from "./source-settings.ts";

/** Adds or updates stories. If any input cannot be read to its end, nothing changes. */
export async function importStories(
  workspace: Workspace,
  inputs: readonly Importable[],
  options: ImportOptions = {},
): Promise<ImportReport> {
  return withSourceSettings(workspace.store.db, options, async (options) => {
    const storedIds = (source: string) => ownIdsIn(workspace.store.db, options.source ?? source);
    // A sync withdraws whatever a site no longer lists, so the site need not be asked why.
    const { opened, lists } = await openInputs(inputs, options.sync ? options : { ...options, storedIds });
    const report = await importInputs(workspace, opened, options);
    if (lists.length === 0) return report;
    const { importLists } = await import("../feeds/import-lists.ts");
    return importLists(workspace, lists, report, options);
  });
}

async function ownIdsIn(db: Database, source: string): Promise<string[]> {
  const rows = await findListedBy(db, source);
  return rows.flatMap((row) => (row.source === source && !row.withdrawal && row.externalId) || []);
}
