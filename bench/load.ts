// Loads `byway serve` over loopback: `related` for random stories against /healthz, then through a retrain and swap.
// Usage: tsx bench/load.ts CORPUS [--seconds 10] [--connections 16], or --data DIR for a folder that is trained.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import type { Story } from "../src/core/story.ts";
import type { TrainingStatus } from "../src/http/types.ts";
import { seededRandom } from "../src/math/random.ts";

const CLI = fileURLToPath(new URL("../dist/bin/byway.js", import.meta.url));
const LONGEST_PHASE_MS = 15 * 60_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: "string" },
    seconds: { type: "string", default: "10" },
    connections: { type: "string", default: "16" },
  },
});
if (!values.data && positionals.length === 0) throw new Error("Give a corpus, or --data DIR.");
const data = values.data ?? mkdtempSync(join(tmpdir(), "byway-load-"));
const env = { ...process.env, BYWAY_DATA: data, BYWAY_DATABASE_URL: "", BYWAY_ADMIN_TOKEN: randomUUID() };
const byway = (...args: string[]) => execFileSync(process.execPath, [CLI, ...args], { env, maxBuffer: 2 ** 30 });

/** A bare client: `fetch` costs more than the server does, and would hide the difference between the routes. */
async function keepAsking(port: number, nextPath: () => string | null, record: (ms: number, ok: boolean) => void) {
  const socket = connect(port, "127.0.0.1");
  let [started, received] = [0, ""];
  function ask(): void {
    const path = nextPath();
    [started, received] = [performance.now(), ""];
    if (path === null) socket.destroy();
    else socket.write(`GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`);
  }
  socket.setEncoding("latin1").on("connect", ask);
  socket.on("data", (chunk) => {
    received += chunk;
    const [length, head] = [/content-length: (\d+)/i.exec(received), received.indexOf("\r\n\r\n")];
    if (!length || head < 0 || received.length < head + 4 + Number(length[1])) return;
    record(performance.now() - started, received.startsWith("HTTP/1.1 200"));
    ask();
  });
  socket.on("end", () => record(performance.now() - started, false));
  await once(socket, "close").catch(() => record(performance.now() - started, false));
}

async function measure(url: string, nextPath: () => string | null) {
  const cpuSeconds = async () =>
    Number(
      /^process_cpu_seconds_total (.*)/m.exec(
        await (await fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${env.BYWAY_ADMIN_TOKEN}` } })).text(),
      )?.[1],
    );
  const times: number[] = [];
  let failed = 0;
  const [cpuBefore, started] = [await cpuSeconds(), performance.now()];
  const bounded = () => (performance.now() - started < LONGEST_PHASE_MS ? nextPath() : null);
  const client = () =>
    keepAsking(Number(new URL(url).port), bounded, (ms, ok) => {
      times.push(ms);
      if (!ok) failed++;
    });
  await Promise.all(Array.from({ length: Number(values.connections) }, client));
  const perSecond = Math.round((1000 * times.length) / (performance.now() - started));
  const sorted = Float64Array.from(times).sort();
  const at = (share: number) => Number(sorted[Math.floor(share * (sorted.length - 1))].toFixed(1));
  const cpu = Math.round((1e6 * ((await cpuSeconds()) - cpuBefore)) / times.length);
  return {
    requests: times.length,
    failed,
    perSecond,
    "p50 ms": at(0.5),
    "p99 ms": at(0.99),
    "max ms": at(1),
    "cpu µs": cpu,
  };
}

function forSeconds(nextPath: () => string): () => string | null {
  const ends = performance.now() + 1000 * Number(values.seconds);
  return () => (performance.now() < ends ? nextPath() : null);
}

/** Returns a few seconds after the new model is in use. */
async function retrain(url: string): Promise<void> {
  const headers = { Authorization: `Bearer ${env.BYWAY_ADMIN_TOKEN}` };
  const training = async (method: string): Promise<TrainingStatus> =>
    (await fetch(`${url}/api/v1/training`, { method, headers })).json();
  let status = await training("POST");
  for (; status.running; status = await training("GET")) await sleep(1000);
  if (!status.last?.report) throw new Error(`The training failed: ${JSON.stringify(status)}`);
  await sleep(3000);
}

async function run(url: string, stories: Story[]): Promise<void> {
  const paths = stories.map(({ id }) => `/api/v1/related?story=${id}`);
  const random = seededRandom(1);
  const anyPath = () => paths[Math.floor(random() * paths.length)];
  const unasked = [...paths];
  const cold = await measure(url, () => unasked.pop() ?? null);
  const health = await measure(
    url,
    forSeconds(() => "/healthz"),
  );
  const warm = await measure(url, forSeconds(anyPath));
  let isTraining = true;
  const trained = retrain(url).finally(() => {
    isTraining = false;
  });
  const [retraining] = await Promise.all([measure(url, () => (isTraining ? anyPath() : null)), trained]);

  console.table({
    "/healthz": health,
    "related, cold": cold,
    "related, warm": warm,
    "related, retraining": retraining,
  });
  const ratio = warm.perSecond / health.perSecond;
  console.log(`${stories.length} stories. Warm, related serves ${ratio.toFixed(2)} of the rate of /healthz.`);
  if (ratio < 0.25 || [health, cold, warm, retraining].some(({ failed }) => failed > 0)) process.exitCode = 1;
}

if (!values.data) for (const command of [["import", ...positionals], ["train"]]) byway(...command);
const stories = JSON.parse(byway("list", "--json").toString());
const server = spawn(process.execPath, [CLI, "--json", "serve", "--port", "0", "--no-poll", "--no-retrain"], {
  env,
  stdio: ["ignore", "pipe", "ignore"],
});
const exited = once(server, "exit");
// Without its server the run fails, and tidies up below.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.kill());
try {
  const [line] = await Promise.race([once(server.stdout, "data"), exited]);
  await run(JSON.parse(line).url, stories);
} finally {
  server.kill();
  await exited;
  if (!values.data) rmSync(data, { recursive: true });
}
