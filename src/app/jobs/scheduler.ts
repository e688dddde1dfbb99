import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Workspace } from "../runtime/workspace.ts";
import { type Due, JOBS, type Job, type JobName, type RunOptions } from "./jobs.ts";
import type { Trainer } from "./trainer.ts";

export interface ScheduleOptions {
  /** False leaves the feeds alone. */
  poll?: boolean;
  /** False trains only on request. */
  retrain?: boolean;
  /** Between checks for work that is due. 10 by default. */
  checkSeconds?: number;
}

/** What a server or a worker runs its jobs with. */
export interface WorkerContext extends ScheduleOptions {
  workspace: Workspace;
  trainer: Trainer;
  log: Logger;
  stopping: AbortSignal;
}

/** Runs a job, or queues it. */
export type Executor = (name: JobName, input: object) => Promise<void>;

export const CHECK_SECONDS = 10;

/** Gives the function that submits a job if its trigger has fired and it is due. Call that as often as you like. */
export function scheduler(context: WorkerContext, execute: Executor): (name: JobName) => Promise<Due | false> {
  const { workspace, poll, retrain, checkSeconds = CHECK_SECONDS } = context;
  const enabled: Partial<Record<JobName, boolean>> = { poll, train: retrain };
  const nextCheck = new Map<JobName, number>();
  const checkedRevision = new Map<JobName, number>();
  return async (name) => {
    const { trigger } = JOBS[name];
    if (!trigger || enabled[name] === false) return false;
    if (trigger === "timer") {
      if (performance.now() < (nextCheck.get(name) ?? 0)) return false;
      nextCheck.set(name, performance.now() + checkSeconds * 1000);
      return submitIfDue(context, execute, name);
    }
    const { revision } = await workspace.store.state();
    if (revision === checkedRevision.get(name)) return false;
    const due = await submitIfDue(context, execute, name);
    checkedRevision.set(name, revision);
    return due;
  };
}

async function submitIfDue({ workspace, trainer }: WorkerContext, execute: Executor, name: JobName) {
  const due = (await JOBS[name].due?.(workspace, trainer)) ?? false;
  // The trainer lets one training run at a time, and chooses where.
  if (due) await (name === "train" ? trainer.start(due.input as object) : execute(name, due.input));
  return due;
}

/** Logs a job's result, and submits the job that follows it. */
export async function finishJob(context: WorkerContext, execute: Executor, name: JobName, result: unknown) {
  const job: Job = JOBS[name];
  job.log?.(context.log, result);
  if (job.next) await submitIfDue(context, execute, job.next as JobName);
}

/** Runs a job in a worker's own process. New stories that it brings in are left to the `analyse` job. */
export function runInWorker(
  { workspace, stopping }: WorkerContext,
  name: JobName,
  input: object,
  options?: RunOptions,
) {
  const job: Job = JOBS[name];
  return job.run(workspace, input, { ...options, signal: stopping, defer: true });
}

/** False if the signal cut it short. */
export function pause(ms: number, signal: AbortSignal): Promise<boolean> {
  return sleep(ms, true, { signal }).catch(() => false);
}
