import { sharedCopy } from "../../math/arrays.ts";
import { inBatches } from "../../store/batches.ts";
import { readEdition, readExtraPlaces } from "../../store/extra-places.ts";
import { findUnlocated, readToLocate, saveGeotags } from "../../store/places.ts";
import type { Database } from "../../store/tables.ts";
import { findGrownSources, learnHomes } from "../places/learn-homes.ts";
import { runInThreads } from "../runtime/threads.ts";
import { defaultThreads, type Workspace } from "../runtime/workspace.ts";
import type { AnalyseOptions } from "./analyse.ts";
import type { LocateTask } from "./locate-worker.ts";

const STORIES_PER_TASK = 250;

export interface LocateOptions extends AnalyseOptions {
  /** Bring every source's learned home up to date, so that nothing depends on the order of earlier imports. */
  settle?: boolean;
  /** If the stories of `ids` change a home, also locate the other stories again. */
  relocate?: boolean;
}

/** Finds the places of the stories that have none yet, and returns how many it read. It is safe to run twice at once. */
export async function locateStories(workspace: Workspace, options: LocateOptions = {}): Promise<number> {
  const { store } = workspace;
  let backlog = await findUnlocated(store.db, options.ids);
  if (backlog.length === 0 && !options.settle) return 0;

  const extras = await shareExtras(store.db);
  const taskFor = async (ids: string[]): Promise<LocateTask> => ({
    ...extras,
    stories: await readToLocate(store.db, ids),
  });
  const sources = options.settle ? undefined : await findGrownSources(store.db, backlog);
  if (await learnHomes(workspace, { sources, edition: extras.edition, taskFor }, options)) {
    backlog = await findUnlocated(store.db, options.relocate ? undefined : options.ids);
  }

  let done = 0;
  const ids = backlog.map(({ id }) => id);
  await runInThreads(inBatches(ids, STORIES_PER_TASK), options.threads ?? defaultThreads(), {
    worker: "app/analyse/locate-worker.js",
    load: taskFor,
    inline: async (task) => (await import("./locate-worker.ts")).default(task),
    async save(located, batch) {
      await store.change((db, revision) => saveGeotags(db, revision, extras.edition, located));
      done += batch.length;
      options.onProgress?.({ step: "Finding places", done, total: backlog.length });
    },
  });
  return done;
}

async function shareExtras(db: Database): Promise<Omit<LocateTask, "stories">> {
  const edition = await readEdition(db);
  return { edition, extras: sharedCopy(Buffer.from(JSON.stringify(await readExtraPlaces(db)))) };
}
