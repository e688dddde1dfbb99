import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { backUp } from "../../src/app/backup/backup.ts";
import { restore } from "../../src/app/backup/restore.ts";
import { related } from "../../src/app/related/related.ts";
import { train } from "../../src/app/train/train.ts";
import { seededRandom } from "../../src/math/random.ts";
import { openWorkspace, scratch, writeLines } from "../support/byway.ts";
import { describeStores, inSqlite } from "../support/postgres.ts";
import { CLI, Running } from "../support/running.ts";
import { allPicks } from "./newsroom.ts";
import { json, manyStories, owned, publishLargeModel, run, start, trainedAt } from "./support.ts";

const KILLS = 2;
const random = seededRandom(9);
let idleMs = null;

async function timed(location, ...args) {
  const started = performance.now();
  await json(location, ...args);
  return performance.now() - started;
}

/** Kills a command at a random moment in each half of its work, which takes `ms` with Node's start. */
async function* killed(location, ms, ...args) {
  idleMs ??= await timed(location, "rules", "list");
  const startUp = Math.min(idleMs, ms);
  for (let kill = 0; kill < KILLS; kill++) {
    const victim = start(location, ...args);
    await Promise.race([victim.ended, sleep(startUp + ((kill + random()) / KILLS) * (ms - startUp))]);
    yield await victim.stop("SIGKILL");
  }
}

/** What a new process finds: a sound database, a whole model, and how many stories. */
async function expectSound(location) {
  const workspace = await openWorkspace({ ...location, onWarning: expect.unreachable });
  expect((await workspace.store.engine.inspect()).damage).toEqual([]);
  const { metadata, stories } = (await workspace.snapshot()).catalog;
  expect((await related(workspace, stories.keys().next().value)).items).not.toEqual([]);
  expect(await workspace.store.db.selectFrom("texts").select("storyId").execute()).toHaveLength(metadata.size);
  return metadata.size;
}

const SWAP_FOR_EVER = `
  const { Workspace } = await import("${new URL("../../dist/app/runtime/workspace.js", import.meta.url)}");
  const { publishModel, readWholeModel } = await import("${new URL("../../dist/store/models.js", import.meta.url)}");
  const { store } = await Workspace.open();
  const { model } = await readWholeModel(store.db);
  for (;;) {
    await store.change((db, version) => publishModel(db, version, model, new Date()));
    console.log((await store.state()).model);
  }`;

describeStores("a fault", (locate) => {
  test("SIGKILL during imports and trainings doubles nothing, and the last model keeps answering", async () => {
    const file = writeLines("more.jsonl", manyStories(520));
    const [clean, location] = [await locate(), await locate()];
    const [unharmed, workspace] = [await trainedAt(clean), await trainedAt(location)];
    let stories = 42;
    for await (const _ of killed(location, await timed(clean, "import", file), "import", file)) {
      const found = await expectSound(location);
      expect(found).toBeGreaterThanOrEqual(stories);
      stories = found;
    }
    expect(await json(location, "import", file)).toMatchObject({ added: 562 - stories, updated: 0 });

    const training = ["train", "--topics", "4"];
    for await (const _ of killed(location, await timed(clean, ...training), ...training)) {
      expect(await expectSound(location)).toBe(562);
    }
    await train(workspace, { topics: 4 });
    for (const id of ["fishing-0", "story-0", "story-519"]) {
      const ranking = async (each) => (await related(each, id)).items.map(({ id, score }) => [id, score]);
      expect(await ranking(workspace)).toEqual(await ranking(unharmed));
    }
  });

  test("SIGKILL during a model swap leaves the last acknowledged model, or a later one", async () => {
    const location = await locate();
    const workspace = await trainedAt(location);
    await publishLargeModel(workspace);
    for (let kill = 0; kill < KILLS; kill++) {
      const victim = owned(new Running(location, [process.execPath, "--input-type=module", "-e", SWAP_FOR_EVER]));
      await victim.printed(/^\d+\n/);
      await sleep(200 * random());
      const { stdout } = await victim.stop("SIGKILL");
      expect((await workspace.store.state()).model).toBeGreaterThanOrEqual(Number(stdout.trim().split("\n").at(-1)));
      await expectSound(location);
    }
  });

  test("SIGKILL during a restore leaves all of the old data or all of the new", async () => {
    const [old, next] = ["old", "next"].map((name) => join(scratch(), name));
    const location = await locate();
    const workspace = await trainedAt(location);
    await backUp(workspace, old);
    await backUp(await trainedAt(await inSqlite(), manyStories(500)), next);
    for await (const { status } of killed(
      location,
      await timed(await locate(), "restore", next),
      "restore",
      next,
      "--force",
    )) {
      expect(status === 0 ? [500] : [42, 500]).toContain(await expectSound(location));
      await restore(workspace, old, { force: true });
    }
  });

  test("two imports and a training at once all succeed, and store each story once", async () => {
    const location = await locate();
    await trainedAt(location);
    const records = manyStories(640);
    const files = [writeLines("a.jsonl", records.slice(0, 520)), writeLines("b.jsonl", records.slice(120))];
    const [first, second] = await Promise.all([
      ...files.map((file) => json(location, "import", file)),
      json(location, "train"),
    ]);
    expect([first.added + second.added, first.unchanged + second.unchanged]).toEqual([640, 400]);
    expect(await expectSound(location)).toBe(682);
  });
});

test("SIGKILL during an export or a backup leaves only whole files under their names", async () => {
  const location = await inSqlite();
  await trainedAt(location, manyStories(80));
  const site = scratch();
  const ms = await timed(location, "export", site);
  const contents = () =>
    readdirSync(join(site, "related")).map((name) => readFileSync(join(site, "related", name), "utf8"));
  const before = contents();
  for await (const _ of killed(location, ms, "export", site)) {
    expect(contents()).toEqual(before);
    expect(Object.keys(JSON.parse(readFileSync(join(site, "byway.json"))))).toHaveLength(80);
  }
  await json(location, "export", site);
  expect(existsSync(join(site, ".byway-partial"))).toBe(false);

  const file = join(scratch(), "backup");
  for await (const _ of killed(location, await timed(location, "backup", file), "backup", file, "--force")) {
    expect(await restore(await openWorkspace(), file)).toMatchObject({ stories: 80 });
  }
});

test("a disk that takes no more gives a clear error, and costs nothing that was there", async () => {
  const location = await inSqlite();
  const picks = await allPicks(await trainedAt(location));
  // The kernel refuses to grow any file past this limit, as it does on a full disk.
  const cramped = (blocks, ...args) =>
    owned(new Running(location, ["sh", "-c", `ulimit -f ${blocks} && exec "$@"`, "sh", process.execPath, CLI, ...args]))
      .ended;
  const file = writeLines("more.jsonl", manyStories(200));
  for (const command of [["import", file], ["train"]]) {
    const { status, stderr } = await cramped(64, ...command);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/byway.db.*disk has room/)]);
  }
  const folder = scratch();
  const { status, stderr } = await cramped(16, "backup", join(folder, "backup"));
  expect([status, stderr, readdirSync(folder)]).toEqual([
    1,
    expect.stringMatching(/Cannot write .*backup.*disk has room/),
    [],
  ]);
  expect(await allPicks(await openWorkspace(location))).toEqual(picks);
  expect((await run(location, "import", file)).stdout).toMatch(/^200 added/);
});
