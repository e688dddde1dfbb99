// Records that agree with a story in some ways and differ in others.
import { expect, test } from "vitest";
import { openByway } from "../support/byway.ts";
import { prose } from "../support/stories.ts";
import { importAll, jsonLines, ordersOf, QUICK, rss, SITE, saved, titles, wxr } from "./support.ts";

const url = `${SITE}/crash`;
const flash = { title: "Breaking: crash", url, text: "More soon.", published: "2026-03-02T08:00Z" };
const report = { title: "Ferry hits the pier", url, text: prose("fishing", 1), published: "2026-03-02T10:00Z" };
const feed = (...items) => saved("feed.xml", rss(items));
const file = (records, time, name = "site.jsonl") => saved(name, jsonLines(records), time);
const ward = (n) => ({
  title: `Ward ${n} results`,
  url: `${SITE}/ward-${n}`,
  published: `2026-05-07T2${n}:00Z`,
  text: `Ward ${n} has voted. ${prose("farming", 1)}`,
});
const post = (id, guid, fields) => saved("site.xml", wxr([{ id, ...fields }]).replace(`?p=${id}`, `?p=${guid}`));

test.each([
  ["a flash is rewritten under its GUID", () => [flash, report].map((item) => feed({ ...item, guid: url })), [report]],
  ["one link has two items in a day", () => [feed(flash), feed(report)], [flash, report]],
  ["a feed words a paywalled page otherwise", () => [file([{ ...report, access: "paid" }]), feed(flash)], []],
  [
    "a notice replaces a page",
    () => [file([report]), file([{ url, title: "Removed", text: "Gone.", status: "deleted" }])],
    [],
  ],
  ["results come from a template", () => [[ward(1)], [ward(2)], feed(ward(3))], [1, 2, 3].map(ward)],
  [
    "a teaser has a new slug",
    () => [file([report]), feed({ ...report, url: `${SITE}/pier`, text: "In brief." })],
    [report],
  ],
  [
    "a source column has row numbers",
    () =>
      [flash, { ...report, published: "2026-04-01" }].map((row) =>
        file([{ ...row, url: undefined, id: 1, source: "Gazette" }]),
      ),
    [flash, report],
  ],
  ["a moved post has another's GUID", () => [post(5, 100, ward(1)), post(100, 100, report)], [report, ward(1)]],
  [
    "an old file comes after two that hide the story",
    () =>
      [
        ["draft", "03-02"],
        ["draft", "03-20"],
        ["published", "03-10"],
      ].map(([status, day]) => file([{ ...report, status }], `2026-${day}`)),
    [],
  ],
])("%s", async (_, inputs, expected) => {
  const byway = await openByway();
  await importAll(byway, inputs());
  expect(await titles(byway)).toEqual(expected.map(({ title }) => title).sort());
});

test.each(ordersOf(["private", undefined]))("of one import's files the stricter wins: %s, %s", async (...states) => {
  const byway = await openByway();
  await byway.import(
    states.map((status) => file([{ ...report, status }], undefined, `${status}.jsonl`)),
    QUICK,
  );
  expect(await byway.list()).toEqual([]);
});

test("a purged story stays out as a teaser at a new slug, and its old slug is not kept", async () => {
  const byway = await openByway();
  await byway.import([{ ...report, url: `${SITE}/faehre-rammt` }], QUICK);
  await byway.withdraw(`${SITE}/faehre-rammt`, { purge: true });
  await byway.import(feed({ title: report.title, url, text: `${report.text.slice(0, 90)} …` }), QUICK);
  expect(await byway.list()).toEqual([]);
  expect(await byway.list({ hidden: true })).toMatchObject([{ cause: "purged", url: null }]);
});

test("a restore keeps later drafts, embargoes and paywalls", async () => {
  const byway = await openByway();
  const backup = saved("backup", "");
  await byway.import([ward(1), ward(2)], QUICK);
  await byway.backup(backup, { force: true });
  const later = [
    { ...ward(1), embargo: "2035-01-01T00:00Z" },
    { ...ward(2), access: "paid" },
    { ...report, status: "private" },
  ];
  await byway.import(later, { includePaid: true, ...QUICK });
  await byway.restore(backup, { force: true });
  await byway.import(feed(report));
  expect(await titles(byway)).toEqual([ward(2).title]);
  expect((await byway.show(ward(2).url)).paid).toBe(true);
});
