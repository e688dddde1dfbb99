// A thread of `TaskThreads`. It opens the data for itself, and follows it as any other process would.
import { workerData } from "piscina";
import { BywayError, type ErrorKind, type Question } from "../../core/errors.ts";
import { Workspace } from "../runtime/workspace.ts";
import { runTask, type TaskName } from "./tasks.ts";

export interface Task {
  name: TaskName;
  args: unknown[];
  /** By the server's clock. */
  now: Date;
}

/** An error would lose its class on the way. */
export type TaskOutcome = { json: string } | { kind: ErrorKind; message: string; question?: Question };

let workspace: Workspace | undefined;
let time = new Date();

export default async function run({ name, args, now }: Task): Promise<TaskOutcome> {
  time = now;
  try {
    // The server's own workspace gives the same warnings.
    workspace ??= await Workspace.open({ ...workerData, clock: () => time, onWarning() {} });
    return { json: await runTask(workspace, name, args) };
  } catch (error) {
    if (!(error instanceof BywayError)) throw error;
    return { kind: error.kind, message: error.message, question: error.question };
  }
}
