import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { idsOf, openByway, scratch, writeLines } from "../support/byway.ts";
import { archive, prose, story } from "../support/stories.ts";

const NOTHING = { added: 0, updated: 0, unchanged: 0, withdrawn: 0, skipped: [] };
const titles = async (byway) => (await byway.list()).map(({ title }) => title).sort();

describe("identity", () => {
  test.each([
    ["own id", { url: undefined }],
    ["URL", { id: undefined }],
    ["content", { id: undefined, url: undefined }],
  ])("by %s makes a second import add nothing, also from a renamed file", async (_, without) => {
    const byway = await openByway();
    const path = writeLines(
      "january.jsonl",
      archive(2).map((record) => ({ ...record, ...without })),
    );
    expect(await byway.import(path)).toEqual({ ...NOTHING, added: 10 });
    expect(await byway.import(path)).toEqual({ ...NOTHING, unchanged: 10 });
    renameSync(path, `${path}-copy.jsonl`);
    expect(await byway.import(`${path}-copy.jsonl`)).toEqual({ ...NOTHING, unchanged: 10 });
  });

  test("makes the same id later an edit, under the same Byway id", async () => {
    const byway = await openByway();
    await byway.import([story("a", "fishing")]);
    const before = await byway.show("a");
    expect(await byway.import([story("a", "music", { title: "Rewritten" })])).toEqual({ ...NOTHING, updated: 1 });
    expect(await byway.show("a")).toMatchObject({ id: before.id, title: "Rewritten" });
  });

  test("follows an archive to a new file name, with its edits and take-downs", async () => {
    const byway = await openByway();
    const [edited, hidden, ...rest] = archive(2).map((record) => ({ ...record, url: undefined }));
    await byway.import(writeLines("january.jsonl", [edited, hidden, ...rest]));
    const later = [{ ...edited, text: prose("music", 77) }, { ...hidden, status: "private" }, ...rest];
    expect(await byway.import(writeLines("february.jsonl", later))).toMatchObject({
      added: 0,
      updated: 1,
      withdrawn: 1,
    });
  });

  test("keeps apart files that only share their ids", async () => {
    const byway = await openByway();
    await byway.import(writeLines("sport.jsonl", [story("1", "fishing", { url: undefined })]));
    await byway.import(writeLines("arts.jsonl", [story("1", "music", { url: undefined })]));
    expect(await byway.list()).toHaveLength(2);
    await expect(byway.show("1")).rejects.toThrow(/2 stories go by "1"/);
  });

  test("ignores tracking parameters, scheme and trailing slash in a URL", async () => {
    const byway = await openByway();
    const record = story("a", "fishing", { id: undefined });
    await byway.import([record]);
    await byway.import([{ ...record, url: "http://www.news.example/a/?utm_source=mail#top" }]);
    expect(await byway.list()).toHaveLength(1);
    expect((await byway.show("https://news.example/a?fbclid=1")).title).toBe(record.title);
  });

  test("knows a story from a feed and an export as one, and keeps its full text", async () => {
    const byway = await openByway();
    const full = story("17", "fishing");
    await byway.import([full]);
    await byway.import([{ ...full, id: "guid-17", text: full.text.slice(0, 150) }]);
    expect(await byway.list()).toHaveLength(1);
    expect((await byway.show("17")).text).toBe(full.text);
  });
});

describe("a collision", () => {
  const first = story("7", "fishing", { title: "First", url: "https://news.example/first" });
  const second = story("7", "music", { title: "Second", url: "https://news.example/second" });

  test("keeps both stories, warns, and is stable over later imports", async () => {
    const byway = await openByway();
    const warnings = [];
    expect(await byway.import([first, second], { onWarning: (message) => warnings.push(message) })).toMatchObject({
      added: 2,
    });
    expect(warnings).toEqual(Array(2).fill(expect.stringMatching(/record \d and a different story.*the id "7"/)));
    expect(await byway.import([second, first])).toEqual({ ...NOTHING, unchanged: 2 });
    expect(await byway.import([{ ...second, title: "Second, corrected" }])).toEqual({ ...NOTHING, updated: 1 });
    expect(await titles(byway)).toEqual(["First", "Second, corrected"]);
  });

  test("with a stored story overwrites nothing", async () => {
    const byway = await openByway();
    await byway.import([first]);
    expect(await byway.import([second])).toMatchObject({ added: 1 });
    expect(await titles(byway)).toEqual(["First", "Second"]);
  });

  test("of links keeps both stories", async () => {
    const byway = await openByway();
    await byway.import([first, second].map((record) => ({ ...record, id: undefined, url: first.url })));
    await byway.import([story("8", "farming", { title: "Third", url: first.url })]);
    expect(await titles(byway)).toEqual(["First", "Second", "Third"]);
  });

  test("is not a record that is simply there twice", async () => {
    const byway = await openByway();
    const skipped = [{ reason: "repeated in the input", count: 1 }];
    expect(await byway.import([first, first])).toEqual({ ...NOTHING, added: 1, skipped });
  });
});

