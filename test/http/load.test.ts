import { join } from "node:path";
import Sqlite from "better-sqlite3";
import robotsParser from "robots-parser";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { cachedRelated } from "../../src/app/related/related.ts";
import { TaskThreads } from "../../src/app/serve/task-threads.ts";
import { FairQueue } from "../../src/http/fair-queue.ts";
import { serve } from "../support/server.ts";
import { archive, story } from "../support/stories.ts";

const inLondon = () => archive().map((record) => ({ ...record, lat: 51.5, lon: -0.13 }));

test("threads give the answers and the errors that one thread gives, and see every change at once", async () => {
  let now = Date.parse("2030-01-01");
  const clock = () => new Date(now);
  const records = inLondon();
  const servers = [await serve(records, { clock }), await serve(records, { clock, threads: 1 })];
  const paths = [
    "/api/v1/related?story=fishing-0&ranker=diversity&limit=50",
    "/api/v1/related?story=fishing-0&near=London",
    "/api/v1/nearby?place=London&limit=100",
    "/api/v1/nearby?place=Nowhereville",
    "/api/v1/map",
    "/api/v1/stories?q=harbour&limit=100",
    "/api/v1/stories/fishing-1",
    "/api/v1/unexpected",
    "/api/v1/topics/dissimilarity",
  ];
  async function sameAnswers(change) {
    const [one, threaded] = await Promise.all(
      servers.map(async (server) => {
        const outcomes = [await change(server)];
        for (const path of paths) outcomes.push(await server.get(path));
        return outcomes.map(({ status, body }) => ({ status, body }));
      }),
    );
    expect(threaded).toEqual(one);
    return JSON.stringify(threaded.slice(1));
  }
  const late = story("late", "fishing", { published: "2030-02-01" });
  expect(await sameAnswers(({ admin }) => admin("POST", "/api/v1/stories", late))).not.toContain("Report late");
  now = Date.parse("2030-03-01");
  expect(await sameAnswers(({ admin }) => admin("POST", "/api/v1/stories", { id: 1 }))).toContain("Report late");
  expect(await sameAnswers(({ admin }) => admin("DELETE", "/api/v1/stories/late"))).not.toContain("Report late");
  expect(await cachedRelated(servers[1].workspace, "fishing-0", { ranker: "diversity", limit: 50 })).toBeDefined();
});

test("a story that is withdrawn while an answer is being worked out is not in it", async () => {
  const { get, admin } = await serve(archive(2));
  const { run } = TaskThreads.prototype;
  const slow = vi.spyOn(TaskThreads.prototype, "run").mockImplementationOnce(async function (...task) {
    const json = await run.apply(this, task);
    expect(json).toContain("Report music-0");
    await admin("DELETE", "/api/v1/stories/music-0");
    return json;
  });
  onTestFinished(() => slow.mockRestore());
  const titles = (await get("/api/v1/stories")).body.map(({ title }) => title);
  expect(titles).toHaveLength(9);
  expect(titles).not.toContain("Report music-0");
});

test("an edited story has picks all the while", async () => {
  const { get, admin } = await serve(archive(), { threads: 1 });
  let isEditing = true;
  const edited = admin("POST", "/api/v1/stories", story("fishing-0", "railway")).finally(() => (isEditing = false));
  const statuses = new Set();
  while (isEditing) statuses.add((await get("/api/v1/related?story=fishing-0")).status);
  expect([(await edited).status, ...statuses]).toEqual([200, 200]);
});

test("readers are answered while writes wait for another process's lock", async () => {
  const { get, admin, workspace } = await serve();
  const holder = new Sqlite(join(workspace.location.data, "byway.db")).exec("begin immediate");
  const writes = [admin("DELETE", "/api/v1/stories/music-0"), admin("POST", "/api/v1/stories", story("new", "music"))];
  for (let n = 0; n < 10; n++) expect((await get(`/api/v1/related?story=fishing-${n}`)).status).toBe(200);
  holder.close();
  expect((await Promise.all(writes)).map(({ status }) => status)).toEqual([200, 201]);
});

test("readers behind one edge are not refused as one client", async () => {
  const { get } = await serve(archive(2), { trustProxy: ["loopback"] });
  const read = () => get("/api/v1/related?story=fishing-0", { "X-Forwarded-For": "203.0.113.1" });
  const statuses = new Set();
  for (let round = 0; round < 50; round++) {
    for (const { status } of await Promise.all(Array.from({ length: 26 }, read))) statuses.add(status);
  }
  expect([...statuses]).toEqual([200]);
});

test("robots.txt lets crawlers have the widget's picks and the feeds, and nothing else", async () => {
  const { get, url } = await serve([]);
  const robots = robotsParser(`${url}/robots.txt`, (await get("/robots.txt")).body);
  const paths = ["/widget.js", "/api/v1/related?story=1", "/feeds/nearby.atom", "/api/v1/nearby?place=Asia", "/"];
  expect(paths.filter((path) => robots.isAllowed(url + path, "AnyBot"))).toEqual(paths.slice(0, 3));
});

describe("under overload", () => {
  /** Gives a function that queues work of some length, on a clock that the test moves. */
  function startQueue() {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const queue = new FairQueue(1);
    return (flow, ms) =>
      queue.run(flow, () => new Promise((done) => setTimeout(() => done("answered"), ms))).catch((refusal) => refusal);
  }

  test("costly requests are refused, with Retry-After, and cheap ones that came later are answered", async () => {
    const ask = startQueue();
    const costly = Array.from({ length: 20 }, () => ask("crawler", 1500));
    const cheap = Array.from({ length: 150 }, () => ask("readers", 10));
    await vi.runAllTimersAsync();
    expect(new Set(await Promise.all(cheap))).toEqual(new Set(["answered"]));
    expect(await costly[0]).toBe("answered");
    expect(await costly[19]).toMatchObject({ status: 503, headers: { "Retry-After": "10" } });
  });

  test("a flood is refused at once, and leaves nothing behind", async () => {
    const ask = startQueue();
    const flood = Array.from({ length: 201 }, () => ask("crawler", 1));
    expect(await flood[200]).toMatchObject({ status: 503 });
    await vi.runAllTimersAsync();
    const later = ask("crawler", 1);
    await vi.runAllTimersAsync();
    expect(await later).toBe("answered");
  });
});
