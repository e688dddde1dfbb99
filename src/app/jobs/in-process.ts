// The executor with no queue: a job runs as soon as it is due.
import { BywayError, messageOf } from "../../core/errors.ts";
import { JOB_NAMES, JOBS, type JobName } from "./jobs.ts";
import { hasWorkers, WORKERS } from "./presence.ts";
import { runJob } from "./run-job.ts";
import {
  CHECK_SECONDS,
  type Executor,
  finishJob,
  pause,
  runInWorker,
  scheduler,
  type WorkerContext,
} from "./scheduler.ts";

const WORKER_PAUSE_MS = 1000;

/** While no worker runs, a server runs the timed jobs in child processes. It always repeats its own `upkeep`. */
export async function workInServer(
  context: WorkerContext,
  upkeep: Record<string, () => Promise<unknown>>,
): Promise<void> {
  const { workspace, stopping, checkSeconds = CHECK_SECONDS } = context;
  // Each job has a loop of its own, which sets the pace, so that a long poll holds up no training.
  const runIfDue = inProcess({ ...context, checkSeconds: 0 }, (name, input) =>
    runJob(workspace, name, input, { signal: stopping }),
  );
  async function repeat(name: string, run: () => Promise<unknown>): Promise<void> {
    while (await pause(checkSeconds * 1000, stopping)) await run().catch(logFailure(context, name));
  }
  const timed = JOB_NAMES.filter((name) => JOBS[name].trigger === "timer");
  await Promise.all([
    ...Object.entries(upkeep).map(([name, run]) => repeat(name, run)),
    ...timed.map((name) => repeat(name, async () => (await hasWorkers(workspace)) || runIfDue(name))),
  ]);
}

/** SQLite has one writer at a time, so one worker runs every job in turn, on all cores. */
export async function workOnSqlite(context: WorkerContext): Promise<void> {
  const { workspace, log, stopping } = context;
  const locks = await workspace.store.engine.openLocks();
  if (!(await locks.take(WORKERS))) {
    const message = "A worker is already running on this data. For more than one, use PostgreSQL (--database).";
    throw new BywayError("not-ready", message);
  }
  const runIfDue = inProcess(context, (name, input) => runInWorker(context, name, input));
  log.info("worker ready");
  do {
    for (const name of JOB_NAMES) if (!stopping.aborted) await runIfDue(name).catch(logFailure(context, name));
  } while (await pause(WORKER_PAUSE_MS, stopping));
  await locks.release();
}

function inProcess(context: WorkerContext, run: (name: JobName, input: object) => Promise<unknown>) {
  const execute: Executor = async (name, input) => finishJob(context, execute, name, await run(name, input));
  return scheduler(context, execute);
}

function logFailure({ log, stopping }: WorkerContext, job: string): (error: unknown) => void {
  return (error) => stopping.aborted || log.error({ job, error: messageOf(error) }, "job failed");
}
