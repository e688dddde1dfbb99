import { fork } from "node:child_process";
import { BywayError, type ErrorKind, type Question } from "../../core/errors.ts";
import { packageFile } from "../../core/package.ts";
import type { Listener, Progress } from "../../core/progress.ts";
import type { Workspace } from "../runtime/workspace.ts";
import type { JobInput, JobName, JobResult } from "./jobs.ts";

export interface JobRequest {
  location: Workspace["location"];
  name: JobName;
  input: unknown;
}

export type JobMessage<Result = unknown> =
  | { kind: "progress"; progress: Progress }
  | { kind: "warning"; message: string }
  | { kind: "done"; result: Result }
  | { kind: "failed"; errorKind: ErrorKind; message: string; question?: Question };

/**
 * Runs a job in a child process. Unlike a thread, that can be given a lower priority, gives all its memory back, and
 * cannot take the server with it if it runs out.
 */
export function runJob<Name extends JobName>(
  { location }: Workspace,
  name: Name,
  input: JobInput<Name>,
  { signal, onProgress, onWarning }: Listener & { signal: AbortSignal },
): Promise<JobResult<Name>> {
  return new Promise((resolve, reject) => {
    const child = fork(packageFile("dist/app/jobs/job-process.js"), {
      execArgv: process.execArgv.filter((flag) => flag.startsWith("--max-old-space-size")),
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      signal,
    });
    child.stderr?.on("data", (crash) => process.stderr.write(crash));
    child.on("message", (sent: JobMessage<JobResult<Name>>) => {
      if (sent.kind === "progress") onProgress?.(sent.progress);
      else if (sent.kind === "warning") onWarning?.(sent.message);
      else if (sent.kind === "done") resolve(sent.result);
      else reject(new BywayError(sent.errorKind, sent.message, { question: sent.question }));
    });
    function giveUp(cause: unknown): void {
      const why = signal.aborted ? "the server is stopping" : `its process ended (${cause}). It may be short of memory`;
      reject(new BywayError("unavailable", `The ${name} job was cut short, because ${why}.`));
    }
    child.on("error", giveUp);
    child.on("close", (status, killer) => giveUp(killer ?? `status ${status}`));
    child.send({ location, name, input } satisfies JobRequest);
  });
}
