import type { Workspace } from "../runtime/workspace.ts";

/** The lock that every worker holds while it runs. */
export const WORKERS = "workers";
/** The lock of the one worker that schedules the jobs. Workers of every release must agree on its value. */
export const SCHEDULER = "planner";

/** While any worker runs, servers leave polling and retraining to them. */
export function hasWorkers({ store }: Workspace): Promise<boolean> {
  return store.engine.isLocked(WORKERS);
}
