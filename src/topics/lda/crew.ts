import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { packageFile } from "../../core/package.ts";
import type { Listener } from "../../core/progress.ts";
import { type Corpus, loading, type Source } from "./batches.ts";
import { type Kernels, simdKernels } from "./kernels.ts";
import { shapeFor } from "./plan.ts";
import { type Settings, TaskBoard } from "./tasks.ts";
import { openWorkspace, type Shape, type Workspace } from "./workspace.ts";

export interface WorkerData {
  source: Source;
  shape: Shape;
  memory: WebAssembly.Memory;
  buffer: SharedArrayBuffer;
  thread: number;
}

export interface CrewOptions extends Pick<Listener, "onProgress"> {
  threads: number;
  /** Kernels to use in place of the SIMD ones. They run on the calling thread alone. */
  kernels?: (workspace: Workspace) => Kernels;
}

/** Lends `work` a workspace and threads that suit the corpus, and ends the threads whatever happens. */
export async function withCrew<Result>(
  corpus: Corpus,
  topics: number,
  { threads, kernels }: CrewOptions,
  work: (crew: Crew) => Promise<Result>,
): Promise<Result> {
  const workspace = openWorkspace(shapeFor(corpus, topics, kernels ? 1 : threads));
  const crew = new Crew(workspace, (kernels ?? simdKernels)(workspace), corpus);
  try {
    return await work(crew);
  } finally {
    await crew.close();
  }
}

/** The threads that work on a workspace. The calling thread is one of them, so it never waits for the rest to start. */
export class Crew {
  readonly workspace: Workspace;
  readonly #kernels: Kernels;
  readonly #board: TaskBoard;
  readonly #workers: Worker[];
  #failure: unknown;

  constructor(workspace: Workspace, kernels: Kernels, { bags, vocabulary }: Source) {
    const source = { bags, vocabulary };
    this.workspace = workspace;
    this.#board = new TaskBoard(workspace.shape.threads);
    this.#kernels = loading(kernels, workspace, source);
    this.#workers = Array.from({ length: workspace.shape.threads - 1 }, (_, index) =>
      this.#startWorker(index + 1, source),
    );
  }

  /** Runs a kernel once for each task. The event loop gets a turn while the other threads begin. */
  async run<Name extends keyof Kernels>(kernel: Name, tasks: number, ...settings: Settings<Name>): Promise<void> {
    this.#board.post(kernel, tasks, settings as number[]);
    do {
      await setImmediate();
      if (this.#failure) throw this.#failure;
      this.#board.work(this.#kernels);
    } while (!this.#board.waitForEnd());
  }

  async close(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }

  #startWorker(thread: number, source: Source): Worker {
    const { shape, memory } = this.workspace;
    const workerData: WorkerData = { source, shape, memory, buffer: this.#board.buffer, thread };
    const worker = new Worker(packageFile("dist/topics/lda/worker.js"), { workerData, execArgv: [] });
    const fail = (cause: unknown) => {
      this.#failure ??= cause;
    };
    return worker.on("error", fail).on("exit", () => fail(new Error("A thread stopped while it was finding topics.")));
  }
}
