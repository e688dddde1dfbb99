import { wideHash } from "../../math/hash.ts";
import { inBatches } from "../../store/batches.ts";
import { findUnlocated } from "../../store/places.ts";
import { addJob } from "../../store/postgres/jobs.ts";
import type { Database } from "../../store/tables.ts";
import { analyseStories } from "../analyse/analyse.ts";
import { locateStories } from "../analyse/locate.ts";
import { logPoll } from "../background/chores.ts";
import type { TrainingSettings } from "../background/jobs.ts";
import { dueFeeds } from "../feeds/feeds.ts";
import { pollNamedFeeds } from "../feeds/poll.ts";
import { SharedTrainer } from "./shared-trainer.ts";
import type { Shift } from "./shift.ts";

/** A backlog is cut into about this many jobs, of a size between these. */
const JOBS_IN_BACKLOG = 100;
export const SMALLEST_JOB = 250;
const LARGEST_JOB = 5000;

interface Batch {
  ids: string[];
}

/** Jobs that keep a core busy. Like all jobs, each does only what is still undone, and so may run twice. */
export const COMPUTING = {
  async analyse({ workspace, log }: Shift, { ids }: Batch) {
    await analyseStories(workspace, { ids, threads: 1 });
    log.info({ stories: ids.length }, "stories analysed");
  },

  /** Locating one story of each source learns its home, so that the batches agree on it and none is done again. */
  async "learn-homes"({ workspace }: Shift) {
    const { db } = workspace.store;
    const oneOfEach = new Map((await findUnlocated(db)).map(({ source, id }) => [source, id]));
    await locateStories(workspace, { ids: [...oneOfEach.values()], threads: 1 });
    await addBatches(
      db,
      "locate",
      (await findUnlocated(db)).map(({ id }) => id),
    );
  },

  async locate({ workspace, log }: Shift, { ids }: Batch) {
    log.info({ stories: await locateStories(workspace, { ids, threads: 1 }) }, "stories located");
  },
};

/** Jobs that wait, for other hosts or for a child process. */
export const WAITING = {
  poll: (shift: Shift, { ids }: Batch) => pollFeeds(shift, ids),
  train: ({ workspace, log, stopping }: Shift, settings: TrainingSettings) =>
    new SharedTrainer(workspace, log, stopping).trainNow(settings),
};

export async function addBatches(db: Database, task: keyof typeof COMPUTING, ids: string[]): Promise<void> {
  const size = Math.min(Math.max(Math.ceil(ids.length / JOBS_IN_BACKLOG), SMALLEST_JOB), LARGEST_JOB);
  for (const batch of inBatches(ids.toSorted(), size)) {
    await addJob(db, task, wideHash(batch.join()).toString(36), { ids: batch });
  }
}

/** Polls the feeds that are due, of these or of all. Their stories join the backlog. */
export async function pollFeeds({ workspace, log, stopping }: Shift, among?: string[]): Promise<void> {
  const ids = (await dueFeeds(workspace)).map(({ id }) => id).filter((id) => among?.includes(id) ?? true);
  if (ids.length === 0) return;
  logPoll(log, await pollNamedFeeds(workspace, ids, { signal: stopping, defer: true }));
}
