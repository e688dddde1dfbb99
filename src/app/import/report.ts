import type { Listener } from "../../core/progress.ts";
import type { FieldUse } from "../../core/source-settings.ts";
import type { RuleName } from "../../identity/rules.ts";
import { increment, largestFirst } from "../../math/tally.ts";

export interface ImportReport {
  added: number;
  updated: number;
  unchanged: number;
  withdrawn: number;
  skipped: { reason: string; count: number }[];
  /** Present where a field was ignored, or was read under another name than Byway's own. */
  fields?: FieldUse;
  /** The stories that it withdraws, if any. */
  withdrawals?: { id: string; title: string; reason: string }[];
  /** In a dry run: how many records each rule of identity decided, and the first thousand that are no plain repeats. */
  rules?: Partial<Record<RuleName, number>>;
  decisions?: RecordDecision[];
}

export interface RecordDecision {
  at: string;
  title: string;
  rule: RuleName;
  /** Byway's id of its story, and the headline that is stored there now. */
  story: string;
  storedTitle: string | null;
  outcome: string;
}

const MOST_WARNINGS = 100;

/** Counts what an import does, and passes on its warnings without flooding anyone. */
export class Ledger {
  readonly counts = { added: 0, updated: 0, unchanged: 0, withdrawn: 0 };
  readonly #skipped = new Map<string, number>();
  readonly #listener: Listener;
  #warnings = 0;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  skip(reason: string, count = 1): void {
    increment(this.#skipped, reason, count);
  }

  warn(message: string): void {
    this.#warnings++;
    if (this.#warnings <= MOST_WARNINGS) this.#listener.onWarning?.(message);
    if (this.#warnings === MOST_WARNINGS + 1) this.#listener.onWarning?.("Further warnings are not shown.");
  }

  get report(): ImportReport {
    return { ...this.counts, skipped: largestFirst(this.#skipped).map(([reason, count]) => ({ reason, count })) };
  }
}

export function sumReports(reports: readonly ImportReport[]): ImportReport {
  const ledger = new Ledger({});
  for (const report of reports) {
    for (const outcome of ["added", "updated", "unchanged", "withdrawn"] as const)
      ledger.counts[outcome] += report[outcome];
    for (const { reason, count } of report.skipped) ledger.skip(reason, count);
  }
  return ledger.report;
}
