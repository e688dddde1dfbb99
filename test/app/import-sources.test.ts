// One site's stories arrive by several ways, each with a source of its own: a file's name, the host, the operator's name.
import { describe, expect, test } from "vitest";
import { idsOf, openByway, writeLines } from "../support/byway.ts";
import { archive, prose, story } from "../support/stories.ts";

const NOTHING = { added: 0, updated: 0, unchanged: 0, withdrawn: 0, skipped: [] };
const [first, second, third] = ["fishing", "music", "railway"].map((beat) => story(beat, beat));
const file = (records, name = "archive.jsonl") => writeLines(name, records);
const without = (field, records) => records.map((record) => ({ ...record, [field]: undefined }));
const numbered = (records) => records.map((record, at) => ({ ...record, id: String(at + 1) }));

function feed(record, description = `${record.text.slice(0, 120)} …`) {
  const item = `<title>${record.title}</title><link>${record.url}</link><description>${description}</description>`;
  const channel = `<title>News</title><link>https://news.example/</link><item>${item}</item>`;
  return writeLines("feed.xml", [`<rss version="2.0"><channel>${channel}</channel></rss>`]);
}

describe.each([
  ["its file's name", {}],
  ["a name", { source: "Herald" }],
])("an archive under %s, and the site's feed", (_, options) => {
  test.each([
    ["teaser", undefined],
    ["summary", prose("fishing", 5, 2)],
    ["full text", first.text],
  ])("hold one story, as the archive has it, when the feed repeats its %s", async (_, description) => {
    const byway = await openByway();
    const path = file([{ ...first, categories: ["Sea"], published: "2024-03-05" }, second]);
    await byway.import(path, options);
    const before = await byway.show(first.url);
    expect(await byway.import(feed(first, description))).toEqual({ ...NOTHING, unchanged: 1 });
    expect(await byway.import(path, options)).toEqual({ ...NOTHING, unchanged: 2 });
    expect(await byway.show(first.url)).toEqual(before);
  });

  test("leave the archive in charge of its story when the feed came first", async () => {
    const byway = await openByway();
    await byway.import(feed(first));
    await byway.import(file([first, second, third]), options);
    expect((await byway.show(first.url)).text).toBe(first.text);
    expect(await byway.import(file([second, third]), { ...options, sync: true })).toMatchObject({ withdrawn: 1 });
    expect(idsOf(await byway.list())).not.toContain(first.id);
  });

  test("do not show a story that the archive took down and the feed still lists", async () => {
    const byway = await openByway();
    await byway.import(file([first, second]), options);
    await byway.import(file([{ ...first, status: "private" }, second]), options);
    await byway.import(feed(first));
    expect(idsOf(await byway.list())).toEqual(["music"]);
  });

  test.each([[{}], [{ purge: true }]])("do not bring back a story that was withdrawn with %j", async (how) => {
    const byway = await openByway();
    await byway.import(file([first, second]), options);
    await byway.withdraw(first.url, how);
    await byway.import(feed(first));
    expect(idsOf(await byway.list())).toEqual(["music"]);
  });

  test.each([
    ["from the start", [], first],
    ["later, by its id alone", [first], { id: first.id }],
  ])("lose a story that the archive says is private %s", async (_, before, notice) => {
    const byway = await openByway();
    await byway.import(feed(first));
    await byway.import(file([...before, second]), options);
    await byway.import(file([{ ...notice, status: "private" }, second]), options);
    expect(idsOf(await byway.list())).toEqual(["music"]);
  });
});

describe("two named sources that have one page", () => {
  async function withBoth() {
    const byway = await openByway();
    await byway.import([first, ...archive()], { source: "Herald" });
    await byway.import([{ ...first, id: "digest-7" }], { source: "Digest" });
    return byway;
  }

  test("hold one story, which goes by either id and comes from either source", async () => {
    const byway = await withBoth();
    expect((await byway.show("fishing")).id).toBe((await byway.show("digest-7")).id);
    for (const source of ["Herald", "Digest"]) {
      expect((await byway.list({ source })).filter(({ url }) => url === first.url)).toHaveLength(1);
    }
  });

  test.each([
    ["a mark as sensitive", { kind: "sensitive", story: "fishing", sensitive: true }],
    ["a mark as sensitive, by its other id", { kind: "sensitive", story: "digest-7", sensitive: true }],
    ["a block", { kind: "block", story: first.url }],
    ["a rule on its second source", { kind: "exclude-source", source: "Digest" }],
  ])("lose it as a pick by %s", async (_, rule) => {
    const byway = await withBoth();
    await byway.train({ topics: 4 });
    const picks = async () => (await byway.related("fishing-0", { ranker: "unexpectedness", limit: 50 })).items;
    expect((await picks()).filter(({ url }) => url === first.url)).toHaveLength(1);
    await byway.rules.add(rule);
    expect((await picks()).filter(({ url }) => url === first.url)).toEqual([]);
  });

  test("keep it while only one of them drops it from its archive", async () => {
    const byway = await withBoth();
    expect(await byway.import([second], { source: "Digest", sync: true })).toMatchObject({ withdrawn: 0 });
  });

  test.each([
    ["withdrawn", (byway) => byway.withdraw("fishing")],
    ["purged", (byway) => byway.withdraw(first.url, { purge: true })],
    ["blocked", (byway) => byway.rules.add({ kind: "block", story: first.url })],
  ])("lose it when it is %s, and a third cannot add it", async (_, hide) => {
    const byway = await withBoth();
    await hide(byway);
    expect(await byway.import([{ ...first, text: "Read it here." }], { source: "Links" })).toMatchObject({ added: 0 });
    expect((await byway.list()).filter(({ url }) => url === first.url)).toEqual([]);
  });
});

