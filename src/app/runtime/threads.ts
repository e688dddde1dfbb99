import { packageFile } from "../../core/package.ts";

/** With fewer batches than this, starting threads costs more than it saves. */
const FEWEST_BATCHES = 4;

export interface ThreadedWork<Batch, Task, Result> {
  /** The module whose default export does a task, as a path below `dist`. */
  worker: string;
  /** What every thread needs for all its tasks. */
  workerData?(): unknown;
  /** The same function, for work too small for threads. */
  inline(task: Task): Promise<Result>;
  load(batch: Batch): Promise<Task>;
  save(result: Result, batch: Batch): Promise<void>;
}

/** Loads each batch, works on it in a thread and saves the result, with only a few batches in memory at a time. */
export async function runInThreads<Batch, Task, Result>(
  batches: Iterable<Batch>,
  threads: number,
  work: ThreadedWork<Batch, Task, Result>,
): Promise<void> {
  const waiting = [...batches].reverse();
  const isThreaded = threads > 1 && waiting.length >= FEWEST_BATCHES;
  const pool = isThreaded ? await startPool(work.worker, threads, work.workerData?.()) : undefined;
  async function lane(): Promise<void> {
    try {
      for (let batch = waiting.pop(); batch !== undefined; batch = waiting.pop()) {
        const task = await work.load(batch);
        await work.save(await (pool ? pool.run(task) : work.inline(task)), batch);
      }
    } finally {
      waiting.length = 0;
    }
  }
  // One lane more than there are threads keeps them busy while this thread loads and saves.
  await allEnded(Array.from({ length: pool ? threads + 1 : 1 }, lane)).finally(() => pool?.destroy());
}

/** Fails only once none of the work is running, so that none of it outlives what it uses. */
export async function allEnded(work: Promise<void>[]): Promise<void> {
  for (const outcome of await Promise.allSettled(work)) if (outcome.status === "rejected") throw outcome.reason;
}

export async function startPool(worker: string, threads: number, workerData?: unknown) {
  const { Piscina } = await import("piscina");
  const pool = new Piscina({
    filename: packageFile(`dist/${worker}`).href,
    minThreads: threads,
    maxThreads: threads,
    execArgv: [],
    // An idle thread would otherwise sleep through the news that its database connection has closed.
    atomics: "disabled",
    workerData,
  });
  // A thread that fails as it starts has no task to fail, and would take the whole process with it.
  let failure: unknown;
  pool.on("error", (error) => {
    failure ??= error;
    void pool.destroy();
  });
  return {
    async run(task: unknown) {
      if (failure) throw failure;
      return pool.run(task).catch((error) => Promise.reject(failure ?? error));
    },
    hasFailed: () => failure !== undefined,
    destroy: () => pool.destroy(),
  };
}
