import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { packageFile } from "../../core/package.ts";
import type { Listener } from "../../core/progress.ts";
import { type BagSource, type BagSubset, loading } from "./batches.ts";
import { type KernelHeap, openHeap, type Shape } from "./heap.ts";
import { type Kernels, simdKernels } from "./kernels.ts";
import { shapeFor } from "./plan.ts";
import { type Settings, TaskQueue } from "./tasks.ts";

export interface WorkerData {
  source: BagSource;
  shape: Shape;
  memory: WebAssembly.Memory;
  buffer: SharedArrayBuffer;
  thread: number;
}

export interface ThreadPoolOptions extends Pick<Listener, "onProgress"> {
  threads: number;
  /** Kernels to use in place of the SIMD ones. They run on the calling thread alone. */
  kernels?: (heap: KernelHeap) => Kernels;
}

/** Runs `work` with a heap and threads sized for the corpus, and always ends the threads afterwards. */
export async function withThreadPool<Result>(
  corpus: BagSubset,
  topics: number,
  { threads, kernels }: ThreadPoolOptions,
  work: (pool: ThreadPool) => Promise<Result>,
): Promise<Result> {
  const heap = openHeap(shapeFor(corpus, topics, kernels ? 1 : threads));
  const pool = new ThreadPool(heap, (kernels ?? simdKernels)(heap), corpus);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}

/** The threads that work on a heap. The calling thread is one of them, so it never waits for the rest to start. */
export class ThreadPool {
  readonly heap: KernelHeap;
  readonly #kernels: Kernels;
  readonly #queue: TaskQueue;
  readonly #workers: Worker[];
  #failure: unknown;

  constructor(heap: KernelHeap, kernels: Kernels, { bags, vocabulary }: BagSource) {
    const source = { bags, vocabulary };
    this.heap = heap;
    this.#queue = new TaskQueue(heap.shape.threads);
    this.#kernels = loading(kernels, heap, source);
    this.#workers = Array.from({ length: heap.shape.threads - 1 }, (_, index) => this.#startWorker(index + 1, source));
  }

  /** Runs a kernel once for each task. The event loop gets a turn while the other threads begin. */
  async run<Name extends keyof Kernels>(kernel: Name, tasks: number, ...settings: Settings<Name>): Promise<void> {
    this.#queue.post(kernel, tasks, settings as number[]);
    do {
      await setImmediate();
      if (this.#failure) throw this.#failure;
      this.#queue.work(this.#kernels);
    } while (!this.#queue.waitForEnd());
  }

  async close(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }

  #startWorker(thread: number, source: BagSource): Worker {
    const { shape, memory } = this.heap;
    const workerData: WorkerData = { source, shape, memory, buffer: this.#queue.buffer, thread };
    const worker = new Worker(packageFile("dist/topics/lda/worker.js"), { workerData, execArgv: [] });
    const fail = (cause: unknown) => {
      this.#failure ??= cause;
    };
    return worker.on("error", fail).on("exit", () => fail(new Error("A thread stopped while it was finding topics.")));
  }
}
