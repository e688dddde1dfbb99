import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";

export async function wait(ms: number, signal?: AbortSignal): Promise<void> {
  if (ms > 0) await sleep(ms, undefined, { signal }).catch(() => {});
  signal?.throwIfAborted();
}

/** Lets each host answer one request at a time, with a pause after it. */
export class HostQueue {
  readonly #hosts = new LRUCache<string, { queue: LimitFunction; lastAt: number }>({ max: 10_000 });

  take<Result>(name: string, pauseMs: number, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const host = this.#hosts.get(name) ?? { queue: pLimit(1), lastAt: Number.NEGATIVE_INFINITY };
    this.#hosts.set(name, host);
    return host.queue(async () => {
      await wait(host.lastAt + pauseMs - performance.now(), signal);
      return work().finally(() => {
        host.lastAt = performance.now();
      });
    });
  }
}
