import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { readSetting, saveSetting } from "../../src/store/settings.ts";
import { manyStories, run } from "../operations/support.ts";
import { openWorkspace, scratch } from "../support/byway.ts";
import { archive } from "../support/stories.ts";

test("several processes can be the first to open it, and only its owner can read it", async () => {
  const data = scratch();
  const runs = await Promise.all([1, 2, 3, 4].map(() => run({ data }, "list")));
  expect(runs.map(({ status, stderr }) => [status, stderr])).toEqual(Array(4).fill([0, ""]));
  expect(statSync(join(data, "byway.db")).mode & 0o077).toBe(0);
});

test("a full database says so, keeps what it had, and goes on once there is room", async () => {
  const workspace = await openWorkspace();
  const limitPages = (pages) => sql`pragma max_page_count = ${sql.lit(pages)}`.execute(workspace.store.db);
  await importStories(workspace, [archive(1)], { defer: true });
  await limitPages(1);
  const importMore = () => importStories(workspace, [manyStories(200)], { defer: true });
  await expect(importMore()).rejects.toThrow(/The disk that holds .*byway.db is full. Free some space/);
  expect((await workspace.snapshot()).catalog.metadata.size).toBe(6);
  await limitPages(1e6);
  expect(await importMore()).toMatchObject({ added: 200 });
});

test("a write waits for another's lock while reads go on, and is made once the lock is free", async () => {
  const data = scratch();
  const { store } = await openWorkspace({ data });
  const holder = new Sqlite(join(data, "byway.db")).exec("begin immediate");
  const writes = [store.change(async () => {}), saveSetting(store.db, "note", "kept")];
  await sleep(30);
  expect(await store.state()).toMatchObject({ revision: 0 });
  holder.close();
  await Promise.all(writes);
  expect([(await store.state()).revision, await readSetting(store.db, "note")]).toEqual([1, "kept"]);
});

test("a database that stays locked says so", async () => {
  const data = scratch();
  const { store } = await openWorkspace({ data });
  const holder = new Sqlite(join(data, "byway.db")).exec("begin immediate");
  let now = 0;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += 10_000));
  onTestFinished(() => clock.mockRestore());
  await expect(store.change(async () => {})).rejects.toThrow(/Another process keeps .*byway.db locked/);
  holder.close();
});

test.each([
  ["overwritten", (bytes) => bytes.fill("x", 0, 100)],
  ["cut short", (bytes) => bytes.subarray(0, 20_000)],
  ["garbled within", (bytes) => bytes.fill(7, 40_000)],
])("a file that is %s is called damaged, and left as it is", async (_, spoil) => {
  const data = scratch();
  const workspace = await openWorkspace({ data });
  await importStories(workspace, [archive(2)], { defer: true });
  await workspace.close();
  const path = join(data, "byway.db");
  const spoiled = spoil(readFileSync(path));
  writeFileSync(path, spoiled);
  for (const command of ["list", "doctor"]) {
    const { status, stdout, stderr } = await run({ data }, command);
    expect([status, stdout + stderr]).toEqual([1, expect.stringMatching(/is damaged.*byway restore/s)]);
  }
  expect(readFileSync(path).equals(spoiled)).toBe(true);
});
