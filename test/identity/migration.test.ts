// fixtures/released was made by 0.1.0 from a feed and then its archive, so that each of 26 pages is stored twice.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { readBackup } from "../../src/app/backup/format.ts";
import { restore } from "../../src/app/backup/restore.ts";
import { importStories } from "../../src/app/import/import.ts";
import { related } from "../../src/app/related/related.ts";
import { listRules, removeRule } from "../../src/app/rules/rules.ts";
import { listStories } from "../../src/app/stories/browse.ts";
import { showStory } from "../../src/app/stories/show.ts";
import { exportStudy } from "../../src/app/study/exchange.ts";
import { listHidden } from "../../src/app/takedown/hidden.ts";
import { insertRows } from "../../src/store/dump.ts";
import { migrate } from "../../src/store/migrations/migrate.ts";
import { openPostgres } from "../../src/store/postgres/postgres.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { openWorkspace } from "../support/byway.ts";
import { describeStores } from "../support/postgres.ts";
import { eventually, Running } from "../support/running.ts";
import { archive } from "../support/stories.ts";
import { fixture, jsonLines, QUICK, rss, SITE, saved } from "./support.ts";

const BACKUP = fixture("released/backup.byway.gz");
const facts = JSON.parse(readFileSync(fixture("released/facts.json"), "utf8"));
const RECORDS = archive(6).map((record, n) => ({
  ...record,
  url: `${SITE}/${record.id}`,
  published: `2026-02-${String(n + 1).padStart(2, "0")}T08:00:00Z`,
}));
const linesOf = async (stream) =>
  (await text(stream))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Puts the data there as 0.1.0 left it, and gives a connection that has not migrated it. */
async function asReleased({ data, database }) {
  if (!database) writeFileSync(join(data, "byway.db"), gunzipSync(readFileSync(fixture("released/byway.db.gz"))));
  const { db } = database ? openPostgres(database) : openSqlite(data);
  onTestFinished(() => db.destroy());
  if (!database) return db;
  await db.schema.createSchema("byway").execute();
  await migrate(db, { bytes: "bytea", longKeyIndex: "hash" }, 1);
  const { revision, model } = await readBackup(BACKUP, ({ table, rows }) => insertRows(db, table, rows, 0));
  await db.updateTable("state").set({ revision, model }).execute();
  return db;
}

async function expectWhole(workspace) {
  const { withdrawn, purged, synced } = facts.hidden;
  const ofGazette = async () => await listStories(workspace, { source: "gazette.example" });
  const hidden = Object.values(facts.hidden).map((id) => `Report ${id}`);
  const expected = RECORDS.map(({ title }) => title).filter((title) => !hidden.includes(title));
  expect((await ofGazette()).map(({ title }) => title).sort()).toEqual(expected.sort());
  expect((await listHidden(workspace)).map(({ externalId, cause }) => [externalId, cause]).sort()).toEqual([
    [withdrawn, "withdrawn"],
    [purged, "purged"],
    [synced, "unpublished"],
  ]);
  for (const { id, title } of facts.stories.filter(({ title }) => !hidden.includes(title))) {
    const record = RECORDS.find((one) => one.title === title);
    const sensitive = record.id === "railway-1";
    expect(await showStory(workspace, id)).toMatchObject({
      externalId: record.id,
      sensitive,
      paid: record.id === "music-3",
    });
  }
  expect((await showStory(workspace, "fishing-0")).text).toBe(RECORDS[0].text);
  expect((await related(workspace, "fishing-0")).items[0].externalId).toBe("farming-1");
  expect((await linesOf(await exportStudy(workspace, "spring"))).map(({ item }) => item)).toEqual(facts.items);
  expect(await linesOf(await exportStudy(workspace, "spring", { ratings: true }))).toEqual(facts.ratings);

  const feed = saved(
    "feed.xml",
    rss(RECORDS.map((record) => ({ ...record, guid: record.url, text: `${record.text.slice(0, 300)} …` }))),
  );
  const rest = RECORDS.filter(({ id }) => id !== synced && id !== "music-3");
  for (const input of [feed, saved("archive.jsonl", jsonLines(rest))]) {
    expect(await importStories(workspace, [input], QUICK)).toMatchObject({ added: 0, updated: 0, withdrawn: 0 });
  }
  for (const id of facts.rules) await removeRule(workspace, id);
  expect(await listRules(workspace)).toEqual([]);
}

describeStores("what 0.1.0 stored of pages that came by two ways", (locate) => {
  test("opens as one story for each, under every old id and in the stricter state", async () => {
    const location = await locate();
    await asReleased(location);
    await expectWhole(await openWorkspace({ ...location, onWarning: expect.unreachable }));
  });

  test("is restored so from its backup", async () => {
    const workspace = await openWorkspace({ ...(await locate()), onWarning: expect.unreachable });
    await restore(workspace, BACKUP);
    await expectWhole(workspace);
  });

  test("loses nothing to a kill during the migration", async () => {
    const location = await locate();
    const db = await asReleased(location);
    const [model] = await db.selectFrom("stories").selectAll().where("externalId", "=", "fishing-0").execute();
    // Enough to overflow SQLite's cache, so that its log fills long before the commit.
    const ids = Array.from({ length: 9000 }, (_, n) => `bulk-${n}`);
    const own = (id) => ({ id, identity: id, externalId: id, source: "bulk", url: null, urlKey: null, analysed: null });
    await insertRows(
      db,
      "stories",
      ids.map((id) => ({ ...model, ...own(id) })),
      0,
    );
    await insertRows(
      db,
      "texts",
      ids.map((storyId) => ({ storyId, text: RECORDS[1].text.repeat(4) })),
      0,
    );
    if (!location.database) await sql`pragma wal_checkpoint(truncate)`.execute(db);

    const victim = Running.byway(location, "list");
    const writing = sql`select 1 from pg_stat_activity where query like 'update "stories"%'`;
    const isUnderWay = async () =>
      location.database
        ? (await writing.execute(db)).rows.length > 0
        : statSync(join(location.data, "byway.db-wal")).size > 0;
    await eventually(isUnderWay);
    await victim.stop("SIGKILL");
    expect(await db.selectFrom("state").select("format").execute()).toEqual([{ format: 1 }]);

    const workspace = await openWorkspace(location);
    expect(await listStories(workspace, { source: "bulk" })).toHaveLength(ids.length);
    await expectWhole(workspace);
  });
});