describe("what is not public", () => {
  const bare = (id, beat) => story(id, beat, { url: undefined });

  test("stays out when one input has it both ways", async () => {
    const byway = await openByway();
    const record = story("a", "fishing");
    await byway.import([record, { ...record, status: "private" }]);
    expect(await byway.list()).toEqual([]);
  });

  test("is taken down by a file of another name that holds nothing else", async () => {
    const byway = await openByway();
    const record = bare("a", "fishing");
    await byway.import(writeLines("old.jsonl", [record]));
    expect(await byway.import(writeLines("new.jsonl", [{ ...record, status: "private" }]))).toMatchObject({
      withdrawn: 1,
    });
  });

  test("does not take down another story that has its id", async () => {
    const byway = await openByway();
    await byway.import([story("a", "fishing")]);
    await byway.import([story("b", "music", { id: "a", status: "draft" })]);
    expect(await byway.list()).toHaveLength(1);
  });

  test.each([
    ["withdrawn", (byway) => byway.withdraw("a")],
    ["withdrawn", (byway) => byway.withdraw("a", { purge: true })],
    ["blocked", (byway) => byway.rules.add({ kind: "block", story: "a" })],
  ])("once %s does not return under a new id, link, headline or source", async (reason, bar) => {
    const byway = await openByway();
    const record = story("a", "fishing");
    await byway.import([record]);
    await bar(byway);
    expect((await byway.import([story("b", [], { text: record.text })])).skipped).toEqual([{ reason, count: 1 }]);
    await byway.import([record], { source: "renamed" });
    await byway.import([{ ...record, url: "https://news.example/moved", text: `${record.text} More.` }]);
    expect(await byway.list()).toEqual([]);
  });

  test("is gone from a story that is cut down to its old excerpt", async () => {
    const byway = await openByway();
    await byway.import([{ id: "a", text: "The lead. A name that had to go.", excerpt: "The lead." }]);
    await byway.import([{ id: "a", text: "The lead." }]);
    expect((await byway.show("a")).text).toBe("The lead.");
  });
});

test("two papers that share one wire story stay two sources", async () => {
  const byway = await openByway();
  const [wire, ...own] = ["1", "2", "2", "3"].map((id) => story(id, "fishing", { url: undefined }));
  await byway.import(writeLines("herald.jsonl", [wire, own[0]]));
  expect(await byway.import(writeLines("gazette.jsonl", [wire, own[1], own[2]]))).toMatchObject({
    added: 2,
  });
  expect(await byway.list({ source: "herald" })).toHaveLength(2);
  expect(await byway.list({ source: "gazette" })).toHaveLength(3);
});

test("an archive that gains ids and links keeps its stories", async () => {
  const byway = await openByway();
  await byway.import(archive(1).map(({ title, text }) => ({ title, text })));
  expect(await byway.import(archive(1))).toEqual({ ...NOTHING, updated: 6 });
  expect(await byway.import(archive(1))).toEqual({ ...NOTHING, unchanged: 6 });
});

describe("bad input", () => {
  test("skips a broken record, names its line, and keeps the rest", async () => {
    const byway = await openByway();
    const warnings = [];
    const path = writeLines("a.jsonl", [story("a", "fishing"), '{"title": "Cut', story("b", "music")]);
    const report = await byway.import(path, { onWarning: (message) => warnings.push(message) });
    expect(report).toMatchObject({ added: 2, skipped: [{ count: 1 }] });
    expect(warnings).toEqual([expect.stringContaining("line 2")]);
  });

  test("changes nothing if a file breaks off, even after many good records or a good file", async () => {
    const byway = await openByway();
    const cut = join(scratch(), "cut.jsonl.gz");
    const whole = gzipSync(
      archive(300)
        .map((record) => JSON.stringify(record))
        .join("\n"),
    );
    writeFileSync(cut, whole.subarray(0, whole.length - 100));
    await expect(byway.import([writeLines("good.jsonl", archive(1)), cut])).rejects.toThrow(/cut\.jsonl\.gz/);
    expect(await byway.list()).toEqual([]);
  });
});

