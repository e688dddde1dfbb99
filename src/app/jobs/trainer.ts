import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { messageOf } from "../../core/errors.ts";
import type { Progress } from "../../core/progress.ts";
import { addJob, discardJobs, listJobs } from "../../store/postgres/jobs.ts";
import { readSetting, saveSetting } from "../../store/settings.ts";
import type { Workspace } from "../runtime/workspace.ts";
import type { TrainReport } from "../train/train.ts";
import { retrainingCheck } from "./drift.ts";
import type { TrainingSettings } from "./jobs.ts";
import { hasWorkers } from "./presence.ts";
import { runJob } from "./run-job.ts";

const LOCK = "training";
const SETTING = "trainingActivity";
const REPORT_EVERY_MS = 500;

type Outcome = { finishedAt: string; report: TrainReport | null; error: string | null };
type Lock = { lost?: AbortSignal; release(): unknown };

export interface TrainingActivity {
  running: { startedAt: string; progress: Progress | null } | null;
  last: Outcome | null;
}

/**
 * Runs one training at a time, in a child process. Whoever trains holds a lock and records the progress. On PostgreSQL
 * both are in the database, for all servers and workers to see. On SQLite they are this process's own.
 */
export class Trainer {
  /** Whether to retrain now. It is meant to be asked at intervals. */
  readonly isDue: () => Promise<boolean>;
  readonly #workspace: Workspace;
  readonly #log: Logger;
  readonly #stopping: AbortSignal;
  readonly #own?: { isLocked: boolean; activity?: TrainingActivity };

  constructor(workspace: Workspace, log: Logger, stopping: AbortSignal) {
    this.#workspace = workspace;
    this.#log = log;
    this.#stopping = stopping;
    if (workspace.store.engine.kind === "sqlite") this.#own = { isLocked: false };
    this.isDue = retrainingCheck(workspace, this);
  }

  /** Queues a training if workers take jobs, and otherwise starts it here. False if one is running already. */
  async start(settings: TrainingSettings): Promise<boolean> {
    if ((await this.activity()).running) return false;
    const { db } = this.#workspace.store;
    const queue = await this.#queue();
    if (queue) {
      await discardJobs(
        db,
        queue.filter(({ hasFailed }) => hasFailed),
      );
      await addJob(db, "train", "", settings);
      return true;
    }
    const lock = await this.#lock();
    if (lock) this.#train(settings, lock).catch((error) => this.#stopping.aborted || this.#log.warn(messageOf(error)));
    return lock !== null;
  }

  /** Runs a queued training. It throws unless the model was published, so that the queue tries again. */
  async run(settings: TrainingSettings): Promise<void> {
    const lock = await this.#lock();
    if (!lock) throw new Error("Another training is running.");
    const { error } = await this.#train(settings, lock);
    if (error !== null) throw new Error(error);
  }

  async activity(): Promise<TrainingActivity> {
    // A training is queued, then locks, then records. Reading in that order cannot miss it.
    const queued = (await this.#queue())?.find(({ hasFailed }) => !hasFailed);
    const isLocked = this.#own?.isLocked ?? (await this.#workspace.store.engine.isLocked(LOCK));
    const { running, last } = await this.#recorded();
    if (isLocked && running) return { running, last };
    if (!isLocked && !queued) return { running: null, last };
    return { running: { startedAt: (queued?.addedAt ?? this.#workspace.clock()).toISOString(), progress: null }, last };
  }

  /** A training that is stopped, or that loses its lock, has not failed, and so leaves no record. */
  async #train(settings: TrainingSettings, lock: Lock): Promise<Outcome> {
    const signal = AbortSignal.any([this.#stopping, lock.lost ?? this.#stopping]);
    try {
      const { last } = await this.#recorded();
      const running = { startedAt: this.#workspace.clock().toISOString(), progress: null };
      const ending = this.#trainInChild(settings, signal, (progress) => Object.assign(running, { progress }));
      do await this.#record({ running, last });
      while (!(await Promise.race([ending, sleep(REPORT_EVERY_MS, false, { ref: false })])));
      signal.throwIfAborted();
      await this.#record({ running: null, last: await ending });
      return ending;
    } finally {
      await lock.release();
    }
  }

  async #trainInChild(settings: TrainingSettings, signal: AbortSignal, onProgress: (progress: Progress) => void) {
    const [workspace, log] = [this.#workspace, this.#log];
    log.info("training started");
    try {
      const onWarning = (message: string) => log.warn(message);
      const report = await runJob(workspace, "train", settings, { signal, onProgress, onWarning });
      // Loading the new model now spares the next reader the wait.
      await workspace.loadNewestModel();
      log.info({ stories: report.stories, topics: report.topics, seconds: report.seconds }, "training finished");
      return { finishedAt: workspace.clock().toISOString(), report, error: null };
    } catch (error) {
      if (!signal.aborted) log.error({ error: messageOf(error) }, "training failed");
      return { finishedAt: workspace.clock().toISOString(), report: null, error: messageOf(error) };
    }
  }

  /** The queued trainings, or null if no worker takes jobs from a queue. */
  async #queue() {
    if (this.#own || !(await hasWorkers(this.#workspace))) return null;
    return (await listJobs(this.#workspace.store.db)).filter(({ task }) => task === "train");
  }

  async #recorded(): Promise<TrainingActivity> {
    const { db } = this.#workspace.store;
    const activity = this.#own ? this.#own.activity : await readSetting<TrainingActivity>(db, SETTING);
    return activity ?? { running: null, last: null };
  }

  async #record(activity: TrainingActivity): Promise<void> {
    if (this.#own) this.#own.activity = activity;
    else await saveSetting(this.#workspace.store.db, SETTING, activity);
  }

  async #lock(): Promise<Lock | null> {
    const own = this.#own;
    if (own?.isLocked) return null;
    if (own) {
      own.isLocked = true;
      return { release: () => Object.assign(own, { isLocked: false }) };
    }
    const locks = await this.#workspace.store.engine.openLocks();
    let isTaken = false;
    try {
      isTaken = await locks.take(LOCK);
      return isTaken ? locks : null;
    } finally {
      if (!isTaken) await locks.release();
    }
  }
}
