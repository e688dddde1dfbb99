import { checkIfGiven } from "../../core/check.ts";
import { BywayError } from "../../core/errors.ts";
import type { Input, ReadOptions } from "../../core/record.ts";
import type { Site } from "../../core/site.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { eraseTraces } from "../takedown/purge.ts";
import { confine } from "./confine.ts";
import { type FollowUpOptions, followUp } from "./follow-up.ts";
import { Intake } from "./intake.ts";
import { matchRecords } from "./match.ts";
import { Outcomes } from "./outcomes.ts";
import { type ImportReport, Ledger } from "./report.ts";
import { saveMatches } from "./save.ts";
import { findStrays } from "./strays.ts";
import { findAbsent } from "./sync.ts";

export interface ImportOptions extends ReadOptions, FollowUpOptions {
  /** The source of every story, whatever the input says. */
  source?: string;
  /** Set for a site's token, together with its `source`. Other sources' stories then stay as they are. */
  site?: Site;
  /** Report what would happen, and change nothing. */
  dryRun?: boolean;
  /** Withdraw the source's stories that a whole archive no longer has. */
  sync?: boolean;
  /** Let `sync` withdraw many stories at once. */
  yes?: boolean;
  /** Analyse only the stories of this input. Looking for others that await analysis goes through the whole archive. */
  leaveBacklog?: boolean;
  /** Called with the id of each story that the input holds. */
  onStory?: (id: string) => void;
}

/** Stores the stories of inputs that are already open, such as a feed's entries. */
export async function importInputs(
  workspace: Workspace,
  inputs: Input[],
  options: ImportOptions,
): Promise<ImportReport> {
  if (options.source?.trim() === "") throw new BywayError("usage", "--source needs a name.");
  checkIfGiven("threads", options.threads);
  const { report, published } = await storeInputs(workspace, inputs, options);
  if (!options.dryRun) await followUp(workspace, options, options.leaveBacklog ? published : undefined);
  return report;
}

async function storeInputs(workspace: Workspace, inputs: Input[], options: ImportOptions) {
  const { store } = workspace;
  const { site, dryRun, defer } = options;
  const ledger = new Ledger(options);
  const intake = new Intake();
  const { spool } = intake;
  const outcomes = new Outcomes(spool, ledger, options);
  const published: string[] = [];
  try {
    for (const input of inputs) await intake.read(input, ledger, options);
    const { revision: matchedAt } = await store.state();
    const given = await intake.arrivals(store.db);
    const arrivals = site ? await confine(store.db, given, { site, spool, ledger }) : given;
    const matches = await matchRecords(store.db, arrivals, { site });
    // These warnings tell of other sources' stories.
    for (const warning of site ? [] : await findStrays(store.db, arrivals, matches, spool)) ledger.warn(warning);
    const sync = {
      arrivals,
      matches,
      incomplete: intake.incomplete,
      confirmed: Boolean(options.yes || dryRun),
      site,
    };
    const all = options.sync ? [...matches, ...(await findAbsent(store.db, sync, ledger))] : matches;
    let done = 0;
    for await (const plans of saveMatches(store, all, { spool, matchedAt, dryRun, defer, site })) {
      for (const plan of plans) outcomes.add(plan);
      for (const { id, state } of plans) if (state.takedown === null) published.push(id);
      done += plans.length;
      options.onProgress?.({ step: "Storing", done, total: all.length });
      const hasPurged = plans.some(({ absorbed, withdrawal }) => absorbed.length > 0 && withdrawal === "purged");
      if (hasPurged && !dryRun) await eraseTraces(workspace);
    }
  } finally {
    spool.close();
  }
  return { report: { ...ledger.report, ...outcomes.details }, published };
}
