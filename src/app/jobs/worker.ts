import { workOnSqlite } from "./in-process.ts";
import type { WorkerContext } from "./scheduler.ts";
import { Trainer } from "./trainer.ts";

/** Polls, analyses, finds places and retrains until it is stopped. */
export async function runWorker(context: Omit<WorkerContext, "trainer">): Promise<void> {
  const { workspace, log, stopping } = context;
  workspace.keepAnswering((message) => log.warn(message));
  const { database } = workspace.location;
  if (database) await (await import("./queue.ts")).workOnQueue(context, database);
  else await workOnSqlite({ ...context, trainer: new Trainer(workspace, log, stopping) });
}
