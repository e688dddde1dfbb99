import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { messageOf } from "../../core/errors.ts";
import type { Locks } from "../../store/engine.ts";
import { addJob, discardJobs, listJobs, type QueuedJob } from "../../store/postgres/jobs.ts";
import { readSetting, saveSetting } from "../../store/settings.ts";
import type { TrainingSettings } from "../background/jobs.ts";
import { ProcessTrainer, type Trainer, type TrainingActivity } from "../background/trainer.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { hasWorkers } from "./presence.ts";

const TRAINING = "training";
const ACTIVITY = "trainingActivity";
const REPORT_EVERY_MS = 500;

/** Where a server's trainings run. */
export function trainerFor(workspace: Workspace, log: Logger, signal: AbortSignal): Trainer {
  return new (workspace.store.engine.kind === "postgres" ? SharedTrainer : ProcessTrainer)(workspace, log, signal);
}

/**
 * Trains for all the processes on one PostgreSQL database: on a worker if there is one, and otherwise here. Whoever
 * trains holds a lock, and writes down how it goes for the others to read.
 */
export class SharedTrainer implements Trainer {
  readonly #workspace: Workspace;
  readonly #log: Logger;
  readonly #signal: AbortSignal;

  constructor(workspace: Workspace, log: Logger, signal: AbortSignal) {
    this.#workspace = workspace;
    this.#log = log;
    this.#signal = signal;
  }

  async start(settings: TrainingSettings): Promise<boolean> {
    if ((await this.activity()).running) return false;
    const { db } = this.#workspace.store;
    if (await hasWorkers(this.#workspace)) {
      await discardJobs(
        db,
        (await this.#jobs()).filter(({ hasFailed }) => hasFailed),
      );
      await addJob(db, "train", "", settings);
      return true;
    }
    const locks = await this.#lock();
    if (locks) this.#train(settings, locks).catch((error) => this.#log.warn(messageOf(error)));
    return locks !== null;
  }

  async activity(): Promise<TrainingActivity> {
    // In the order in which a training passes through them, so that it cannot slip between two of the reads.
    const queued = (await this.#jobs()).find(({ hasFailed }) => !hasFailed);
    const isTraining = await this.#workspace.store.engine.isLocked(TRAINING);
    const { running, last } = await this.#recorded();
    if (isTraining && running) return { running, last };
    if (!isTraining && !queued) return { running: null, last };
    return { running: { startedAt: (queued?.addedAt ?? this.#workspace.clock()).toISOString(), progress: null }, last };
  }

  /** A worker's job. It throws unless the model was published, so that it is tried again. */
  async trainNow(settings: TrainingSettings): Promise<void> {
    const locks = await this.#lock();
    if (!locks) throw new Error("Another training is running.");
    await this.#train(settings, locks);
  }

  async #jobs(): Promise<QueuedJob[]> {
    const jobs = (await hasWorkers(this.#workspace)) ? await listJobs(this.#workspace.store.db) : [];
    return jobs.filter(({ task }) => task === "train");
  }

  async #recorded(): Promise<TrainingActivity> {
    return (await readSetting<TrainingActivity>(this.#workspace.store.db, ACTIVITY)) ?? { running: null, last: null };
  }

  async #lock(): Promise<Locks | null> {
    const locks = await this.#workspace.store.engine.openLocks();
    let isTaken = false;
    try {
      isTaken = await locks.take(TRAINING);
      return isTaken ? locks : null;
    } finally {
      if (!isTaken) await locks.release();
    }
  }

  /** A training that is stopped, or that loses its lock, has not failed, and so leaves no record. */
  async #train(settings: TrainingSettings, locks: Locks): Promise<void> {
    const record = (activity: TrainingActivity) => saveSetting(this.#workspace.store.db, ACTIVITY, activity);
    const signal = AbortSignal.any([this.#signal, locks.lost]);
    const trainer = new ProcessTrainer(this.#workspace, this.#log, signal);
    try {
      const { last } = await this.#recorded();
      await trainer.start(settings);
      let activity = await trainer.activity();
      while (activity.running) {
        await record({ ...activity, last });
        await sleep(REPORT_EVERY_MS, undefined, { signal });
        activity = await trainer.activity();
      }
      await record(activity);
      if (activity.last?.error) throw new Error(activity.last.error);
    } finally {
      await locks.release();
    }
  }
}
