import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { openByway, runCli, scratch } from "../support/byway.ts";
import { describeStores } from "../support/postgres.ts";
import { archive, prose, story } from "../support/stories.ts";
import { jsonLines, QUICK, rss, SITE, saved, titles } from "./support.ts";

const NAME = "Zebulon";
const named = [1, 2, 3].map((n) => ({
  id: `${NAME}-${n}`,
  title: `${NAME} again, part ${n}`,
  url: `${SITE}/${NAME.toLowerCase()}-${n}`,
  text: prose("music", 500 + n).replaceAll(/choir|violin|concert|melody|drum/g, NAME),
}));
const hasName = (bytes) => /zebulon/i.test(bytes.toString("latin1"));
const filesWithName = (data) =>
  readdirSync(data).filter((name) => name.startsWith("byway.db") && hasName(readFileSync(join(data, name))));

describe("a purge", () => {
  test("leaves no word in labels, in the database's files or in a later backup, and still keeps the story out", async () => {
    const [data, backup] = [scratch(), join(scratch(), "backup")];
    const byway = await openByway({ data });
    await byway.import([...archive(), ...named]);
    for (const seed of [1, 2]) await byway.train({ topics: 5, seed });
    expect((await byway.topics()).flatMap(({ words }) => words)).toContain(NAME);
    for (const { url } of named) await byway.withdraw(url, { purge: true });
    await byway.backup(backup);
    expect(filesWithName(data)).toEqual([]);
    expect(hasName(gunzipSync(readFileSync(backup)))).toBe(false);

    expect(await byway.import(named)).toMatchObject({ added: 0, skipped: [{ reason: "withdrawn", count: 3 }] });
    expect(filesWithName(data)).toEqual([]);
    const reopened = await openByway({ data, onWarning: expect.unreachable });
    expect((await reopened.related("music-0")).items).not.toEqual([]);
    expect(await reopened.withdraw(named[0].url, { undo: true })).toMatchObject({ hidden: { cause: "unpublished" } });
    expect(await reopened.import(named)).toMatchObject({ updated: 1 });
  });

  test("does not report success while a long reader keeps the text on disk", async () => {
    const data = scratch();
    const byway = await openByway({ data });
    await byway.import(named, QUICK);
    const reader = new Sqlite(join(data, "byway.db"));
    reader.exec("begin; select count(*) from texts");
    await expect(byway.withdraw(named[0].id, { purge: true })).rejects.toThrow(
      /withdrawn, but its text is still on disk/,
    );
    expect(await byway.list()).toHaveLength(2);
    reader.close();
    for (const { id } of named) await byway.withdraw(id, { purge: true });
    expect(filesWithName(data)).toEqual([]);
  });
});

describeStores("restoring over live data", (locate) => {
  test("keeps what was withdrawn, purged, blocked or unpublished since the backup", async () => {
    const byway = await openByway(await locate());
    const backup = join(scratch(), "backup");
    const [withdrawn, blocked, unpublished, synced, ...kept] = archive(2);
    const late = story("late", "music");
    await byway.import([withdrawn, blocked, unpublished, synced, ...kept, ...named]);
    await byway.train({ topics: 4 });
    await byway.backup(backup);
    await byway.import([withdrawn, blocked, { ...unpublished, status: "private" }, late, ...kept, ...named], {
      sync: true,
    });
    for (const { id } of [withdrawn, late]) await byway.withdraw(id);
    for (const { id } of named) await byway.withdraw(id, { purge: true });
    await byway.rules.add({ kind: "block", story: blocked.id });

    await byway.restore(backup, { force: true });
    await byway.import([late]);
    expect(await titles(byway)).toEqual([synced, ...kept].map(({ title }) => title).sort());
    await byway.backup(backup, { force: true });
    expect(hasName(gunzipSync(readFileSync(backup)))).toBe(false);
    await byway.withdraw("late", { undo: true });
    expect((await byway.show("late")).text).toBe(late.text);
  });
});

