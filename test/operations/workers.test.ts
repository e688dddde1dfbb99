import { expect, onTestFinished, test } from "vitest";
import { diagnose } from "../../src/app/doctor/doctor.ts";
import { addOpml } from "../../src/app/feeds/add.ts";
import { importStories } from "../../src/app/import/import.ts";
import { runWorker } from "../../src/app/jobs/worker.ts";
import { related } from "../../src/app/related/related.ts";
import { createLog } from "../../src/http/observe.ts";
import { startServer } from "../../src/http/server.ts";
import { findUnanalysed } from "../../src/store/analyses.ts";
import { listModels } from "../../src/store/models.ts";
import { findUnlocated } from "../../src/store/places.ts";
import { addJob, listJobs } from "../../src/store/postgres/jobs.ts";
import { item, opml, rss } from "../feeds/fixtures.ts";
import { startWeb } from "../net/web.ts";
import { openWorkspace } from "../support/byway.ts";
import { cluster, describeStores, describeWithPostgres, inPostgres, inSqlite } from "../support/postgres.ts";
import { eventually } from "../support/running.ts";
import { prose, story } from "../support/stories.ts";
import { manyStories, run, startReplica, startWorker, trainedAt } from "./support.ts";

const isClear = async ({ store: { db } }) => (await findUnanalysed(db)).length + (await findUnlocated(db)).length === 0;

const trainingEnd = (replica) =>
  eventually(async () => {
    const { running, last } = (await replica.ask("GET", "/training")).body;
    return !running && last;
  });

describeStores("a worker", (locate) => {
  test("polls, analyses and trains in place of the server, which takes over when it stops", async () => {
    const location = await locate();
    const workspace = await openWorkspace(location);
    const logs = { worker: "", server: "" };
    const logTo = (name) => ({ write: (line) => (logs[name] += line) });
    const logged = (name, words) => eventually(() => logs[name].includes(words), `${name}: ${words}`);
    const stopper = new AbortController();
    const log = createLog({ logTo: logTo("worker") });
    const working = runWorker({ workspace, log, stopping: stopper.signal, checkSeconds: 0.2 });
    const stopWorker = () => Promise.all([stopper.abort(), working]);
    onTestFinished(stopWorker);
    await logged("worker", "worker ready");
    // It looks for work far more often than the worker does, and so would be the first to find it.
    const serverOptions = { port: 0, checkSeconds: 0.02, logTo: logTo("server") };
    onTestFinished((await startServer(await openWorkspace(location), serverOptions)).close);

    const feed = rss([1, 2, 3].map((n) => item(n, prose("fishing", n))));
    const web = await startWeb({ "/feed": feed, "/other": feed });
    const subscribe = (path) => addOpml(workspace, Buffer.from(opml(`<outline xmlUrl="${web.url}${path}"/>`)));
    await subscribe("/feed");
    await importStories(workspace, [manyStories(20)], { defer: true });
    await logged("worker", "feeds polled");
    await logged("worker", "training finished");
    await eventually(() => isClear(workspace));
    expect([(await workspace.trainedSnapshot()).catalog.stories.size, web.hits("/feed")]).toEqual([23, 1]);
    expect((await diagnose(location)).findings.find(({ check }) => check === "workers").summary).toMatch(/^At work/);
    expect(logs.server).toBe("");
    expect(logs.worker).not.toMatch(/"level":"(warn|error)"/);

    await stopWorker();
    await subscribe("/other");
    await logged("server", "feeds polled");
  });
});

test("on SQLite a worker says what it does, and a second is refused until the first is gone", async () => {
  const location = await inSqlite();
  const first = await startWorker(location);
  expect(first.stderr).toMatch(/On SQLite this one worker polls, analyses and retrains/);
  expect(await run(location, "worker")).toMatchObject({ status: 1, stderr: expect.stringMatching(/already running/) });
  await first.stop("SIGKILL");
  expect(await (await startWorker(location)).stop()).toMatchObject({ status: 0 });
});

