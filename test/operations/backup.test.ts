import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { backUp } from "../../src/app/backup/backup.ts";
import { toLines } from "../../src/app/backup/format.ts";
import { restore } from "../../src/app/backup/restore.ts";
import { importStories } from "../../src/app/import/import.ts";
import { addRule, listRules } from "../../src/app/rules/rules.ts";
import { listStories } from "../../src/app/stories/browse.ts";
import { train } from "../../src/app/train/train.ts";
import { readFeeds } from "../../src/store/feeds.ts";
import { publishModel, readWholeModel } from "../../src/store/models.ts";
import { readSetting } from "../../src/store/settings.ts";
import { openByway, openWorkspace, scratch, trainedByway } from "../support/byway.ts";
import { describeStores, describeWithPostgres, inPostgres, inSqlite } from "../support/postgres.ts";
import { allPicks, clock, furnish, holdings, RECORDS } from "./newsroom.ts";
import { json, manyStories, run, startReplica, trainedAt } from "./support.ts";

const newFile = () => join(scratch(), "news.byway.gz");

async function backedUp(location) {
  const workspace = await openWorkspace({ ...location, clock });
  await furnish(workspace, scratch());
  const file = newFile();
  return { workspace, file, summary: await backUp(workspace, file) };
}

async function expectSame(copy, original) {
  expect(await holdings(copy)).toEqual(await holdings(original));
  expect(await allPicks(copy)).toEqual(await allPicks(original));
}

describeStores("a backup", (locate) => {
  test("brings back everything that was put in, with the same picks", async () => {
    const { workspace, file, summary } = await backedUp(await locate());
    expect(summary).toMatchObject({ stories: RECORDS.length + 1, rules: 3, feeds: 1, studies: 1, hasModel: true });
    expect([readdirSync(dirname(file)), statSync(file).mode & 0o777]).toEqual([["news.byway.gz"], 0o600]);
    expect(gunzipSync(readFileSync(file)).toString()).not.toContain(RECORDS.find(({ id }) => id === "farming-5").text);

    const copy = await openWorkspace({ ...(await locate()), clock });
    await restore(copy, file);
    await expectSame(copy, workspace);
    expect(await readFeeds(copy.store.db)).toEqual(await readFeeds(workspace.store.db));
    expect(await readSetting(copy.store.db, "training")).toEqual({ topics: 4, seed: 7 });
    for (const each of [copy, workspace]) {
      expect(await importStories(each, [RECORDS])).toMatchObject({ added: 0, updated: 1 });
      await train(each, { topics: 4 });
    }
    await expectSame(copy, workspace);
  });

  test("is of one moment, whatever is written meanwhile", async () => {
    const location = await locate();
    const [workspace, writer] = [await trainedAt(location), await openWorkspace(location)];
    const file = newFile();
    let writing = null;
    const write = () =>
      addRule(writer, { kind: "max-age", days: 9 }).then(() => importStories(writer, [manyStories(5)]));
    await backUp(workspace, file, { onProgress: () => (writing ??= write()) });
    await writing;
    const copy = await openWorkspace(await locate());
    expect(await restore(copy, file)).toMatchObject({ stories: 42, rules: 0 });
    expect(await listRules(workspace)).toHaveLength(1);
  });

  test("replaces data only when forced, and then running servers and work under way give way to it", async () => {
    const { workspace: original, file } = await backedUp(await inSqlite());
    const location = await locate();
    const workspace = await trainedAt({ ...location, clock }, manyStories(30));
    const server = await startReplica(location, "--no-poll", "--no-retrain");
    const { model: stale } = await readWholeModel(workspace.store.db);
    const sources = async () => (await server.ask("GET", "/status")).body.sources.map(({ name }) => name);
    expect(await sources()).toEqual(["story"]);

    const refused = await run(location, "restore", file);
    expect([refused.status, refused.stderr]).toEqual([1, expect.stringMatching(/already holds data.*--force/)]);
    expect(await sources()).toEqual(["story"]);
    await json(location, "restore", file, "--force");
    expect(await sources()).toEqual(["Quay Courier"]);
    await expectSame(workspace, original);
    const publishing = workspace.store.change((db, version) => publishModel(db, version, stale, clock()));
    await expect(publishing).rejects.toThrow(/restored from a backup during this training/);
  });

  test("changes nothing if its rows cannot all be stored", async () => {
    const workspace = await trainedAt(await locate());
    const orphan = { table: "texts", rows: [{ storyId: "none", text: "" }] };
    const file = newFile();
    let content = "";
    for await (const line of toLines({ format: 1, firstRevision: 0, revision: 1, model: null }, [orphan]))
      content += line;
    writeFileSync(file, content);
    await expect(restore(workspace, file, { force: true })).rejects.toThrow(/foreign key/i);
    expect(await listStories(workspace)).toHaveLength(42);
  });
});

