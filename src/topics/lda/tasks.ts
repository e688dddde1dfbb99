import type { Kernels } from "./kernels.ts";

/** What a kernel takes after its task. */
export type Settings<Name extends keyof Kernels> =
  Parameters<Kernels[Name]> extends [number, ...infer Rest] ? Rest : never;

const KERNEL_NAMES: (keyof Kernels)[] = ["fitStory", "profileStory", "spreadTerms", "updateTerms", "weighTerms"];

/** The queue has a section for the job and one for each thread's share, far enough apart to have no cache line in common. */
const SECTION_BYTES = 128;
/** The cells of the job: how many have been posted, the tasks not yet done, and the kernel. */
const [JOBS, UNFINISHED, KERNEL] = [0, 1, 2];
/** The cells of a share: its first task, and how many from there are still to be claimed. */
const [FIRST, UNCLAIMED] = [0, 1];

/** Waking a thread takes longer than most gaps between jobs, so it spins this many times before it sleeps. */
const SPINS = 200_000;
const PATIENCE_MS = 100;

/**
 * One job at a time in shared memory: a kernel, its settings and its tasks. Each thread has the same share of the
 * tasks in every job, so the rows that it writes stay in its own cache. When its share is done, it helps with the rest.
 */
export class TaskQueue {
  readonly buffer: SharedArrayBuffer;
  readonly #state: Int32Array;
  readonly #settings: Float64Array;
  /** This thread's share comes first. */
  readonly #shares: Int32Array[];
  #jobsSeen = 0;

  constructor(threads: number, thread = 0, buffer = new SharedArrayBuffer(SECTION_BYTES * (1 + threads))) {
    this.buffer = buffer;
    this.#state = new Int32Array(buffer, 0, 3);
    this.#settings = new Float64Array(buffer, 16, 4);
    this.#shares = Array.from(
      { length: threads },
      (_, turn) => new Int32Array(buffer, SECTION_BYTES * (1 + ((thread + turn) % threads)), 2),
    );
  }

  /** For thread 0 alone. */
  post(kernel: keyof Kernels, tasks: number, settings: number[]): void {
    this.#settings.set(settings);
    this.#state[KERNEL] = KERNEL_NAMES.indexOf(kernel);
    Atomics.store(this.#state, UNFINISHED, tasks);
    const cut = (share: number) => Math.floor((tasks * share) / this.#shares.length);
    this.#shares.forEach((share, at) => {
      share[FIRST] = cut(at);
      Atomics.store(share, UNCLAIMED, cut(at + 1) - cut(at));
    });
    Atomics.add(this.#state, JOBS, 1);
    Atomics.notify(this.#state, JOBS);
  }

  /** Runs tasks until none is left to claim. */
  work(kernels: Kernels): void {
    for (const share of this.#shares) this.#workOn(share, kernels);
  }

  waitForJob(): void {
    this.#jobsSeen = this.#waitUntil(JOBS, (jobs) => jobs !== this.#jobsSeen, Number.POSITIVE_INFINITY);
  }

  /** Waits a little, and tells whether the job is done. It never will be if a thread has failed in a task. */
  waitForEnd(): boolean {
    return this.#waitUntil(UNFINISHED, (left) => left === 0, PATIENCE_MS) === 0;
  }

  /** The job is read after each claim, since it cannot change while one of its tasks is claimed. */
  #workOn(share: Int32Array, kernels: Kernels): void {
    const state = this.#state;
    const settings = this.#settings;
    let done = 0;
    for (let left = Atomics.load(share, UNCLAIMED); left > 0; left = Atomics.load(share, UNCLAIMED)) {
      if (Atomics.compareExchange(share, UNCLAIMED, left, left - 1) !== left) continue;
      kernels[KERNEL_NAMES[state[KERNEL]]](share[FIRST] + left - 1, settings[0], settings[1], settings[2], settings[3]);
      done++;
    }
    if (done > 0 && Atomics.sub(state, UNFINISHED, done) === done) Atomics.notify(state, UNFINISHED);
  }

  #waitUntil(cell: number, reached: (value: number) => boolean, milliseconds: number): number {
    for (let looks = 0; ; looks++) {
      const value = Atomics.load(this.#state, cell);
      if (reached(value)) return value;
      if (looks > SPINS && Atomics.wait(this.#state, cell, value, milliseconds) === "timed-out") return value;
    }
  }
}
