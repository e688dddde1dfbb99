import { checkInteger } from "../../core/check.ts";
import { BywayError } from "../../core/errors.ts";
import type { Input, ReadOptions } from "../../core/record.ts";
import type { Store } from "../../store/store.ts";
import { findLiveStoryIds, saveStories, unpublishStories } from "../../store/stories.ts";
import type { Workspace } from "../workspace.ts";
import type { Arrival } from "./arrival.ts";
import { type FollowUpOptions, followUp } from "./follow-up.ts";
import { type Importable, openInputs } from "./inputs.ts";
import { Intake } from "./intake.ts";
import type { Plan } from "./plan.ts";
import { type ImportReport, Ledger } from "./report.ts";
import { withSourceSettings } from "./source-settings.ts";
import { findVanished, sourceToSync } from "./sync.ts";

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
  const storedIds = (source: string) => findLiveStoryIds(workspace.store.db, options.source ?? source, "externalId");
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
  if (options.threads !== undefined) checkInteger("threads", options.threads, 1, 256);
  const { store } = workspace;
  const ledger = new Ledger(options);
  const intake = new Intake();
  try {
    for (const input of inputs) await intake.read(input, ledger, options);
    await intake.compareWith(store.db);
    const vanished = options.sync ? await planSync(store, intake, ledger, options) : [];
    await storeIntake(store, intake, ledger, options);
    if (vanished.length > 0 && !options.dryRun) await store.change((db, at) => unpublishStories(db, at, vanished));
    ledger.counts.withdrawn += vanished.length;
  } finally {
    intake.spool.close();
  }
  if (!options.dryRun) await followUp(workspace, options);
  return ledger.report;
}

async function storeIntake(store: Store, intake: Intake, ledger: Ledger, options: ImportOptions): Promise<void> {
  let done = 0;
  for (const groups of intake.batches()) {
    const plan = await storeBatch(store, intake, groups, options);
    for (const outcome of ["added", "updated", "unchanged"] as const) ledger.counts[outcome] += plan[outcome].length;
    ledger.counts.withdrawn += plan.unpublished.length;
    for (const reason of plan.skipped) ledger.skip(reason);
    for (const warning of plan.warnings) ledger.warn(warning);
    for (const id of storiesIn(plan)) options.onStory?.(id);
    done += groups.flat().length;
    options.onProgress?.({ step: "Storing", done, total: intake.spool.size });
  }
}

/** It is planned outside the lock, so that a batch that changes nothing takes no revision. */
async function storeBatch(store: Store, intake: Intake, groups: Arrival[][], { dryRun }: ImportOptions): Promise<Plan> {
  const seen = await store.state();
  const draft = await intake.plan(groups, store.db);
  if (dryRun || draft.added.length + draft.updated.length + draft.unpublished.length === 0) return draft;
  return store.change(async (db, revision) => {
    const isCurrent = revision === seen.revision + 1;
    const plan = isCurrent ? draft : await intake.plan(groups, db);
    await saveStories(db, revision, [...plan.added, ...plan.updated]);
    await unpublishStories(db, revision, plan.unpublished);
    return plan;
  });
}

/** The stories to withdraw. They are settled first, so that a refusal leaves everything as it was. */
async function planSync(store: Store, intake: Intake, ledger: Ledger, options: ImportOptions): Promise<string[]> {
  const sync = sourceToSync(intake);
  if ("refusal" in sync) {
    ledger.warn(`--sync withdraws nothing, because ${sync.refusal}.`);
    return [];
  }
  const present = new Set<string>();
  for (const groups of intake.batches()) {
    const plan = await intake.plan(groups, store.db);
    for (const id of [...storiesIn(plan), ...plan.unpublished]) present.add(id);
  }
  return findVanished(store.db, sync.source, present, Boolean(options.yes || options.dryRun));
}

function storiesIn({ added, updated, unchanged }: Plan): string[] {
  return [...[...added, ...updated].map(({ id }) => id), ...unchanged];
}