describeStores("a record that has one story's id and another's address", (locate) => {
  test("makes them one, with both ids and all rules", async () => {
    const byway = await openByway(await locate());
    const post = { id: "7", title: "Harbour reopens", text: prose("fishing", 1), url: `${SITE}/harbour` };
    await byway.import([{ ...post, url: undefined }], { source: "cms", ...QUICK });
    await byway.import(saved("feed.xml", rss([{ ...post, text: "In brief." }])), QUICK);
    const ids = (await byway.list()).map(({ id }) => id);
    const rules = await Promise.all(
      ids.map((id, at) => byway.rules.add({ kind: "sensitive", story: id, sensitive: at === 0 })),
    );
    await byway.import([post], { source: "cms" });
    expect(await byway.list()).toHaveLength(1);
    for (const id of ids) expect(await byway.show(id)).toMatchObject({ text: post.text, url: post.url });
    expect(await byway.rules.list()).toMatchObject([{ story: (await byway.list())[0].id, sensitive: true }]);
    await byway.rules.remove(rules[1].id);
    expect(await byway.rules.list()).toEqual([]);
  });
});

describe("a feed's item", () => {
  const post = { id: "7", title: "Harbour reopens", text: prose("fishing", 1), url: `${SITE}/harbour` };
  test.each([
    ["publishes a draft if it is dated after it", { status: "draft" }, "2026-03-09", 1],
    ["leaves a draft that is dated after it", { status: "draft" }, "2026-03-01", 0],
    ["never lifts a paywall", { access: "members" }, "2026-03-09", 0],
  ])("%s", async (_, state, published, count) => {
    const byway = await openByway();
    await byway.import(saved("site.jsonl", jsonLines([{ ...post, ...state }]), "2026-03-05"), QUICK);
    await byway.import(saved("feed.xml", rss([{ ...post, published }])), QUICK);
    expect(await byway.list()).toHaveLength(count);
  });

  test("leaves a paid story paid", async () => {
    const byway = await openByway();
    await byway.import([{ ...post, access: "members" }], { includePaid: true });
    await byway.import(saved("feed.xml", rss([{ ...post, title: "Boats are back" }])));
    expect(await byway.show("7")).toMatchObject({ title: "Boats are back", paid: true });
  });
});

test("an old archive does not bring back what a newer one took down", async () => {
  const byway = await openByway();
  const records = archive(1);
  const old = saved("site.jsonl", jsonLines(records), "2026-01-01");
  await byway.import(old, QUICK);
  await byway.import(saved("site.jsonl", jsonLines(records.slice(1)), "2026-02-01"), { sync: true, ...QUICK });
  expect(await byway.import(old, QUICK)).toMatchObject({ unchanged: 5, skipped: [{ count: 1 }] });
  expect(await byway.import(saved("site.jsonl", jsonLines(records)), QUICK)).toMatchObject({ updated: 1 });
});

test("the command line lists what is hidden and why, names what it withdraws, and claims no false undo", async () => {
  const data = scratch();
  const byway = await openByway({ data });
  const records = archive(2).map((record) => ({ ...record, url: undefined }));
  await byway.import([...records, story("later", "music", { published: "2035-01-01T00:00Z" })], QUICK);
  await byway.import([...records.slice(1), story("later", "music", { published: "2035-01-01T00:00Z" })], {
    sync: true,
    ...QUICK,
  });
  await byway.rules.add({ kind: "block", story: "music-0" });
  expect((await runCli(data, ["withdraw", "music-1", "--dry-run"])).stdout).toMatch(/"Report music-1".*It is public/);
  expect((await runCli(data, ["withdraw", "music-1"])).stdout).toContain('Withdrew "Report music-1"');

  const hidden = JSON.parse((await runCli(data, ["list", "--hidden", "--json"])).stdout);
  expect(Object.fromEntries(hidden.map(({ externalId, cause }) => [externalId, cause]))).toEqual({
    "fishing-0": "unpublished",
    "music-0": "blocked",
    "music-1": "withdrawn",
    later: "scheduled",
  });
  expect(await runCli(data, ["withdraw", "fishing-0", "--undo"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/not withdrawn by an editor.*Import a fresh archive/),
  });
});
