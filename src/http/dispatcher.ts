import type { Workspace } from "../app/runtime/workspace.ts";
import { TaskThreads } from "../app/serve/task-threads.ts";
import type { TaskArguments, TaskName, TaskResult } from "../app/serve/tasks.ts";
import type { JsonOf } from "../core/json.ts";
import { whyHidden } from "../recommend/eligibility.ts";
import type { Snapshot } from "../recommend/related.ts";
import { Clients } from "./client.ts";
import type { Exchange } from "./context.ts";
import { FairQueue } from "./fair-queue.ts";

/** On PostgreSQL a short read mostly waits, so several may be under way. */
const SHORT_READS_AT_ONCE = 8;

export interface DispatcherOptions {
  /** The threads for costly reads, each with its own copy of the corpus. 1 by default. With 0, one thread does everything. */
  threads?: number;
  trustProxy?: string[];
}

/** Decides where and when a request's work is done, so that none holds up the answers that are ready. */
export class Dispatcher {
  /** A story is analysed as it is stored, which needs no corpus in memory and must not queue behind the public. */
  readonly writes: TaskThreads;
  readonly #reads: TaskThreads;
  readonly #workspace: Workspace;
  readonly #clients: Clients;
  readonly #shortQueue = new FairQueue(SHORT_READS_AT_ONCE);
  readonly #costlyQueue: FairQueue;

  constructor(workspace: Workspace, { threads = 1, trustProxy = [] }: DispatcherOptions) {
    this.writes = new TaskThreads(workspace, Math.min(threads, 1));
    this.#reads = new TaskThreads(workspace, threads);
    this.#workspace = workspace;
    this.#clients = new Clients(trustProxy);
    this.#costlyQueue = new FairQueue(Math.max(threads, 1));
  }

  /** For a few milliseconds of work, on this thread. */
  short<Result>(exchange: Exchange, work: () => Promise<Result>): Promise<Result> {
    return this.#shortQueue.run(this.#flowOf(exchange), work);
  }

  /** For work that grows with the corpus or with what is asked for, on another thread. */
  costly<Name extends TaskName>(
    exchange: Exchange,
    name: Name,
    ...args: TaskArguments<Name>
  ): Promise<JsonOf<TaskResult<Name>>> {
    return this.#costlyQueue.run(this.#flowOf(exchange), async () => {
      for (;;) {
        const before = await this.#workspace.snapshot();
        const json = await this.#reads.run(name, ...args);
        const after = await this.#workspace.snapshot();
        // A story may have been taken down meanwhile, and its editor told that it is gone.
        const isUnchanged = after.catalog === before.catalog && after.changes === before.changes;
        if (isUnchanged || !namesHiddenStory(json, after)) return json;
      }
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.#reads.close(), this.writes.close()]);
  }

  /** Behind a proxy that is not trusted all readers are one client, and then their routes still keep them apart. */
  #flowOf({ env: { incoming }, var: { route } }: Exchange): string {
    const client = this.#clients.identify(
      incoming.socket.remoteAddress,
      incoming.headers["x-forwarded-for"]?.toString(),
    );
    return `${client} ${route}`;
  }
}

function namesHiddenStory(json: string, snapshot: Snapshot): boolean {
  return [...json.matchAll(/"id":"([^"]+)"/g)].some(([, id]) => {
    const meta = snapshot.catalog.metadata.get(id);
    return meta && whyHidden(meta, snapshot);
  });
}
