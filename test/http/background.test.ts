import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { isTrainingDue, measureDrift, retrainingCheck } from "../../src/app/jobs/drift.ts";
import { Workspace } from "../../src/app/runtime/workspace.ts";
import { sumCounts } from "../../src/store/widget.ts";
import { openWorkspace, runCli, scratch } from "../support/byway.ts";
import { CLI } from "../support/running.ts";
import { serve, startSite } from "../support/server.ts";
import { archive, prose, story } from "../support/stories.ts";

const PATIENCE = { timeout: 100_000, interval: 100 };

describe("drift", () => {
  test("a training is due for a first model, a tenth of the corpus, or any change after a day", () => {
    const trainedAt = "2026-01-01T00:00:00Z";
    const due = (fields, hours = 1) =>
      isTrainingDue({ stories: 1000, trained: 1000, trainedAt, ...fields }, Date.parse(trainedAt) + hours * 3_600_000);
    expect([due({ changed: 99 }), due({ changed: 100 })]).toEqual([false, true]);
    expect([due({ changed: 0 }, 24), due({ changed: 1 }, 24)]).toEqual([false, true]);
    expect(due({ changed: 9, trained: 20 })).toBe(false);
    expect(due({ changed: 1, trained: 0, trainedAt: null })).toBe(true);
    expect(due({ changed: 1000, stories: 0 })).toBe(false);
  });

  test("counts each added, edited and hidden story once", async () => {
    const { admin, workspace } = await serve();
    await importStories(workspace, [[story("new", "music"), story("music-0", "music")]]);
    await admin("DELETE", "/api/v1/stories/music-1");
    await admin("POST", "/api/v1/rules", { kind: "block", story: "music-2" });
    expect(await measureDrift(workspace)).toMatchObject({ stories: 41, trained: 42, changed: 4, due: false });
  });

  test("the metrics follow a change", async () => {
    const { admin } = await serve();
    expect((await admin("GET", "/metrics")).body).toContain("\nbyway_drifted_stories 0\n");
    await admin("DELETE", "/api/v1/stories/music-1");
    expect((await admin("GET", "/metrics")).body).toContain("\nbyway_drifted_stories 1\n");
  });

  test("training waits for an import to end, and rests after a failure", async () => {
    const workspace = await openWorkspace();
    const activity = { running: null, last: null };
    const isDue = retrainingCheck(workspace, { activity: async () => activity });
    for (const id of ["a", "b"]) {
      await importStories(workspace, [[story(id, "music")]]);
      expect(await isDue()).toBe(false);
    }
    expect(await isDue()).toBe(true);
    activity.last = { finishedAt: new Date().toISOString(), error: "No memory" };
    expect(await isDue()).toBe(false);
  });
});

test("a drifted corpus is retrained with its last settings, and no request fails meanwhile", async () => {
  const { get, admin, workspace } = await serve(archive(), { retrain: true, checkSeconds: 0.05 });
  await importStories(workspace, [Array.from({ length: 10 }, (_, n) => story(`new-${n}`, "railway"))]);
  const statuses = new Set();
  await expect
    .poll(async () => {
      statuses.add((await get("/api/v1/related?story=new-0")).status);
      return (await admin("GET", "/api/v1/training")).body;
    }, PATIENCE)
    .toMatchObject({ running: null, last: { report: { stories: 52, topics: 4 } }, drift: { changed: 0 } });
  expect([...statuses]).toEqual([200]);
});

test("trainings on request run one at a time", async () => {
  const { get, admin } = await serve(archive(3), { train: false });
  expect(await admin("POST", "/api/v1/training", { topics: 3 })).toMatchObject({ status: 202, body: { running: {} } });
  expect((await admin("POST", "/api/v1/training")).status).toBe(409);
  await expect.poll(async () => (await get("/api/v1/status")).body.model?.topics, PATIENCE).toBe(3);
  expect((await (await serve([])).admin("POST", "/api/v1/training")).status).toBe(409);
});

test("a feed that is subscribed to is polled", async () => {
  const item = `<item><title>Quay</title><link>https://news.example/quay</link><description>${prose("fishing", 1)}</description></item>`;
  const site = await startSite({ "/rss": `<rss version="2.0"><channel><title>News</title>${item}</channel></rss>` });
  const { get, admin } = await serve([], { poll: true, checkSeconds: 0.05 });
  const [{ id }] = (await admin("POST", "/api/v1/feeds", { url: `${site}/rss` })).body.feeds;
  await expect.poll(async () => (await admin("GET", "/api/v1/feeds")).body[0].health, PATIENCE).toBe("ok");
  expect((await get("/api/v1/stories")).body).toMatchObject([{ title: "Quay" }]);

  const opml = (await admin("GET", "/api/v1/feeds/opml")).body;
  await admin("DELETE", `/api/v1/feeds/${id}`);
  expect((await admin("POST", "/api/v1/feeds/poll", { feed: id })).status).toBe(404);
  expect((await admin("POST", "/api/v1/feeds/opml", opml)).body.added).toBe(1);
});

describe("byway serve", () => {
  async function start(data) {
    const env = { ...process.env, BYWAY_DATA: data, BYWAY_DATABASE_URL: "", BYWAY_ADMIN_TOKEN: "" };
    const child = spawn(process.execPath, [CLI, "serve", "--port", "0", "--json"], { env });
    onTestFinished(() => child.kill("SIGKILL"));
    return { child, ...JSON.parse((await once(child.stdout, "data"))[0]) };
  }

  test.each(["SIGINT", "SIGTERM"])("on %s it finishes the request under way and saves its counts", async (signal) => {
    const data = scratch();
    const { child, url, token } = await start(data);
    expect([new URL(url).hostname, token.length]).toEqual(["127.0.0.1", 32]);
    const slow = request(`${url}/api/v1/events`, { method: "POST", headers: { Expect: "100-continue" } });
    await once(slow, "continue");
    const exited = once(child, "exit");
    child.kill(signal);
    await expect.poll(() => fetch(`${url}/healthz`).catch(() => "closed"), PATIENCE).toBe("closed");
    const [response] = await once(slow.end('{"event":"view","widget":"related","ranker":"cosine"}'), "response");
    expect(response.resume().statusCode).toBe(202);
    expect(await exited).toEqual([0, null]);

    const workspace = await Workspace.open({ data });
    onTestFinished(() => workspace.close());
    expect(await sumCounts(workspace.store.db, "")).toMatchObject([{ views: 1 }]);
  });

  test("a port that is taken, or a bad option, gets a plain message", async () => {
    const { url } = await serve([]);
    const taken = await runCli(scratch(), ["serve", "--port", new URL(url).port]);
    expect(taken).toMatchObject({ status: 1, stderr: expect.stringContaining("another program is using it") });
    const wrong = await runCli(scratch(), ["serve", "--port", "0", "--public-url", "news"]);
    expect(wrong).toMatchObject({ status: 2, stderr: expect.stringContaining("--public-url") });
  });
});
