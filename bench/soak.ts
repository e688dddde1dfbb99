// Sends a fixed number of mixed requests to a `byway serve` of its own on loopback, and watches its memory.
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request as httpRequest } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command, Option } from "commander";
import type { Story } from "../src/core/story.ts";
import { seededRandom } from "../src/math/random.ts";
import { increment } from "../src/math/tally.ts";
import { Cluster } from "../test/support/cluster.ts";
import { Running, TOKEN } from "../test/support/running.ts";

import { byZipf, writeRecords } from "./load/newsroom.ts";

const STORES = ["sqlite", "postgres"];
const CONNECTIONS = 8;
const STAGES = 20;
/** The highest ratio of the last quarter's peak memory to the third's. Caches fill in the first half of the run. */
const MOST_GROWTH = 1.1;

type Call = [method: string, path: string, body?: object];

const program = new Command("bench:soak")
  .argument("<corpus...>", "files to import and train on")
  .addOption(new Option("--only <store>", "one store, and not both in turn").choices(STORES))
  .option("--requests <n>", "for each store", Number, 200_000)
  .option("--minutes <n>", "after which a store's run is given up", Number, 30)
  .parse();
const options = program.opts();

const random = seededRandom(1);
const anyOf = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];

/** Each kind of request, as many times as it comes in 1,000. */
function mixFor(stories: Story[], records: object[]): (() => Call)[] {
  const id = () => byZipf(stories, random).id;
  const word = () => encodeURIComponent(anyOf(anyOf(stories).title.split(" ")) || "news");
  const point = () => `lat=${(random() * 120 - 60).toFixed(3)}&lon=${(random() * 360 - 180).toFixed(3)}`;
  const kinds: [number, () => Call][] = [
    [500, () => ["GET", `/api/v1/related?story=${id()}`]],
    [20, () => ["GET", `/api/v1/related?story=${id()}&ranker=${anyOf(["cosine", "serendipity", "diversity"])}`]],
    [50, () => ["GET", `/api/v1/stories/${id()}`]],
    [10, () => ["GET", `/api/v1/stories?q=${word()}`]],
    [10, () => ["GET", `/api/v1/nearby?${point()}`]],
    [10, () => ["GET", `/api/v1/nearby?place=${anyOf(["London", "Tokyo", "Chicago", "Nairobi", "Bandung"])}`]],
    [200, () => ["POST", "/api/v1/events", { event: anyOf(["view", "click"]), widget: "related", ranker: "cosine" }]],
    [10, () => ["POST", "/api/v1/events", { event: "miss", page: `https://news.example/${random()}` }]],
    [10, () => ["GET", anyOf(["/api/v1/status", "/api/v1/topics", "/api/v1/unexpected", "/feeds/unexpected.atom"])]],
    [2, () => ["GET", anyOf(["/api/v1/map", `/api/v1/related?story=${id()}&limit=50&minSimilarity=0`])]],
    [2, () => ["POST", "/api/v1/stories", { ...anyOf(records), excerpt: `Version ${random()}` }]],
    [
      1,
      () => [
        "POST",
        "/api/v1/rules",
        { kind: "sensitive", story: stories[Math.floor(20 * random())].id, sensitive: random() < 0.5 },
      ],
    ],
    [175, () => ["GET", anyOf(["/healthz", "/readyz", "/widget.js"])]],
  ];
  return kinds.flatMap(([times, make]) => Array<() => Call>(times).fill(make));
}

const agent = new Agent({ keepAlive: true });

/** The status, or the code of a failure. Writes are the admin's, whom no rate limit holds back. */
function send(url: string, [method, path, body]: Call): Promise<number | string> {
  const headers = body && { Authorization: `Bearer ${TOKEN}`, "Content-Type": "application/json" };
  return new Promise((resolve) => {
    httpRequest(url + path, { method, headers, agent, signal: AbortSignal.timeout(60_000) }, (response) => {
      response.resume().on("close", () => resolve(response.complete ? Number(response.statusCode) : "cut short"));
    })
      .on("error", (error: NodeJS.ErrnoException) => resolve(String(error.code)))
      .end(body && JSON.stringify(body));
  });
}

async function memoryOf(url: string) {
  const metrics = await (await fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${TOKEN}` } })).text();
  const mebibytes = (name: string) => Math.round(Number(new RegExp(`^${name} (.*)`, "m").exec(metrics)?.[1]) / 2 ** 20);
  return { residentMiB: mebibytes("process_resident_memory_bytes"), heapMiB: mebibytes("nodejs_heap_size_used_bytes") };
}

async function soak(url: string, stories: Story[]): Promise<boolean> {
  const mix = mixFor(stories, await writeRecords(url, stories, 100, random));
  const [total, started] = [options.requests, performance.now()];
  const errors = new Map<string, number>();
  const stages = [];
  let sent = 0;
  async function keepAsking(until: number, first: Call[]): Promise<void> {
    while (sent < until && performance.now() - started < options.minutes * 60_000) {
      sent++;
      const call = first.pop() ?? anyOf(mix)();
      const status = await send(url, call);
      if (!(Number(status) < 300)) increment(errors, `${status} ${call[0]} ${call[1].split("?")[0]}`);
    }
  }
  for (let stage = 1; stage <= STAGES; stage++) {
    const first: Call[] = stage === 2 ? [["POST", "/api/v1/training", {}]] : [];
    await Promise.all(Array.from({ length: CONNECTIONS }, () => keepAsking((total * stage) / STAGES, first)));
    stages.push({ sent, seconds: Math.round((performance.now() - started) / 1000), ...(await memoryOf(url)) });
  }
  console.table(stages);
  const resident = stages.map(({ residentMiB }) => residentMiB);
  const [third, last] = [2, 3].map((quarter) =>
    Math.max(...resident.slice((quarter * STAGES) / 4).slice(0, STAGES / 4)),
  );
  const failed = [...errors.values()].reduce((sum, count) => sum + count, 0);
  console.log(
    `${sent} of ${total} requests, ${failed} errors. Peak of the third quarter ${third} MiB, of the last ${last} MiB.`,
  );
  if (failed > 0) console.log(errors);
  return sent >= total && failed === 0 && last <= MOST_GROWTH * third;
}

async function soakOn(store: string): Promise<boolean> {
  console.log(store);
  const cluster = store === "postgres" ? await Cluster.start({ durable: true }) : null;
  const location = { data: mkdtempSync(join(tmpdir(), "byway-soak-")), database: await cluster?.createDatabase() };
  let server: Running | undefined;
  try {
    let listed = "";
    for (const command of [["import", ...program.args], ["train"], ["list", "--json"]]) {
      const { status, stdout, stderr } = await Running.byway(location, ...command).ended;
      if (status !== 0) throw new Error(stderr);
      listed = stdout;
    }
    server = Running.byway(location, "serve", "--port", "0", "--no-poll", "--no-retrain", "--log-level", "warn");
    return await soak(await server.url(), JSON.parse(listed));
  } finally {
    agent.destroy();
    process.stderr.write((await server?.stop())?.stderr.slice(0, 5000) ?? "");
    await cluster?.remove();
    rmSync(location.data, { recursive: true });
  }
}

for (const store of options.only ? [options.only] : STORES) if (!(await soakOn(store))) process.exitCode = 1;
