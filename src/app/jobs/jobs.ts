import type { Logger } from "pino";
import type { Listener } from "../../core/progress.ts";
import { idsOf } from "../../core/story.ts";
import { wideHash } from "../../math/hash.ts";
import { groupBy } from "../../math/tally.ts";
import { findUnanalysed } from "../../store/analyses.ts";
import { inBatches } from "../../store/batches.ts";
import { findUnlocated } from "../../store/places.ts";
import { readSetting } from "../../store/settings.ts";
import { dueFeeds } from "../feeds/feeds.ts";
import type { ImportOptions } from "../import/import-inputs.ts";
import { defaultThreads, type Workspace } from "../runtime/workspace.ts";
import type { TrainOptions } from "../train/train.ts";

/** A backlog of stories is split into about this many batches, of a size between these. */
const BATCHES = 100;
export const SMALLEST_BATCH = 250;
const LARGEST_BATCH = 5000;

export type TrainingSettings = Pick<TrainOptions, "topics" | "seed">;
type Batch = { ids: string[] };
type PollInput = { feed?: string; force?: boolean; due?: boolean; ids?: string[] };

/** `defer` leaves the analysis of new stories to a later job. */
export type RunOptions = Listener & { signal?: AbortSignal; threads?: number; defer?: boolean };

export interface Job<Input = object, Result = unknown> {
  /** Input and result are plain data. A job may run twice, so it does only what is still undone. */
  run(workspace: Workspace, input: Input, options: RunOptions): Promise<Result>;
  /** When `due` is asked: every `checkSeconds`, or after each change to the data. Without it, a job runs on request. */
  trigger?: "timer" | "change";
  /** The input, if there is work to do, and the number of stories that wait for it. */
  due?(workspace: Workspace, trainer: { isDue(): Promise<boolean> }): Promise<Due<Input> | false>;
  /** The job to check for as soon as this one is done. */
  next?: string;
  /** Its pool on PostgreSQL's workers: "cpu" if it keeps a core busy, "io" if it waits for a host or a process. */
  pool?: "cpu" | "io";
  /** Cuts the input into parts for several workers. The queue holds one part for each key. */
  split?(input: Input, workspace: Workspace): Promise<[key: string, part: Input][]>;
  /** It is queued even while "cpu" jobs are waiting. */
  isUrgent?: boolean;
  /** It has to tidy up when stopped, so its child process gets `signal` and is not simply ended. */
  handlesStop?: boolean;
  log?(log: Logger, result: Result): void;
}

export interface Due<Input = object> {
  input: Input;
  stories?: number;
}

const job = <Input, Result>(entry: Job<Input, Result>) => entry;