describeWithPostgres("several processes on PostgreSQL", () => {
  test("two replicas and two workers give SQLite's picks, and honour a withdrawal at once", async () => {
    const records = manyStories(520);
    const sqlite = await trainedAt(await inSqlite(), records);
    const location = await inPostgres();
    const twice = (begin) => Promise.all([1, 2].map(() => begin(location, "--no-retrain")));
    const [workers, replicas] = await Promise.all([twice(startWorker), twice(startReplica)]);
    const workspace = await openWorkspace(location);
    await importStories(workspace, [records], { defer: true });
    await eventually(() => isClear(workspace));

    expect((await replicas[0].ask("POST", "/training", { topics: 4 })).status).toBe(202);
    expect((await replicas[1].ask("POST", "/training", {})).status).toBe(409);
    expect(await trainingEnd(replicas[1])).toMatchObject({ report: { stories: 520, topics: 4 }, error: null });
    const trainings = (processes) => processes.flatMap(({ stderr }) => stderr.match(/training started/g) ?? []).length;
    expect([trainings(workers), trainings(replicas)]).toEqual([1, 0]);
    for (const [n, { id }] of records.slice(0, 30).entries()) {
      expect((await replicas[n % 2].ask("GET", `/related?story=${id}`)).body).toEqual(await related(sqlite, id));
    }

    const picksOn = async (replica) =>
      (await replica.ask("GET", "/related?story=story-0")).body.items.map(({ id }) => id);
    const [withdrawn, blocked] = await picksOn(replicas[1]);
    await replicas[0].ask("DELETE", `/stories/${withdrawn}`);
    expect(await picksOn(replicas[1])).not.toContain(withdrawn);
    await replicas[1].ask("POST", "/rules", { kind: "block", story: blocked });
    expect(await picksOn(replicas[0])).not.toContain(blocked);
  });

  test("with no worker, one replica trains and the other sees it", async () => {
    const location = await inPostgres();
    await importStories(await openWorkspace(location), [manyStories(30)], { defer: true });
    const replicas = await Promise.all([1, 2].map(() => startReplica(location, "--no-retrain")));
    const answers = await Promise.all(replicas.map((replica) => replica.ask("POST", "/training", {})));
    expect(answers.map(({ status }) => status).sort()).toEqual([202, 409]);
    for (const replica of replicas) expect(await trainingEnd(replica)).toMatchObject({ report: { stories: 30 } });
  });

  test.each(["analyse", "train"])("the %s job of a killed worker is taken up by the next", async (task) => {
    const location = await inPostgres();
    const workspace = await openWorkspace(location);
    const { db } = workspace.store;
    await importStories(workspace, [manyStories(300)], { defer: task === "analyse" });
    // While a change is open nobody else can save, so the job cannot end before the kill.
    await workspace.store.change(async () => {
      const victim = await startWorker(location, "--no-retrain");
      if (task === "train") await addJob(db, "train", "", {});
      await eventually(async () => (await listJobs(db)).some((job) => job.task === task && job.holder));
      await victim.stop("SIGKILL");
    });
    const heir = await startWorker(location, "--no-retrain");
    await heir.printed(/jobs of a lost worker released/);
    await eventually(async () => (await isClear(workspace)) && (await listJobs(db)).length === 0);
    expect(await db.selectFrom("footprints").select("storyId").execute()).toHaveLength(300);
    expect(await listModels(db)).toHaveLength(task === "train" ? 1 : 0);
  });

  test("a worker outlives the loss of the database in mid-job, and finishes the job", async () => {
    const location = await inPostgres();
    const workspace = await openWorkspace(location);
    await importStories(workspace, [manyStories(20)], { defer: true });
    let worker = null;
    const cutOff = workspace.store.change(async () => {
      worker = await startWorker(location, "--no-retrain");
      await eventually(async () => (await listJobs(workspace.store.db)).some(({ holder }) => holder));
      await (await cluster()).stop();
    });
    await expect(cutOff).rejects.toMatchObject({ kind: "unavailable" });
    await worker.printed(/worker interrupted/).finally(async () => (await cluster()).resume());
    await worker.printed(/stories analysed/);
    expect(await worker.stop()).toMatchObject({ status: 0 });
  });

  test("a crash and restart of PostgreSQL under load loses nothing that was acknowledged, and ends no process", async () => {
    const location = await inPostgres();
    const workspace = await trainedAt(location);
    const [worker, replica] = await Promise.all(
      [startWorker, startReplica].map((begin) => begin(location, "--no-retrain")),
    );
    const acknowledged = [];
    let [sent, isLoading] = [0, true];
    async function keepAsking() {
      while (isLoading) {
        const id = `load-${sent++}`;
        if ((await replica.ask("POST", "/stories", story(id, "fishing"))).status < 300) acknowledged.push(id);
        await replica.ask("GET", "/related?story=fishing-0");
      }
    }
    const load = Promise.all([1, 2, 3].map(keepAsking));
    const readiness = async () => (await fetch(`${replica.address}/readyz`)).status;
    await eventually(() => acknowledged.length >= 5);
    await (await cluster()).stop("SIGQUIT");
    expect(await readiness()).toBe(503);
    await (await cluster()).resume();
    const before = acknowledged.length;
    await eventually(() => acknowledged.length >= before + 5);
    isLoading = false;
    await load;

    await importStories(workspace, [manyStories(10)], { defer: true });
    await eventually(() => isClear(workspace));
    const stored = [...(await workspace.snapshot()).catalog.metadata.values()].map(({ externalId }) => externalId);
    expect(stored).toEqual(expect.arrayContaining(acknowledged));
    expect(new Set(stored).size).toBe(stored.length);
    expect(await readiness()).toBe(200);
    expect([(await worker.stop()).status, (await replica.stop()).status]).toEqual([0, 0]);
    expect(worker.stderr + replica.stderr).not.toContain((await cluster()).password);
  });
});
