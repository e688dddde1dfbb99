// The child process of `runJob`: runs one job, reports on it, and ends.
import { once } from "node:events";
import { constants, getPriority, setPriority } from "node:os";
import { BywayError, messageOf, questionOf } from "../../core/errors.ts";
import { openWorkspace } from "../runtime/open.ts";
import { JOBS } from "./jobs.ts";
import type { JobMessage, JobRequest } from "./run-job.ts";

function send(message: JobMessage, then = () => {}): void {
  process.send?.(message, then);
}

async function run({ location, name, input }: JobRequest): Promise<unknown> {
  const workspace = await openWorkspace(location);
  try {
    return await JOBS[name].run(workspace, input as never, {
      ...(JOBS[name].handlesStop && { signal: abortedOnStop() }),
      onProgress: (progress) => send({ kind: "progress", progress }),
      onWarning: (message) => send({ kind: "warning", message }),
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

function failure(error: unknown): JobMessage {
  const errorKind = error instanceof BywayError ? error.kind : "unavailable";
  return { kind: "failed", errorKind, message: messageOf(error), question: questionOf(error) };
}

setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
process.on("disconnect", () => process.exit());
const [request] = await once(process, "message");
const outcome = await run(request).then((result): JobMessage => ({ kind: "done", result }), failure);
send(outcome, () => process.exit());
