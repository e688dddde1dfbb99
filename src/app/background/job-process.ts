// The child process of `runJob`: takes one order, reports on it, and ends.
import { once } from "node:events";
import { constants, getPriority, setPriority } from "node:os";
import { BywayError, messageOf, questionOf } from "../../core/errors.ts";
import { Workspace } from "../runtime/workspace.ts";
import { JOBS } from "./jobs.ts";
import type { JobNews, JobOrder } from "./run-job.ts";

function tell(news: JobNews, then = () => {}): void {
  process.send?.(news, then);
}

async function carryOut({ location, name, input }: JobOrder): Promise<unknown> {
  const workspace = await Workspace.open(location);
  try {
    return await JOBS[name](workspace, input as never, {
      // A poll has claims on feeds to give back. The other jobs can be ended at any point.
      ...(name === "poll" && { signal: abortedOnStop() }),
      onProgress: (progress) => tell({ kind: "progress", progress }),
      onWarning: (message) => tell({ kind: "warning", message }),
    });
  } finally {
    await workspace.close();
  }
}

function abortedOnStop(): AbortSignal {
  const stopper = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stopper.abort());
  return stopper.signal;
}

function failure(error: unknown): JobNews {
  const errorKind = error instanceof BywayError ? error.kind : "unavailable";
  return { kind: "failed", errorKind, message: messageOf(error), question: questionOf(error) };
}

setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
process.on("disconnect", () => process.exit());
const [order] = await once(process, "message");
const outcome = await carryOut(order).then((result): JobNews => ({ kind: "done", result }), failure);
tell(outcome, () => process.exit());
