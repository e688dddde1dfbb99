import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { packageFile } from "../../src/core/package.ts";

export const pathOf = (file: string) => fileURLToPath(packageFile(file));

const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS));`;

export interface Run {
  seconds: number;
  stdout: string;
  /** NaN for a program that does not report it. */
  peakGiB: number;
}

export function run(program: string, args: string[], env = process.env): Run {
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: "utf8", maxBuffer: 2 ** 28, env });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${error?.message ?? stderr}`);
  const peakGiB = Number(/^peak (\d+)$/m.exec(stderr)?.[1]) / 2 ** 20;
  return { seconds: (performance.now() - start) / 1000, stdout, peakGiB };
}

/** Runs Node.js, and has it report its peak memory. */
export function runNode(...args: string[]): Run {
  return run(process.execPath, ["--import", REPORT_MEMORY, ...args]);
}

/** Runs the built command line. */
export function runByway(data: string, ...args: string[]): Run {
  return runNode(pathOf("dist/bin/byway.js"), "--data", data, "--json", ...args);
}

/** Runs a script in bench/peers and gives the JSON that it prints. */
export function runPeer<Result>(python: string, script: string, ...args: string[]): Result {
  // These can hold NumPy to an older, slower kernel.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  return JSON.parse(run(python, [pathOf(`bench/peers/${script}`), ...args], env).stdout);
}
