import { BywayError } from "../../core/errors.ts";
import type { JsonOf } from "../../core/json.ts";
import { startPool } from "../runtime/threads.ts";
import type { Workspace } from "../runtime/workspace.ts";
import type { Task, TaskOutcome } from "./task-worker.ts";
import { runTask, type TaskArguments, type TaskName, type TaskResult } from "./tasks.ts";

/** Runs tasks on threads that start when the first one comes, each thread one task at a time. With none, it runs them here. */
export class TaskThreads {
  readonly #workspace: Workspace;
  readonly #threads: number;
  #pool?: ReturnType<typeof startPool>;
  #isClosed = false;

  constructor(workspace: Workspace, threads: number) {
    this.#workspace = workspace;
    this.#threads = threads;
  }

  async run<Name extends TaskName>(name: Name, ...args: TaskArguments<Name>): Promise<JsonOf<TaskResult<Name>>> {
    const outcome =
      this.#threads > 0
        ? await this.#runInThread({ name, args, now: this.#workspace.clock() })
        : { json: await runTask(this.#workspace, name, args) };
    if ("json" in outcome) return outcome.json as JsonOf<TaskResult<Name>>;
    throw new BywayError(outcome.kind, outcome.message, { question: outcome.question });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await (await this.#pool)?.destroy();
  }

  async #runInThread(task: Task): Promise<TaskOutcome> {
    if (this.#isClosed) throw new BywayError("unavailable", "The server is stopping.");
    this.#pool ??= startPool("app/serve/task-worker.js", this.#threads, this.#workspace.location);
    const pool = await this.#pool;
    return pool.run(task).finally(() => {
      if (pool.hasFailed()) this.#pool = undefined;
    });
  }
}
