// Times one worker and then two on the backlog of `import --defer`, on a throwaway PostgreSQL cluster.
// With --parity it instead compares every story's picks from two replicas with SQLite's.
// Usage: tsx bench/workers.ts CORPUS [--copies 4] [--parity]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { importStories } from "../src/app/import/import.ts";
import { SCHEDULER } from "../src/app/jobs/presence.ts";
import { relatedForAll } from "../src/app/related/related.ts";
import { Workspace } from "../src/app/runtime/workspace.ts";
import { train } from "../src/app/train/train.ts";
import { counted } from "../src/core/count.ts";
import { findUnanalysed } from "../src/store/analyses.ts";
import { findUnlocated } from "../src/store/places.ts";
import { listJobs } from "../src/store/postgres/jobs.ts";
import type { Database } from "../src/store/tables.ts";
import { Cluster } from "../test/support/cluster.ts";
import { eventually, Running, request } from "../test/support/running.ts";

const LEAST_SPEED_UP = 1.5;
const LONGEST_WAIT_SECONDS = 3600;

const { values, positionals: corpus } = parseArgs({
  allowPositionals: true,
  options: { copies: { type: "string", default: "4" }, parity: { type: "boolean" } },
});
if (corpus.length === 0) throw new Error("Usage: tsx bench/workers.ts CORPUS [--copies 4] [--parity]");
const data = mkdtempSync(join(tmpdir(), "byway-workers-"));
const cluster = await Cluster.start({ durable: true });
const running: Running[] = [];

function startAll(count: number, { location }: Workspace, ...args: string[]): Running[] {
  const started = Array.from({ length: count }, () => Running.byway(location, ...args, "--no-poll", "--no-retrain"));
  running.push(...started);
  return started;
}

const stopAll = () => Promise.all(running.splice(0).map((process) => process.stop()));

/** The queue is asked first, since it costs the database least. */
async function isClear(db: Database): Promise<boolean> {
  await sleep(200);
  return (
    (await listJobs(db)).length === 0 && (await findUnanalysed(db)).length + (await findUnlocated(db)).length === 0
  );
}

async function newDatabase(): Promise<Workspace> {
  return Workspace.open({ data, database: await cluster.createDatabase() });
}

/** In seconds. The workers wait, with the scheduler's lock kept from them, until all have started. They are left running. */
async function clearBacklog(workspace: Workspace, count: number): Promise<number> {
  await cluster.query("vacuum analyze", workspace.location.database);
  await cluster.query("checkpoint");
  const locks = await workspace.store.engine.openLocks();
  await locks.take(SCHEDULER);
  await Promise.all(startAll(count, workspace, "worker").map((worker) => worker.printed(/worker ready/)));
  await locks.release();
  const started = performance.now();
  await eventually(() => isClear(workspace.store.db), "the backlog", LONGEST_WAIT_SECONDS);
  return (performance.now() - started) / 1000;
}

/** Each worker spends its first seconds loading and compiling, so the corpus is imported under several sources. */
async function timeWorkers(count: number): Promise<number> {
  const workspace = await newDatabase();
  let stories = 0;
  for (let copy = 1; copy <= Number(values.copies); copy++) {
    stories += (await importStories(workspace, corpus, { defer: true, source: `copy ${copy}` })).added;
  }
  const seconds = await clearBacklog(workspace, count);
  await stopAll();
  await workspace.close();
  console.log(`${counted(count, "worker")}: ${counted(stories, "story")} in ${seconds.toFixed(1)} s.`);
  return seconds;
}

async function compareSpeeds(): Promise<void> {
  const speedUp = (await timeWorkers(1)) / (await timeWorkers(2));
  console.log(`Two workers are ${speedUp.toFixed(2)} times as fast as one.`);
  if (speedUp < LEAST_SPEED_UP) process.exitCode = 1;
}

async function comparePicks(): Promise<void> {
  const postgres = await newDatabase();
  await importStories(postgres, corpus, { defer: true });
  await clearBacklog(postgres, 2);
  await postgres.close();
  const replicas = startAll(2, postgres, "serve", "--port", "0", "--log-level", "warn");
  const urls = await Promise.all(replicas.map((replica) => replica.url()));
  await request(urls[0], "POST", "/training", {});
  const sqlite = await Workspace.open({ data });
  await importStories(sqlite, corpus);
  await train(sqlite);
  for (const url of urls) {
    await eventually(async () => (await request(url, "GET", "/status")).body.model, "the model", LONGEST_WAIT_SECONDS);
  }
  let [compared, differing] = [0, 0];
  for await (const expected of relatedForAll(sqlite)) {
    const { body } = await request(urls[compared++ % 2], "GET", `/related?story=${expected.story.id}`);
    if (!isDeepStrictEqual(body, JSON.parse(JSON.stringify(expected)))) differing++;
  }
  await sqlite.close();
  console.log(`Two replicas and two workers differ from SQLite on ${differing} of ${compared} stories.`);
  if (differing > 0) process.exitCode = 1;
}

try {
  await (values.parity ? comparePicks() : compareSpeeds());
} finally {
  await stopAll();
  await cluster.remove();
  rmSync(data, { recursive: true });
}
