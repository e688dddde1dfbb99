import type { Decision } from "../../identity/matcher.ts";
import type { RuleName } from "../../identity/rules.ts";
import { increment } from "../../math/tally.ts";
import { storable } from "../../store/engine.ts";
import type { Spool } from "../../store/spool.ts";
import type { Arrival, Spooled } from "./intake.ts";
import type { StoryPlan } from "./plan.ts";
import type { ImportReport, Ledger, RecordDecision } from "./report.ts";

const MOST_DECISIONS = 1000;

type Outcome = "added" | "updated" | "unchanged" | "hidden" | { skipped: string };

interface Options {
  dryRun?: boolean;
  onStory?: (id: string) => void;
}

/** Tells what became of each record, for the import's report. */
export class Outcomes {
  readonly #spool: Spool<Spooled>;
  readonly #ledger: Ledger;
  readonly #options: Options;
  readonly #withdrawals: NonNullable<ImportReport["withdrawals"]> = [];
  readonly #rules = new Map<RuleName, number>();
  readonly #decisions: RecordDecision[] = [];

  constructor(spool: Spool<Spooled>, ledger: Ledger, options: Options) {
    this.#spool = spool;
    this.#ledger = ledger;
    this.#options = options;
  }

  get details(): Pick<ImportReport, "withdrawals" | "rules" | "decisions"> {
    return {
      ...(this.#withdrawals.length > 0 && { withdrawals: this.#withdrawals }),
      ...(this.#options.dryRun && { rules: Object.fromEntries(this.#rules), decisions: this.#decisions }),
    };
  }

  add(plan: StoryPlan): void {
    const { id, before, absorbed, state, match, withdrawal } = plan;
    let isCounted = false;
    for (const decision of match.decisions) {
      const outcome = outcomeOf(decision, plan, isCounted);
      if (typeof outcome === "object") this.#ledger.skip(outcome.skipped);
      else if (outcome !== "hidden") {
        this.#ledger.counts[outcome]++;
        isCounted = true;
      }
      this.#describe(decision, plan, outcome);
    }
    if (isCounted) this.#options.onStory?.(id);
    const shown = [before, ...absorbed].find((stored) => stored?.row?.unpublished === 0)?.row;
    if (!shown || !state.takedown || withdrawal) return;
    this.#ledger.counts.withdrawn++;
    this.#withdrawals.push({ id, title: shown.title, reason: state.takedown });
  }

  #describe({ rule, records, collides }: Decision<Arrival>, { id, before }: StoryPlan, outcome: Outcome): void {
    const { spooled, version, revised } = records[records.length - 1];
    for (const earlier of records.slice(0, -1).filter(({ takedown }) => !takedown)) {
      const isRepeat = earlier.version === version && earlier.revised === revised;
      this.#ledger.skip(isRepeat ? "repeated in the input" : "an earlier version");
    }
    if (spooled === undefined) return;
    if (collides && outcome === "added") this.#ledger.warn(collisionWarning(this.#spool.get(spooled)));
    increment(this.#rules, rule);
    const isPlain = rule === "repeat" && outcome === "unchanged";
    if (!this.#options.dryRun || isPlain || this.#decisions.length === MOST_DECISIONS) return;
    const { at, fields } = this.#spool.get(spooled);
    const told = typeof outcome === "object" ? `skipped: ${outcome.skipped}` : outcome;
    this.#decisions.push({
      at,
      title: fields.title,
      rule,
      story: id,
      storedTitle: before?.row?.title ?? null,
      outcome: told,
    });
  }
}

function outcomeOf({ rule, records }: Decision<Arrival>, plan: StoryPlan, isCounted: boolean): Outcome {
  const { before, state, withdrawal, changes, match } = plan;
  if (records[records.length - 1].takedown) return "hidden";
  if (rule === "hidden-copy") {
    return { skipped: withdrawal ? "withdrawn" : match.hiddenByEditor ? "blocked" : "a copy of a hidden story" };
  }
  if (withdrawal === "purged") return { skipped: "withdrawn" };
  if (state.takedown) return { skipped: state.takedown };
  if (isCounted) return "unchanged";
  if (!before?.row) return "added";
  return changes.story || before.row.unpublished || before.row.source !== storable(state.source)
    ? "updated"
    : "unchanged";
}

function collisionWarning({ at, fields: { externalId, url } }: Spooled): string {
  const name = externalId === null ? `the link ${url}` : `the id "${externalId}"`;
  return `Collision: ${at} and a different story both have ${name}. Both are kept.`;
}
