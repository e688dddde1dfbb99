import type { Kernels } from "./kernels.ts";

/** What a kernel takes after its task. */
export type Settings<Name extends keyof Kernels> =
  Parameters<Kernels[Name]> extends [number, ...infer Rest] ? Rest : never;

const KERNEL_NAMES: (keyof Kernels)[] = ["fitStory", "profileStory", "spreadTerms", "updateTerms", "weighTerms"];
const [UNCLAIMED, UNFINISHED, FAILED, KERNEL] = [0, 1, 2, 3];

/** Waking a thread takes longer than most gaps between jobs, so it looks this many times before it sleeps. */
const LOOKS = 200_000;

/** One job at a time in shared memory: a kernel, its settings and a number of tasks that any thread may claim. */
export class TaskBoard {
  readonly buffer: SharedArrayBuffer;
  readonly #state: Int32Array;
  readonly #settings: Float64Array;

  constructor(buffer = new SharedArrayBuffer(64)) {
    this.buffer = buffer;
    this.#state = new Int32Array(buffer, 0, 8);
    this.#settings = new Float64Array(buffer, 32, 4);
  }

  post(kernel: keyof Kernels, tasks: number, settings: number[]): void {
    this.#settings.set(settings);
    this.#state[KERNEL] = KERNEL_NAMES.indexOf(kernel);
    Atomics.store(this.#state, UNFINISHED, tasks);
    Atomics.store(this.#state, UNCLAIMED, tasks);
    Atomics.notify(this.#state, UNCLAIMED);
  }

  /** Runs tasks from the last, the slowest shard, until none is left. A job cannot change while one of its tasks is claimed. */
  work(kernels: Kernels): void {
    const state = this.#state;
    const settings = this.#settings;
    for (let left = Atomics.load(state, UNCLAIMED); left > 0; left = Atomics.load(state, UNCLAIMED)) {
      if (Atomics.compareExchange(state, UNCLAIMED, left, left - 1) !== left) continue;
      try {
        kernels[KERNEL_NAMES[state[KERNEL]]](left - 1, settings[0], settings[1], settings[2], settings[3]);
      } catch (error) {
        Atomics.store(state, FAILED, 1);
        throw error;
      } finally {
        if (Atomics.sub(state, UNFINISHED, 1) === 1) Atomics.notify(state, UNFINISHED);
      }
    }
  }

  waitForJob(): void {
    this.#waitUntil(UNCLAIMED, (left) => left > 0);
  }

  waitForEnd(): void {
    this.#waitUntil(UNFINISHED, (left) => left === 0);
    if (Atomics.load(this.#state, FAILED)) throw new Error("A topic kernel failed on a worker thread.");
  }

  #waitUntil(cell: number, reached: (value: number) => boolean): void {
    for (let looks = 0; ; looks++) {
      const value = Atomics.load(this.#state, cell);
      if (reached(value)) return;
      if (looks > LOOKS) Atomics.wait(this.#state, cell, value);
    }
  }
}