test("a dry run reports and changes nothing", async () => {
  const byway = await openByway();
  const [kept, edited, moved, ...added] = archive(1);
  await byway.import([kept, edited, { ...moved, id: undefined }]);
  const report = await byway.import([kept, { ...edited, title: "Edited" }, moved, ...added], { dryRun: true });
  expect(report).toMatchObject({ added: 3, updated: 2, unchanged: 1, rules: { repeat: 1, id: 1, address: 1, new: 3 } });
  expect(report.decisions).toContainEqual(
    expect.objectContaining({ at: "the input, record 2", rule: "id", title: "Edited", storedTitle: edited.title }),
  );
  expect(await byway.list()).toHaveLength(3);
});

test("of two imports at once, the later sees what the earlier stored", async () => {
  const byway = await openByway();
  const reports = await Promise.all([1, 2].map(() => byway.import(archive(1), { defer: true })));
  expect(reports.map(({ added }) => added).sort()).toEqual([0, 6]);
});

test.each([
  ["link", (id) => ({ url: "https://news.example/", text: `Story ${id}.` })],
  ["content", () => ({ title: "Access denied", text: "Are you a robot?" })],
])("many stories that all have one %s are each stored once", async (_, fields) => {
  const byway = await openByway();
  const records = Array.from({ length: 1200 }, (_, id) => story(id, [], fields(id)));
  expect(await byway.import(records, { defer: true })).toMatchObject({ added: 1200 });
  expect(await byway.import(records, { defer: true })).toMatchObject({ unchanged: 1200 });
});

describe("sync", () => {
  const options = { source: "bugle", sync: true };
  async function withArchive() {
    const byway = await openByway();
    await byway.import(archive(2), { source: "bugle" });
    await byway.import([story("other", "music")], { source: "gazette" });
    return byway;
  }

  test("withdraws what the source no longer has, until it has it again", async () => {
    const byway = await withArchive();
    expect(await byway.import(archive(2).slice(1), options)).toMatchObject({
      unchanged: 9,
      withdrawn: 1,
      withdrawals: [{ title: "Report fishing-0" }],
    });
    expect(idsOf(await byway.list())).not.toContain("fishing-0");
    expect(idsOf(await byway.list())).toContain("other");
    await byway.import(archive(2), options);
    expect(await byway.list()).toHaveLength(11);
  });

  test.each([
    ["is empty", []],
    ["has a broken record", [...archive(2).slice(1), "{"]],
  ])("withdraws nothing if the input %s", async (_, records) => {
    const byway = await withArchive();
    expect(await byway.import(writeLines("a.jsonl", records), { ...options, yes: true })).toMatchObject({
      withdrawn: 0,
    });
    expect(await byway.list()).toHaveLength(11);
  });

  test("spares what arrived after its archive was made", async () => {
    const byway = await openByway();
    const old = writeLines("bugle.jsonl", archive(1));
    await byway.import(old, { source: "bugle" });
    await byway.import([story("late", "music")], { source: "bugle" });
    const warnings = [];
    expect(await byway.import(old, { ...options, onWarning: (text) => warnings.push(text) })).toMatchObject({
      withdrawn: 0,
    });
    expect(warnings).toEqual([expect.stringContaining("spares 1 story")]);
    expect(await byway.import(writeLines("bugle.jsonl", archive(1)), options)).toMatchObject({ withdrawn: 1 });
  });

  test("needs a mass withdrawal confirmed, and changes nothing until it is", async () => {
    const byway = await withArchive();
    const few = [story("new", "fishing"), archive(2)[0]];
    await expect(byway.import(few, options)).rejects.toThrow(/9 of the 10 stories.*--yes/);
    expect(await byway.list()).toHaveLength(11);
    expect(await byway.import(few, { ...options, yes: true })).toMatchObject({ added: 1, withdrawn: 9 });
  });
});
