import type { Listener } from "../../core/progress.ts";
import {
  type Analysis,
  findUnanalysed,
  readUnanalysed,
  saveAnalyses,
  type UnanalysedStory,
} from "../../store/analyses.ts";
import { inBatches } from "../../store/batches.ts";
import type { Database } from "../../store/tables.ts";
import { runInThreads } from "../runtime/threads.ts";
import { defaultThreads, type Workspace } from "../runtime/workspace.ts";

const STORIES_PER_TASK = 250;

export interface AnalyseOptions extends Listener {
  threads?: number;
  /** By default, every story that is still to be analysed. */
  ids?: string[];
}

/** Cuts stories into sentences and words and finds their language. It is safe to repeat, and to run twice at once. */
export async function analyseStories({ store }: Workspace, options: AnalyseOptions = {}): Promise<void> {
  const ids = options.ids ?? (await findUnanalysed(store.db));
  let done = 0;
  await runInThreads(inBatches(ids, STORIES_PER_TASK), options.threads ?? defaultThreads(), {
    worker: "app/analyse/analyse-worker.js",
    load: (batch) => readUnanalysed(store.db, batch),
    inline: analyseHere,
    async save(analyses, batch) {
      await store.change((db, revision) => saveAnalyses(db, revision, analyses));
      done += batch.length;
      options.onProgress?.({ step: "Analysing text", done, total: ids.length });
    },
  });
}

/** Analyses a few stories within the change that stores them. */
export async function analyseWithin(db: Database, revision: number, ids: string[]): Promise<void> {
  await saveAnalyses(db, revision, await analyseHere(await readUnanalysed(db, ids)));
}

async function analyseHere(stories: UnanalysedStory[]): Promise<Analysis[]> {
  return (await import("./analyse-worker.ts")).default(stories);
}