describeWithPostgres("a move", () => {
  test("from SQLite to PostgreSQL and back changes no answer", async () => {
    const { workspace, file } = await backedUp(await inSqlite());
    const postgres = await openWorkspace({ ...(await inPostgres()), clock });
    await restore(postgres, file);
    await expectSame(postgres, workspace);
    await backUp(postgres, file, { force: true });
    const back = await openWorkspace({ clock });
    await restore(back, file);
    await expectSame(back, workspace);
  });
});

test("a damaged, foreign or newer file is refused before anything changes", async () => {
  const { workspace, file } = await backedUp(await inSqlite());
  const zipped = readFileSync(file);
  const plain = gunzipSync(zipped).toString();
  const { revision } = await workspace.store.state();
  const cases = [
    [zipped.subarray(0, -9), /is damaged/],
    [Buffer.from(zipped).fill(1, 5000, 5004), /is damaged/],
    [plain.slice(0, plain.lastIndexOf('{"sha256"')), /cut short/],
    [gzipSync(plain.replace("Report", "Retort")), /checksum is wrong/],
    [plain + plain, /past its end/],
    [plain.replace(/"format":\d+/, '"format":99'), /This backup was written by a newer Byway/],
    [JSON.stringify(RECORDS), /not a backup.*byway import/],
    ["", /not a backup/],
  ];
  for (const [content, message] of cases) {
    writeFileSync(file, content);
    await expect(restore(workspace, file, { force: true })).rejects.toThrow(message);
  }
  await expect(restore(workspace, `${file}.gone`)).rejects.toThrow(/Cannot read.*Check the path/);
  expect(await workspace.store.state()).toMatchObject({ revision });
});

test("backing up and restoring in place, again and again, does not run away with the revision", async () => {
  const workspace = await trainedAt(await inSqlite());
  const [before, picks, file] = [await workspace.store.state(), await allPicks(workspace), newFile()];
  for (let round = 0; round < 8; round++) {
    await backUp(workspace, file, { force: true });
    await restore(workspace, file, { force: true });
  }
  expect((await workspace.store.state()).revision).toBeLessThan(10 * (before.revision + 1));
  expect(await allPicks(workspace)).toEqual(picks);
});

test("the command overwrites no file unasked, and saves no empty backup over a good one", async () => {
  const location = await inSqlite();
  await trainedAt(location);
  const file = newFile();
  writeFileSync(file, "mine");
  expect((await run(location, "backup", file)).stderr).toMatch(/exists.*--force/);
  expect((await run(location, "backup", join(location.data, "byway.db"), "--force")).stderr).toMatch(/own database/);
  expect((await run(await inSqlite(), "backup", file, "--force")).stderr).toMatch(/nothing to back up/);
  expect(readFileSync(file, "utf8")).toBe("mine");
  expect((await run(location, "backup", file, "--force")).stdout).toMatch(/^Saved 42 stories/);
  expect(await json(location, "restore", file, "--dry-run")).toMatchObject({ stories: 42, hasModel: true });
});

test("the library backs up, restores and examines its data", async () => {
  const [original, copy, file] = [await trainedByway(), await openByway(), newFile()];
  await original.backup(file);
  expect(await copy.restore(file)).toMatchObject({ stories: 42, hasModel: true });
  expect((await copy.doctor()).findings).toContainEqual(expect.objectContaining({ check: "model", level: "ok" }));
  expect(await copy.related("music-0")).toEqual(await original.related("music-0"));
});
