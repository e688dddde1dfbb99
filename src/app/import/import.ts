import { checkIfGiven } from "../../core/check.ts";
import { BywayError } from "../../core/errors.ts";
import type { Input, ReadOptions } from "../../core/record.ts";
import { findListedBy } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { eraseTraces } from "../takedown/purge.ts";
import { type FollowUpOptions, followUp } from "./follow-up.ts";
import { type Importable, openInputs } from "./inputs.ts";
import { Intake } from "./intake.ts";
import { matchRecords } from "./match.ts";
import { Outcomes } from "./outcomes.ts";
import { type ImportReport, Ledger } from "./report.ts";
import { saveMatches } from "./save.ts";
import { withSourceSettings } from "./source-settings.ts";
import { findStrays } from "./strays.ts";
import { findAbsent } from "./sync.ts";

export interface ImportOptions extends ReadOptions, FollowUpOptions {
  /** The source of every story, whatever the input says. */
  source?: string;
  /** Report what would happen, and change nothing. */
  dryRun?: boolean;
  /** Withdraw the source's stories that a whole archive no longer has. */
  sync?: boolean;
  /** Let `sync` withdraw many stories at once. */
  yes?: boolean;
  /** Called with the id of each story that the input holds. */
  onStory?: (id: string) => void;
}

/** Adds or updates stories. If any input cannot be read to its end, nothing changes. */
export async function importStories(
  workspace: Workspace,
  inputs: readonly Importable[],
  options: ImportOptions = {},
): Promise<ImportReport> {
  return withSourceSettings(workspace.store.db, options, (options) => openAndImport(workspace, inputs, options));
}

async function openAndImport(
  workspace: Workspace,
  inputs: readonly Importable[],
  options: ImportOptions,
): Promise<ImportReport> {
  const storedIds = (source: string) => ownIdsIn(workspace.store.db, options.source ?? source);
  // A sync withdraws whatever a site no longer lists, so the site need not be asked why.
  const { opened, lists } = await openInputs(inputs, options.sync ? options : { ...options, storedIds });
  const report = await importInputs(workspace, opened, options);
  if (lists.length === 0) return report;
  const { importLists } = await import("../feeds/import-lists.ts");
  return importLists(workspace, lists, report, options);
}

export async function importInputs(
  workspace: Workspace,
  inputs: Input[],
  options: ImportOptions,
): Promise<ImportReport> {
  if (options.source?.trim() === "") throw new BywayError("usage", "--source needs a name.");
  checkIfGiven("threads", options.threads);
  const report = await storeInputs(workspace, inputs, options);
  if (!options.dryRun) await followUp(workspace, options);
  return report;
}

async function storeInputs(workspace: Workspace, inputs: Input[], options: ImportOptions): Promise<ImportReport> {
  const { store } = workspace;
  const ledger = new Ledger(options);
  const intake = new Intake();
  const outcomes = new Outcomes(intake.spool, ledger, options);
  try {
    for (const input of inputs) await intake.read(input, ledger, options);
    const { revision: matchedAt } = await store.state();
    const arrivals = await intake.arrivals(store.db);
    const matches = await matchRecords(store.db, arrivals);
    for (const warning of await findStrays(store.db, arrivals, matches, intake.spool)) ledger.warn(warning);
    const sync = {
      arrivals,
      matches,
      incomplete: intake.incomplete,
      confirmed: Boolean(options.yes || options.dryRun),
    };
    const all = options.sync ? [...matches, ...(await findAbsent(store.db, sync, ledger))] : matches;
    let done = 0;
    for await (const plans of saveMatches(store, all, { spool: intake.spool, matchedAt, dryRun: options.dryRun })) {
      for (const plan of plans) outcomes.add(plan);
      done += plans.length;
      options.onProgress?.({ step: "Storing", done, total: all.length });
      const hasPurged = plans.some(({ absorbed, withdrawal }) => absorbed.length > 0 && withdrawal === "purged");
      if (hasPurged && !options.dryRun) await eraseTraces(workspace);
    }
  } finally {
    intake.spool.close();
  }
  return { ...ledger.report, ...outcomes.details };
}

async function ownIdsIn(db: Database, source: string): Promise<string[]> {
  const rows = await findListedBy(db, source);
  return rows.flatMap((row) => (row.source === source && !row.withdrawal && row.externalId) || []);
}