test.each([
  ["other days", (n) => `2024-03-0${n}`],
  ["no dates", () => undefined],
])("a purge spares another source's editions of a column, with %s", async (_, dayOf) => {
  const byway = await openByway();
  const edition = (n) => story(`e${n}`, "farming", { title: "Weather", url: first.url, published: dayOf(n) });
  await byway.import([1, 2].map(edition), { source: "Herald" });
  await byway.import([edition(3)], { source: "Digest" });
  await byway.withdraw("e3", { purge: true });
  expect(idsOf(await byway.list()).sort()).toEqual(["e1", "e2"]);
});

test("naming the source of a file that is already stored moves its stories there", async () => {
  const byway = await openByway();
  const path = file([first, ...without("url", [second])]);
  await byway.import(path);
  const before = await byway.list();
  expect(await byway.import(path, { source: "Herald" })).toEqual({ ...NOTHING, updated: 2 });
  expect(await byway.import(path, { source: "Herald" })).toEqual({ ...NOTHING, unchanged: 2 });
  expect(await byway.list()).toEqual(before.map((one) => ({ ...one, source: "Herald" })));
});

describe("ids that are row numbers", () => {
  test("shift without adding or losing a story", async () => {
    const byway = await openByway();
    const stories = archive(1);
    await byway.import(file(numbered(stories)));
    const { id } = await byway.show("1");
    const longer = numbered([first, ...stories]);
    expect(await byway.import(file(longer))).toEqual({ ...NOTHING, added: 1, updated: 6 });
    expect(await byway.import(file(longer))).toEqual({ ...NOTHING, unchanged: 7 });
    for (const { id, text } of longer) expect((await byway.show(id)).text).toBe(text);
    expect((await byway.show("2")).id).toBe(id);
  });

  test.each([
    ["purged", "links", (records) => records],
    ["purged", "no links", (records) => without("url", records)],
    ["withdrawn", "no links", (records) => without("url", records)],
  ])("do not bring back a %s story, with %s", async (how, _, shape) => {
    const byway = await openByway();
    await byway.import(file(shape(numbered([first, second]))));
    await byway.withdraw("1", { purge: how === "purged" });
    const shifted = file(shape(numbered([third, first, second])));
    await byway.import(shifted);
    await byway.import(shifted);
    expect((await byway.list()).map(({ title }) => title)).not.toContain(first.title);
  });

  test("in another archive of the same name overwrite nothing, unless the operator says that it is the same source", async () => {
    const byway = await openByway();
    const [one, other] = [archive(6).slice(0, 12), archive(6).slice(12)].map((half) => without("url", numbered(half)));
    await byway.import(file(one));
    expect(await byway.import(file(other), { dryRun: true })).toMatchObject({ added: 14, updated: 0 });
    expect(await byway.import(file(other), { source: "archive" })).toMatchObject({ added: 2, updated: 12 });
  });
});

test("a purged story's id may go to a story with another link, headline and text", async () => {
  const byway = await openByway();
  await byway.import([first]);
  await byway.withdraw(first.id, { purge: true });
  expect(await byway.import([{ ...second, id: first.id }])).toEqual({ ...NOTHING, added: 1 });
});

test("a story that has gained an id is not overwritten by another at its link", async () => {
  const byway = await openByway();
  await byway.import(without("id", [first]));
  await byway.import([first]);
  await byway.import(without("id", [{ ...second, url: first.url }]));
  expect((await byway.list()).map(({ title }) => title).sort()).toEqual([first.title, second.title]);
});

describe("a take-down in a file of another name", () => {
  async function takeDown(notice) {
    const byway = await openByway();
    await byway.import(file([first]));
    const warnings = [];
    const path = file([{ ...notice, status: "draft" }], "changes.jsonl");
    const { withdrawn } = await byway.import(path, { onWarning: (message) => warnings.push(message) });
    return { withdrawn, warnings };
  }

  test("works by link", async () => {
    expect(await takeDown({ url: first.url })).toEqual({ withdrawn: 1, warnings: [] });
    expect(await takeDown({ ...first, id: undefined })).toEqual({ withdrawn: 1, warnings: [] });
  });

  test("works by id and headline, unless the text is another", async () => {
    const { id, title, text } = first;
    expect(await takeDown({ id, title, text: `${text} More.` })).toEqual({ withdrawn: 1, warnings: [] });
    expect(await takeDown({ id, title, text: "Dear editor." })).toEqual({
      withdrawn: 0,
      warnings: [expect.any(String)],
    });
  });

  test("spares another story at that link", async () => {
    expect(await takeDown({ ...second, url: first.url })).toEqual({ withdrawn: 0, warnings: [] });
  });

  test("says why an id alone is not enough", async () => {
    expect(await takeDown({ id: first.id })).toEqual({ withdrawn: 0, warnings: [expect.stringMatching(/"archive"/)] });
  });
});
