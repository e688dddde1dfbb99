import type { Logger } from "pino";
import { messageOf } from "../../core/errors.ts";
import { MINUTE_MS } from "../../core/time.ts";
import { dueFeeds } from "../feeds/feeds.ts";
import type { Workspace } from "../runtime/workspace.ts";
import type { WidgetCounter } from "../widget/counter.ts";
import { hasWorkers } from "../worker/presence.ts";
import { type ChoreOptions, logPoll, pause } from "./chores.ts";
import { measureDrift } from "./drift.ts";
import { runJob } from "./run-job.ts";
import type { Trainer, TrainingActivity } from "./trainer.ts";

const REST_AFTER_FAILURE_MS = 30 * MINUTE_MS;
/** A corpus that never stops changing is trained after this many checks all the same. */
const MOST_POSTPONEMENTS = 60;

interface ServerParts {
  workspace: Workspace;
  trainer: Trainer;
  counter: WidgetCounter;
  stopping: AbortSignal;
}

/** Keeps up the chores of a server, each at its own pace, until it stops. */
export async function runBackground(parts: ServerParts, log: Logger, options: ChoreOptions): Promise<void> {
  const { poll = true, retrain = true, checkSeconds = 10 } = options;
  const { workspace, counter, stopping } = parts;
  const unlessWorkers = (run: () => Promise<void>) => async () => (await hasWorkers(workspace)) || run();
  const pollDue = () => pollIfDue(parts, log);
  async function repeat(chore: string, run: () => Promise<unknown>): Promise<void> {
    while (await pause(checkSeconds * 1000, stopping)) {
      await run().catch((error) => stopping.aborted || log.error({ chore, error: messageOf(error) }, "chore failed"));
    }
  }
  await Promise.all([
    repeat("saving counts", () => counter.flush()),
    repeat("following the store", () => workspace.snapshot()),
    poll && repeat("polling", unlessWorkers(pollDue)),
    retrain && repeat("retraining", unlessWorkers(retrainer(parts))),
  ]);
}

async function pollIfDue({ workspace, stopping }: ServerParts, log: Logger): Promise<void> {
  if ((await dueFeeds(workspace)).length === 0) return;
  logPoll(log, await runJob(workspace, "poll", { due: true }, { signal: stopping }));
}

/** A check that starts a training once one is due and the corpus has stopped changing, as it does after an import. */
export function retrainer({ workspace, trainer }: Pick<ServerParts, "workspace" | "trainer">): () => Promise<void> {
  let lastRevision: number | undefined;
  let postponements = 0;
  return async () => {
    const { revision } = await workspace.store.state();
    const isSettled = revision === lastRevision;
    lastRevision = revision;
    if (!isFree(await trainer.activity(), workspace.clock())) return;
    await workspace.loadNewestModel();
    if (!(await measureDrift(workspace)).due) return;
    if (!isSettled && ++postponements < MOST_POSTPONEMENTS) return;
    postponements = 0;
    await trainer.start({});
  };
}

function isFree({ running, last }: TrainingActivity, now: Date): boolean {
  return !running && !(last?.error && now.getTime() - Date.parse(last.finishedAt) < REST_AFTER_FAILURE_MS);
}
