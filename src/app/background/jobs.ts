import type { Listener } from "../../core/progress.ts";
import { readSetting } from "../../store/settings.ts";
import type { PollOptions } from "../feeds/poll.ts";
import type { ImportOptions } from "../import/import.ts";
import { defaultThreads, type Workspace } from "../runtime/workspace.ts";
import type { TrainOptions } from "../train/train.ts";

export type TrainingSettings = Pick<TrainOptions, "topics" | "seed">;

/** Work too long for the thread that answers readers. Each takes and gives plain data. */
export const JOBS = {
  /** With the settings of the last training, unless others are given, and a core left free for answers. */
  async train(workspace: Workspace, settings: TrainingSettings, listener: Listener) {
    const { train } = await import("../train/train.ts");
    const last = await readSetting<TrainingSettings>(workspace.store.db, "training");
    return train(workspace, { ...last, ...settings, threads: Math.max(1, defaultThreads() - 1), ...listener });
  },

  async import(workspace: Workspace, { input, ...options }: ImportOptions & { input: string }, listener: Listener) {
    const { importStories } = await import("../import/import.ts");
    return importStories(workspace, [input], { ...options, ...listener });
  },

  /** `name` is what the file was called, which messages use and which may tell its format and source. */
  async upload(workspace: Workspace, upload: ImportOptions & { path: string; name: string }, listener: Listener) {
    const { path, name, ...options } = upload;
    const { importInputs } = await import("../import/import.ts");
    const { openStream } = await import("../../ingest/open.ts");
    const { fileBytes } = await import("../../ingest/streams.ts");
    const { fileSource } = await import("../../ingest/source.ts");
    const { withSourceSettings } = await import("../import/source-settings.ts");
    return withSourceSettings(workspace.store.db, options, (options) => {
      const input = openStream(fileBytes(path), { label: name, fallbackSource: fileSource(name) }, options);
      return importInputs(workspace, [input], { ...options, ...listener });
    });
  },

  /** One feed by name, or all, or only those that are due. */
  async poll(
    workspace: Workspace,
    { feed, due, force }: { feed?: string; due?: boolean; force?: boolean },
    options: PollOptions,
  ) {
    const { pollAllFeeds, pollDueFeeds, pollNamedFeeds } = await import("../feeds/poll.ts");
    if (feed !== undefined) return pollNamedFeeds(workspace, [feed], options);
    return due ? pollDueFeeds(workspace, options) : pollAllFeeds(workspace, { ...options, force });
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
