import type { Logger } from "pino";
import { messageOf } from "../../core/errors.ts";
import type { Progress } from "../../core/progress.ts";
import type { Workspace } from "../runtime/workspace.ts";
import type { TrainReport } from "../train/train.ts";
import type { TrainingSettings } from "./jobs.ts";
import { runJob } from "./run-job.ts";

export interface TrainingActivity {
  running: { startedAt: string; progress: Progress | null } | null;
  /** How the last one ended. */
  last: { finishedAt: string; report: TrainReport | null; error: string | null } | null;
}

/** Wherever trainings run, one at a time. */
export interface Trainer {
  /** False if one is running already. It does not wait for the end. */
  start(settings: TrainingSettings): Promise<boolean>;
  activity(): Promise<TrainingActivity>;
}

/** Trains in a child process of this one. */
export class ProcessTrainer implements Trainer {
  readonly #workspace: Workspace;
  readonly #log: Logger;
  readonly #signal: AbortSignal;
  #activity: TrainingActivity = { running: null, last: null };

  constructor(workspace: Workspace, log: Logger, signal: AbortSignal) {
    this.#workspace = workspace;
    this.#log = log;
    this.#signal = signal;
  }

  async start(settings: TrainingSettings): Promise<boolean> {
    if (this.#activity.running) return false;
    void this.#train(settings);
    return true;
  }

  async activity(): Promise<TrainingActivity> {
    return this.#activity;
  }

  async #train(settings: TrainingSettings): Promise<void> {
    const now = () => this.#workspace.clock().toISOString();
    const startedAt = now();
    const show = (progress: Progress | null) => {
      this.#activity = { ...this.#activity, running: { startedAt, progress } };
    };
    show(null);
    this.#log.info("training started");
    try {
      const report = await runJob(this.#workspace, "train", settings, {
        signal: this.#signal,
        onProgress: show,
        onWarning: (message) => this.#log.warn(message),
      });
      // Loading the new model now spares the next reader the wait.
      await this.#workspace.loadNewestModel();
      this.#activity = { running: null, last: { finishedAt: now(), report, error: null } };
      this.#log.info({ stories: report.stories, topics: report.topics, seconds: report.seconds }, "training finished");
    } catch (error) {
      this.#activity = { running: null, last: { finishedAt: now(), report: null, error: messageOf(error) } };
      if (!this.#signal.aborted) this.#log.error({ error: messageOf(error) }, "training failed");
    }
  }
}
