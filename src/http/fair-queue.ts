import { Refusal } from "./problem.ts";

const LONGEST_WAIT_MS = 10_000;
const MOST_WAITING = 200;
const RETRY_SECONDS = 10;

interface Waiter {
  start(): void;
  deadline: NodeJS.Timeout;
}

/** Requests that share a place in the queue, such as one client's to one route. */
interface Flow {
  waiting: Set<Waiter>;
  running: number;
  /** The milliseconds of work that it has had, counted on from where the queue stood when it joined. */
  used: number;
}

/**
 * Fair queuing (Demers, Keshav and Shenker 1989): the flow that has had the least time goes next. So a cheap request
 * overtakes costly ones, and under overload it is the costly ones that wait too long and are refused.
 */
export class FairQueue {
  readonly #concurrency: number;
  readonly #flows = new Map<string, Flow>();
  #running = 0;
  /** What the flow that started last had used. */
  #level = 0;
  #isScheduled = false;

  constructor(concurrency: number) {
    this.#concurrency = concurrency;
  }

  async run<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const flow = this.#flows.get(key) ?? { waiting: new Set(), running: 0, used: this.#level };
    this.#flows.set(key, flow);
    await this.#turnOf(flow);
    const started = performance.now();
    try {
      return await work();
    } finally {
      flow.used += performance.now() - started;
      flow.running--;
      this.#running--;
      this.#schedule();
    }
  }

  #turnOf({ waiting }: Flow): Promise<void> {
    if (waiting.size >= MOST_WAITING) throw overloaded();
    return new Promise((start, refuse) => {
      const deadline = setTimeout(() => {
        waiting.delete(waiter);
        refuse(overloaded());
      }, LONGEST_WAIT_MS);
      const waiter = { start, deadline };
      waiting.add(waiter);
      this.#schedule();
    });
  }

  /** One start for each turn of the event loop, so that whatever arrived meanwhile is answered first. */
  #schedule(): void {
    if (this.#isScheduled || this.#running >= this.#concurrency) return;
    this.#isScheduled = true;
    setImmediate(() => {
      this.#isScheduled = false;
      this.#startNext();
    });
  }

  #startNext(): void {
    let next: Flow | undefined;
    for (const [key, flow] of this.#flows) {
      if (flow.waiting.size > 0) next = next && next.used <= flow.used ? next : flow;
      else if (flow.running === 0 && flow.used <= this.#level) this.#flows.delete(key);
    }
    if (!next) {
      if (this.#running === 0) this.#flows.clear();
      return;
    }
    const [waiter] = next.waiting;
    next.waiting.delete(waiter);
    clearTimeout(waiter.deadline);
    this.#level = Math.max(this.#level, next.used);
    next.running++;
    this.#running++;
    waiter.start();
    this.#schedule();
  }
}

function overloaded(): Refusal {
  return new Refusal(503, `The server is too busy for this request. Try again in ${RETRY_SECONDS} s.`, {
    headers: { "Retry-After": String(RETRY_SECONDS) },
  });
}
