import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../dist/bin/byway.js", import.meta.url));
export const TOKEN = "a-token-for-tests-and-benchmarks";

/** Asks until the answer is truthy, and gives it. */
export async function eventually<Answer>(ask: () => Answer, what = String(ask), seconds = 100) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Still waiting for ${what}`);
}

interface Location {
  data: string;
  database?: string;
}

/** A process on the data at a location, with what it has printed so far. */
export class Running {
  stdout = "";
  stderr = "";
  child: ChildProcessByStdio<null, Readable, Readable>;
  ended: Promise<{ status: number | null; signal: string | null; stdout: string; stderr: string }>;

  constructor({ data, database = "" }: Location, [program, ...args]: string[]) {
    const env = { ...process.env, BYWAY_DATA: data, BYWAY_DATABASE_URL: database, BYWAY_ADMIN_TOKEN: TOKEN };
    this.child = spawn(program, args, { env, stdio: ["ignore", "pipe", "pipe"] });
    for (const name of ["stdout", "stderr"] as const) {
      this.child[name].setEncoding("utf8").on("data", (text) => {
        this[name] += text;
      });
    }
    this.ended = once(this.child, "close").then(([status, signal]) => {
      return { status, signal, stdout: this.stdout, stderr: this.stderr };
    });
  }

  static byway(location: Location, ...args: string[]) {
    return new Running(location, [process.execPath, CLI, ...args]);
  }

  get isAlive() {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  /** Waits until it has printed a match, and gives the match. */
  printed(pattern: RegExp) {
    return eventually(() => {
      const match = pattern.exec(this.stdout + this.stderr);
      if (!match && !this.isAlive) throw new Error(`It ended without printing ${pattern}:\n${this.stderr}`);
      return match;
    }, `${pattern}`);
  }

  /** The address of a `serve`, once it listens. */
  async url() {
    return (await this.printed(/Byway is at (\S+)\n/))[1];
  }

  stop(signal: NodeJS.Signals = "SIGTERM") {
    this.child.kill(signal);
    return this.ended;
  }
}

/** An admin's request, as `{status, body}`. */
export async function request(url: string, method: string, path: string, body?: object) {
  const headers = { Authorization: `Bearer ${TOKEN}` };
  const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: body && JSON.stringify(body) });
  return { status: response.status, body: await response.json() };
}
