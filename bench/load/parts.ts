import { setTimeout as sleep } from "node:timers/promises";
import { median } from "simple-statistics";
import { importStories } from "../../src/app/import/import.ts";
import { Workspace } from "../../src/app/runtime/workspace.ts";
import type { Story } from "../../src/core/story.ts";
import type { Random } from "../../src/math/random.ts";
import { STRATEGY_NAMES } from "../../src/recommend/places/strategies/strategies.ts";
import { request, TOKEN } from "../../test/support/running.ts";
import { send, type Tally, type Traffic } from "./client.ts";
import { byZipf, writeRecords } from "./newsroom.ts";

export interface Setup {
  url: string;
  data: string;
  /** The stories that readers ask for, the most popular first. */
  stories: Story[];
  seconds: number;
  connections: number;
  random: Random;
  /** The table that each part adds its measurements to. */
  rows: Record<string, Tally & { "cpu µs"?: number }>;
}

export interface Ratio {
  work: string;
  ratio: number;
  least?: number;
  most?: number;
}

const ROUNDS = 30;

/** As the widget asks: by the page's address. */
function picksPath({ id, url }: Story): string {
  return `/api/v1/related?story=${encodeURIComponent(url ?? id)}`;
}

function forSeconds(seconds: number, nextPath: () => string): Traffic["nextPath"] {
  const ends = performance.now() + 1000 * seconds;
  return () => (performance.now() < ends ? nextPath() : null);
}

function once(paths: string[]): Traffic["nextPath"] {
  return () => paths.pop() ?? null;
}

