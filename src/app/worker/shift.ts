import type { Logger } from "pino";
import { retrainer } from "../background/background.ts";
import type { ChoreOptions } from "../background/chores.ts";
import type { Trainer } from "../background/trainer.ts";
import type { Workspace } from "../runtime/workspace.ts";

/** What all of a worker's parts work with. */
export interface Shift extends ChoreOptions {
  workspace: Workspace;
  log: Logger;
  stopping: AbortSignal;
}

/** A check that does nothing if it is called again too soon. */
export function paced({ checkSeconds = 10 }: ChoreOptions, check: () => Promise<void>): () => Promise<void> {
  let next = 0;
  return async () => {
    if (performance.now() < next) return;
    next = performance.now() + checkSeconds * 1000;
    await check();
  };
}

export function trainingCheck(shift: Shift, trainer: Trainer): () => Promise<void> {
  return shift.retrain === false ? async () => {} : paced(shift, retrainer({ workspace: shift.workspace, trainer }));
}
