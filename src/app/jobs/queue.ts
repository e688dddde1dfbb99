// The executor for PostgreSQL: due jobs go into a Graphile Worker queue, which all workers take from.
import { setTimeout as sleep } from "node:timers/promises";
import { Logger, runMigrations, runTaskList, type TaskList, type WorkerPool } from "graphile-worker";
import { BywayError, messageOf } from "../../core/errors.ts";
import type { Locks } from "../../store/engine.ts";
import { addJob, discardJobs, JOB_SCHEMA, listJobs, type QueuedJob, releaseJobsOf } from "../../store/postgres/jobs.ts";
import { Server } from "../../store/postgres/server.ts";
import { JOB_NAMES, JOBS, type Job, type JobName, SMALLEST_BATCH } from "./jobs.ts";
import { SCHEDULER, WORKERS } from "./presence.ts";
import { type Executor, finishJob, pause, runInWorker, scheduler, type WorkerContext } from "./scheduler.ts";
import { Trainer } from "./trainer.ts";

/** How many jobs each pool runs at once. With two pools, a slow host holds up no analysis. */
const CONCURRENCY = { cpu: 1, io: 5 };
const SCHEDULE_EVERY_MS = 250;
/** A pool can take a job a moment before it takes the lock that shows it to be alive. */
const LOCK_DELAY_SECONDS = 3;
/** A job that is out of attempts stays this long for `doctor` to show. Then its work is scheduled again. */
const FAILED_SECONDS = 15 * 60;
const RECONNECT_MS = 2000;
/** How long jobs get to finish when the worker stops. What is left goes to another worker. */
const GRACE_MS = 20_000;

/** Unless it saves jobs' outcomes in batches, Graphile leaves a failure to save one unhandled, which ends the process. */
const PRESET = { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0 } };

type Context = Omit<WorkerContext, "trainer">;

/** Takes jobs until it is stopped. After any trouble with the database it starts over, as a new worker would. */
export async function workOnQueue(context: Context, url: string): Promise<void> {
  const { workspace, log, stopping } = context;
  const server = new Server(url);
  do {
    let locks: Locks | undefined;
    try {
      await workspace.store.state();
      locks = await workspace.store.engine.openLocks();
      await workWhileConnected(context, server, locks);
    } catch (error) {
      // A newer Byway has upgraded the data.
      if (error instanceof BywayError && error.kind === "not-ready") throw error;
      log.error({ error: messageOf(error) }, "worker interrupted");
    } finally {
      await locks?.release();
    }
  } while (await pause(RECONNECT_MS, stopping));
}

async function workWhileConnected(outer: Context, server: Server, locks: Locks): Promise<void> {
  const ending = new AbortController();
  const stopping = AbortSignal.any([outer.stopping, locks.lost, ending.signal]);
  const context = { ...outer, stopping, trainer: new Trainer(outer.workspace, outer.log, stopping) };
  const pgPool = server.pool();
  const options = { schema: JOB_SCHEMA, logger: loggerOf(context), noHandleSignals: true, preset: PRESET };
  const pools: WorkerPool[] = [];
  try {
    await runMigrations({ ...options, pgPool });
    for (const [kind, concurrency] of Object.entries(CONCURRENCY)) {
      const pool = runTaskList({ ...options, concurrency }, taskListOf(context, kind), pgPool);
      pools.push(pool);
      pool.promise.catch(() => {}).then(() => ending.abort());
      await locks.take(pool.id);
    }
    await locks.take(WORKERS, "shared");
    context.log.info("worker ready");
    const queueDueJobs = queueScheduler(context);
    do {
      if (await locks.take(SCHEDULER)) await queueDueJobs();
    } while (await pause(SCHEDULE_EVERY_MS, stopping));
  } finally {
    ending.abort();
    const stopped = Promise.allSettled(pools.map((pool) => pool.gracefulShutdown())).then(() => pgPool.end());
    await Promise.race([stopped, sleep(GRACE_MS, undefined, { ref: false })]);
  }
}

function taskListOf(context: WorkerContext, pool: string): TaskList {
  async function run(name: JobName, input: object): Promise<void> {
    if (name === "train") return context.trainer.run(input);
    // Each worker computes on one core, as there is a worker for each.
    await finishJob(context, enqueuer(context), name, await runInWorker(context, name, input, { threads: 1 }));
  }
  const names = JOB_NAMES.filter((name) => JOBS[name].pool === pool);
  return Object.fromEntries(names.map((name) => [name, (payload: unknown) => run(name, payload as object)]));
}

function enqueuer({ workspace }: WorkerContext): Executor {
  return async (name, input) => {
    const job: Job = JOBS[name];
    const parts = (await job.split?.(input, workspace)) ?? [["", input]];
    for (const [key, part] of parts) await addJob(workspace.store.db, name, key, part);
  };
}

/** Gives the function that compares the data with the queue, and adds the jobs that are missing. */
function queueScheduler(context: WorkerContext): () => Promise<void> {
  const { db } = context.workspace.store;
  let queueIfDue = scheduler(context, enqueuer(context));
  return async () => {
    const jobs = await listJobs(db);
    await releaseLostJobs(context, jobs);
    const expired = jobs.filter(({ hasFailed, seconds }) => hasFailed && seconds > FAILED_SECONDS);
    await discardJobs(db, expired);
    // A new scheduler checks every job, though the data has not changed.
    if (expired.length > 0) queueIfDue = scheduler(context, enqueuer(context));
    const isBusy = jobs.some(({ task, hasFailed }) => JOBS[task as JobName]?.pool === "cpu" && !hasFailed);
    let backlog = 0;
    for (const name of JOB_NAMES) {
      // Later jobs wait for a large backlog, but not for a trickle of new stories, which may never end.
      if ((isBusy || backlog > SMALLEST_BATCH) && !JOBS[name].isUrgent) continue;
      const due = await queueIfDue(name);
      if (due) backlog += due.stories ?? 0;
    }
  };
}

/** Graphile would leave a dead worker's jobs locked for four hours. */
async function releaseLostJobs({ workspace, log }: WorkerContext, jobs: QueuedJob[]): Promise<void> {
  const holders = jobs.flatMap(({ holder, seconds }) => (holder && seconds > LOCK_DELAY_SECONDS ? holder : []));
  for (const holder of new Set(holders)) {
    if (await workspace.store.engine.isLocked(holder)) continue;
    await releaseJobsOf(workspace.store.db, holder);
    log.warn({ holder }, "jobs of a lost worker released");
  }
}

/** Graphile's troubles, without their stack traces. Those of a worker that is stopping are expected. */
function loggerOf({ log, stopping }: Context): Logger {
  return new Logger(() => (level, message) => {
    if (["error", "warning"].includes(level) && !stopping.aborted) log.warn(message.split("\n")[0]);
  });
}