/** Sends requests as fast as they are answered. The processor time is the whole server's, for each request. */
async function measure({ url, connections, rows }: Setup, name: string, nextPath: Traffic["nextPath"]) {
  async function cpuSeconds(): Promise<number> {
    const response = await fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${TOKEN}` } });
    return Number(/^process_cpu_seconds_total (.*)/m.exec(await response.text())?.[1]);
  }
  const before = await cpuSeconds();
  const tally = await send(url, { connections, nextPath });
  rows[name] = { ...tally, "cpu µs": Math.round((1e6 * ((await cpuSeconds()) - before)) / tally.requests) };
  return tally;
}

/** Fills the cache with every story's picks. Only the first time is it a measurement. */
async function warm(setup: Setup): Promise<void> {
  const { url, connections, stories, rows } = setup;
  const nextPath = once(stories.map(picksPath));
  await (rows["related, cold"] ? send(url, { connections, nextPath }) : measure(setup, "related, cold", nextPath));
}

async function push(url: string, record?: object): Promise<void> {
  const { status, body } = await request(url, "POST", "/stories", record);
  if (status !== 200 && status !== 201) throw new Error(`A story was not taken in: ${JSON.stringify(body)}`);
}

/** It goes first, since it needs stories that nobody has asked for. */
async function first({ url, data, stories, random, rows }: Setup): Promise<Ratio> {
  const records = await writeRecords(url, stories, ROUNDS, random);
  const unasked = stories.map(picksPath);
  const ask = (count: number) => send(url, { connections: 1, nextPath: once(unasked.splice(-count)) });
  await ask(Math.min(200, Math.ceil(stories.length / 2)));
  // Another process writes. The server takes in its own writes before it confirms them, which would hide the cost.
  const writer = await Workspace.open({ data });
  const [afterWrite, ordinary]: Tally[][] = [[], []];
  for (const record of records) {
    await importStories(writer, [[record]]);
    afterWrite.push(await ask(1));
    // Both follow a pause, in which the processor's caches go cold.
    await sleep(200);
    ordinary.push(await ask(1));
  }
  await writer.close();
  [rows["related, cold, alone"], rows["related, first after a write"]] = [ordinary, afterWrite].map(summed);
  const ratio = rows["related, first after a write"]["p50 ms"] / rows["related, cold, alone"]["p50 ms"];
  return { work: "The first answer after a write against an ordinary cold one, median", ratio, most: 2 };
}

function summed(singles: Tally[]): Tally {
  const times = singles.map((single) => single["max ms"]).sort((one, other) => one - other);
  const count = (name: "shed" | "failed") => singles.filter((single) => single[name] > 0).length;
  const perSecond = Math.round((1000 * times.length) / times.reduce((sum, ms) => sum + ms));
  const [p95, max] = [times[Math.floor(0.95 * (times.length - 1))], Math.max(...times)];
  const spread = { "p50 ms": Number(median(times).toFixed(2)), "p95 ms": p95, "max ms": max };
  return { requests: times.length, shed: count("shed"), failed: count("failed"), perSecond, ...spread };
}

async function cached(setup: Setup): Promise<Ratio> {
  const { stories, seconds, random } = setup;
  await warm(setup);
  const paths = stories.map(picksPath);
  const anyPath = () => paths[Math.floor(random() * paths.length)];
  const health = await measure(
    setup,
    "/healthz",
    forSeconds(seconds, () => "/healthz"),
  );
  const answers = await measure(setup, "related, cached", forSeconds(seconds, anyPath));
  return { work: "Cached answers a second against /healthz", ratio: answers.perSecond / health.perSecond, least: 0.25 };
}

async function writes(setup: Setup): Promise<Ratio> {
  const { url, stories, seconds, random } = setup;
  const records = await writeRecords(url, stories, 2 * seconds + 1, random);
  await push(url, records.pop());
  await warm(setup);
  const paths = stories.map(picksPath);
  const read = (name: string) =>
    measure(
      setup,
      name,
      forSeconds(seconds, () => byZipf(paths, random)),
    );
  const quiet = await read("Zipf, no writes");
  const pushed = Promise.all(records.map((record, second) => sleep(1000 * second).then(() => push(url, record))));
  // Rarely read answers go stale for a while before anyone pays for them, so the first half would flatter.
  const [busy] = await Promise.all([read("Zipf, writes begin").then(() => read("Zipf, a write a second")), pushed]);
  return {
    work: "Answers a second with a write a second against none",
    ratio: busy.perSecond / quiet.perSecond,
    least: 0.5,
  };
}

async function crawl({ url, stories, seconds, random, rows }: Setup): Promise<Ratio> {
  const anyOf = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
  const continent = () => encodeURIComponent(anyOf(["North America", "Europe", "Asia"]));
  const costliest = [
    () => `/api/v1/nearby?place=${continent()}&limit=100`,
    () => `/api/v1/nearby?place=${continent()}&limit=100&strategy=${anyOf(STRATEGY_NAMES)}`,
    () => `/feeds/nearby.atom?place=${continent()}&limit=100`,
    () => `${picksPath(anyOf(stories))}&limit=100&minSimilarity=0&ranker=${anyOf(["bridge", "dissimilarity"])}`,
    () => `/api/v1/stories?q=${anyOf(["the", "said", "%22of+the%22"])}&limit=100&offset=2000`,
    () => `/api/v1/unexpected?limit=100&rareFirst=true&maxAge=${Math.floor(50_000 + 1000 * random())}`,
    () => "/api/v1/map",
  ];
  const popular = stories.slice(0, 100).map(picksPath);
  // The thread for costly requests loads the corpus on the first of them.
  await send(url, { connections: 1, nextPath: once([...popular, ...costliest.map((path) => path())]) });
  async function beside(name: string, crawled: () => string): Promise<number> {
    const [reader, crawler] = await Promise.all([
      send(url, { connections: 1, pauseMs: 5, nextPath: forSeconds(seconds, () => anyOf(popular)) }),
      send(url, { connections: 4, nextPath: forSeconds(seconds, crawled) }),
    ]);
    Object.assign(rows, { [`Four clients on ${name}`]: crawler, [`related, cached, beside ${name}`]: reader });
    return reader["p95 ms"];
  }
  const calm = await beside("/healthz", () => "/healthz");
  const crawled = await beside("costly requests", () => anyOf(costliest)());
  await beside("cold picks", () => `${picksPath(anyOf(stories))}&surprise=${random().toFixed(4)}`);
  return {
    work: "A cached answer's 95th percentile beside costly requests against /healthz",
    ratio: crawled / calm,
    most: 5,
  };
}

/** It has no target, but no request may fail. */
async function retrain(setup: Setup): Promise<undefined> {
  const { url, stories, random } = setup;
  await warm(setup);
  let isTraining = true;
  async function train(): Promise<void> {
    let { body: status } = await request(url, "POST", "/training", {});
    for (; status.running; status = (await request(url, "GET", "/training")).body) await sleep(1000);
    if (!status.last?.report) throw new Error(`The training failed: ${JSON.stringify(status)}`);
    await sleep(3000);
  }
  const trained = train().finally(() => {
    isTraining = false;
  });
  const nextPath = () => (isTraining ? picksPath(byZipf(stories, random)) : null);
  await Promise.all([measure(setup, "Zipf, through a retraining", nextPath), trained]);
}

export const PARTS = { first, cached, crawl, writes, retrain };