/** All background work, in the order in which it is scheduled. Each job loads its code when it first runs. */
export const JOBS = {
  /** One feed by name, or those that are due (of `ids`, or of all), or all. */
  poll: job({
    async run(workspace, { feed, force, due, ids }: PollInput, options) {
      const { pollAllFeeds, pollDueFeeds, pollNamedFeeds } = await import("../feeds/poll.ts");
      if (feed !== undefined) return pollNamedFeeds(workspace, [feed], options);
      if (!ids) return due ? pollDueFeeds(workspace, options) : pollAllFeeds(workspace, { ...options, force });
      const stillDue = idsOf(await dueFeeds(workspace)).filter((id) => ids.includes(id));
      return pollNamedFeeds(workspace, stillDue, options);
    },
    trigger: "timer",
    due: async (workspace) => (await dueFeeds(workspace)).length > 0 && { input: { due: true } },
    pool: "io",
    // One part for each host, so that a host gets one request at a time.
    async split(_, workspace) {
      const hosts = groupBy(await dueFeeds(workspace), ({ url }) => URL.parse(url)?.host ?? url);
      return [...hosts].map(([host, feeds]) => [keyOf(host), { ids: idsOf(feeds) }]);
    },
    isUrgent: true,
    handlesStop: true,
    log(log, { feeds, added, updated }) {
      for (const { url, outcome, error } of feeds)
        if (outcome === "failed") log.warn({ feed: url, error }, "feed failed");
      if (feeds.length > 0) log.info({ feeds: feeds.length, added, updated }, "feeds polled");
    },
  }),

  analyse: job({
    async run(workspace, { ids }: Batch, options) {
      const { analyseStories } = await import("../analyse/analyse.ts");
      for (const batch of untilStopped(ids, options)) await analyseStories(workspace, { ...options, ids: batch });
      return ids.length;
    },
    trigger: "change",
    due: async ({ store }) => backlogOf(await findUnanalysed(store.db)),
    pool: "cpu",
    split: splitBatch,
    log: (log, stories) => log.info({ stories }, "stories analysed"),
  }),

  /** Locating one story of each source learns its home area, so that all the `locate` batches use the same one. */
  "learn-homes": job({
    async run(workspace, _: object, options) {
      const { locateStories } = await import("../analyse/locate.ts");
      const oneOfEach = new Map((await findUnlocated(workspace.store.db)).map(({ source, id }) => [source, id]));
      return locateStories(workspace, { ...options, ids: [...oneOfEach.values()] });
    },
    trigger: "change",
    async due({ store }) {
      const stories = (await findUnlocated(store.db)).length;
      return stories > 0 && { input: {}, stories };
    },
    next: "locate",
    pool: "cpu",
    log: logLocated,
  }),

  locate: job({
    async run(workspace, { ids }: Batch, options) {
      const { locateStories } = await import("../analyse/locate.ts");
      let stories = 0;
      for (const batch of untilStopped(ids, options))
        stories += await locateStories(workspace, { ...options, ids: batch });
      return stories;
    },
    due: async ({ store }) => backlogOf(idsOf(await findUnlocated(store.db))),
    pool: "cpu",
    split: splitBatch,
    log: logLocated,
  }),

  /** With the settings of the last training, unless others are given, and a core left free for answers. */
  train: job({
    async run(workspace, settings: TrainingSettings, options) {
      const { train } = await import("../train/train.ts");
      const last = await readSetting<TrainingSettings>(workspace.store.db, "training");
      return train(workspace, { ...last, ...settings, threads: Math.max(1, defaultThreads() - 1), ...options });
    },
    trigger: "timer",
    due: async (_, trainer) => (await trainer.isDue()) && { input: {} },
    pool: "io",
  }),

  import: job({
    async run(workspace, { input, ...settings }: ImportOptions & { input: string }, options) {
      const { importStories } = await import("../import/import.ts");
      return importStories(workspace, [input], { ...settings, ...options });
    },
  }),

  /** `name` is what the file was called, which messages use and which may tell its format and source. */
  upload: job({
    async run(workspace, { path, name, ...given }: ImportOptions & { path: string; name: string }, options) {
      const { importInputs } = await import("../import/import-inputs.ts");
      const { openStream } = await import("../../ingest/open.ts");
      const { fileBytes } = await import("../../ingest/streams.ts");
      const { fileSource } = await import("../../ingest/source.ts");
      const { withSourceSettings } = await import("../import/source-settings.ts");
      return withSourceSettings(workspace.store.db, given, (settings) => {
        const input = openStream(fileBytes(path), { label: name, fallbackSource: fileSource(name) }, settings);
        return importInputs(workspace, [input], { ...settings, ...options });
      });
    },
  }),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]["run"]>[1];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]["run"]>>;

export const JOB_NAMES = Object.keys(JOBS) as JobName[];

const keyOf = (text: string) => wideHash(text).toString(36);
const backlogOf = (ids: string[]) => ids.length > 0 && { input: { ids }, stories: ids.length };

async function splitBatch({ ids }: Batch): Promise<[string, Batch][]> {
  const size = Math.min(Math.max(Math.ceil(ids.length / BATCHES), SMALLEST_BATCH), LARGEST_BATCH);
  return [...inBatches(ids.toSorted(), size)].map((batch) => [keyOf(batch.join()), { ids: batch }]);
}

/** The ids in batches. A stop throws, so that the job does not count as done. */
function* untilStopped(ids: string[], { signal }: RunOptions): Generator<string[]> {
  for (const batch of inBatches(ids, LARGEST_BATCH)) {
    signal?.throwIfAborted();
    yield batch;
  }
}

function logLocated(log: Logger, stories: number): void {
  log.info({ stories }, "stories located");
}
