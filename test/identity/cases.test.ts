import { describe, expect, test } from "vitest";
import { openByway } from "../support/byway.ts";
import { prose } from "../support/stories.ts";
import { fixture, importAll, ordersOf, QUICK, rss, SITE, saved, titles, wxr } from "./support.ts";

async function holding(inputs, options) {
  const byway = await openByway();
  await importAll(byway, inputs, options);
  return byway;
}

describe("two files of one name", () => {
  test("overwrite nothing", async () => {
    const byway = await holding(["jan", "feb"].map((month) => fixture(`same-file-name/${month}/export.csv`)));
    expect(await byway.list()).toHaveLength(4);
  });

  test.each([
    ["texts of their own", (n) => prose("fishing", n)],
    ["texts from one template", (n) => `Notice ${n}. ${prose("fishing", 1)}`],
  ])("of 50 rows that share one story give 99, with %s", async (_, textOf) => {
    const rows = (from) =>
      Array.from({ length: 50 }, (_, n) => `${n + 1},Story ${from + n},${textOf(from + n).replaceAll(",", "")}`);
    const files = [0, 49].map((from) => saved("export.csv", ["id,title,text", ...rows(from)].join("\n")));
    expect(await (await holding(files)).list()).toHaveLength(99);
  });

  test("in one folder give what they give one by one", async () => {
    expect(await (await holding([fixture("row-numbers")])).list()).toHaveLength(4);
  });
});

test("a feed whose one item always has one link keeps each day's story", async () => {
  const byway = await holding(["mon", "tue"].map((day) => fixture(`one-link-feed/${day}.xml`)));
  expect(await titles(byway)).toEqual(["Harbour reopens", "School wins chess cup"]);
});

describe.each([
  ["withdrawn", (byway) => byway.withdraw("1")],
  ["purged", (byway) => byway.withdraw("1", { purge: true })],
  ["blocked", (byway) => byway.rules.add({ kind: "block", story: "1" })],
])("when row numbers shift, a %s story stays out and the others are there once", (_, hide) => {
  test.each([
    ["v2", undefined, []],
    ["v3", undefined, ["Zoo welcomes otters"]],
    ["v2", "Gazette", []],
    ["v3", "Gazette", ["Zoo welcomes otters"]],
  ])("in %s, with the source %s", async (version, source, more) => {
    const byway = await holding([fixture("row-numbers/v1/export.csv")], { source });
    await hide(byway);
    await importAll(byway, Array(2).fill(fixture(`row-numbers/${version}/export.csv`)), { source });
    expect(await titles(byway)).toEqual(["Bakery burns down", "School wins chess cup", ...more]);
  });
});

test.each([
  ...ordersOf(["feed.xml", "v1/archive.jsonl"]).map((order) => [order.join(", then "), order.map((name) => [name])]),
  ["both at once", [["feed.xml", "v1/archive.jsonl"]]],
])("an archive and its feed hold one story, which a sync withdraws: %s", async (_, commands) => {
  const byway = await holding(commands.map((names) => names.map((name) => fixture(`archive-and-feed/${name}`))));
  expect(await byway.list()).toMatchObject([{ externalId: "2" }, { externalId: "1", source: "archive" }]);
  const report = await importAll(byway, [fixture("archive-and-feed/v2/archive.jsonl")], { sync: true, yes: true });
  expect(report.withdrawals).toMatchObject([{ title: "Harbour reopens" }]);
  await importAll(byway, [fixture("archive-and-feed/feed.xml")]);
  expect(await titles(byway)).toEqual(["School wins chess cup"]);
});

test.each(["archive.jsonl", "draft.jsonl"].flatMap((name) => ordersOf([name, "feed.xml"])))(
  "a feed never shows what an archive has hidden: %s and %s, again and again",
  async (...order) => {
    const byway = await holding(order.map((name) => fixture(`members-and-feed/${name}`)));
    for (const name of [...order, ...order]) {
      expect(await byway.list()).toEqual([]);
      await importAll(byway, [fixture(`members-and-feed/${name}`)]);
    }
  },
);

test.each([`${SITE}/`, undefined])(
  "Ghost's feed does not show a paid post of its export, with the base %s",
  async (baseUrl) => {
    const byway = await holding([fixture("ghost-and-feed/ghost.json")], { baseUrl });
    expect((await importAll(byway, [fixture("ghost-and-feed/rss.xml")])).skipped).toEqual([
      { reason: "members-only", count: 1 },
    ]);
    expect(await byway.list()).toEqual([]);
  },
);

test("AMP and mobile addresses are one story's", async () => {
  const byway = await holding([fixture("amp-addresses/in.jsonl")]);
  expect(await byway.list()).toMatchObject([{ url: "https://example.org/harbour/" }]);
  for (const form of ["example.org/harbour/amp/", "m.example.org/harbour/", "example.org/harbour?amp=1"]) {
    expect((await byway.show(`https://${form}`)).title).toBe("Harbour reopens");
  }
  await byway.withdraw("https://example.org/harbour/");
  expect(await byway.list()).toEqual([]);
});

test("an item whose headline, link and GUID were corrected is one story, which its old link still finds", async () => {
  const byway = await holding(["before", "after"].map((name) => fixture(`changed-guid/${name}.xml`)));
  expect(await titles(byway)).toEqual(["Ferry crews welcome dredging", "Harbour reopens"]);
  expect((await byway.show("https://example.org/harbor")).url).toBe("https://example.org/harbour");
});

test("an Atom entry is in its latest revision", async () => {
  expect(await titles(await holding([fixture("atom-revisions/atomrev.xml")]))).toEqual(["Four dead"]);
});

describe.each([
  ["wire-kill", "json", []],
  ["g2-kill", "xml", []],
  ["wire-emb", "json", []],
  ["wire-fix", "json", ["Four dead"]],
])("the highest version decides in %s", (folder, ending, expected) => {
  const [whole, first, second] = ["", `v1.${ending}`, `v2.${ending}`].map((name) =>
    fixture(`wire-versions/${folder}/${name}`),
  );
  test.each([
    ["at once", [whole]],
    ["in order", [first, second]],
    ["out of order", [second, first]],
    ["with a sync", [first, whole], { sync: true }],
  ])("%s", async (_, inputs, options = {}) => {
    const byway = await openByway({ clock: () => new Date("2026-01-01") });
    await importAll(byway, inputs, options);
    expect(await titles(byway)).toEqual(expected);
  });
});

test.each([
  ...ordersOf(["nitf/a.xml", "nitf/b.xml"]).map((order) => [order, []]),
  [["nitf"], []],
  ...ordersOf(["tomb1.xml", "tomb2.xml"]).map((order) => [order, ["Another"]]),
])("a retraction reaches its story: %j", async (names, expected) => {
  expect(await titles(await holding(names.map((name) => fixture(`retractions/${name}`))))).toEqual(expected);
});

describe("a WordPress post whose slug and date change", () => {
  const image = `${SITE}/quay.jpg`;
  const post = {
    id: 100,
    title: "Harbour reopens",
    url: `${SITE}/2026/03/harbour/`,
    published: "2026-03-02T08:00Z",
    text: prose("fishing", 1),
    image,
  };
  const moved = {
    title: "Boats are back",
    url: `${SITE}/2026/04/boats/`,
    guid: `${SITE}/?p=100`,
    published: "2026-04-09T10:00Z",
    text: "In brief.",
  };
  const [exported, feed] = [() => saved("site.xml", wxr([post]), "2026-03-03"), () => saved("feed.xml", rss([moved]))];

  test("stays withdrawn", async () => {
    const byway = await holding([exported()]);
    await byway.withdraw("100");
    await importAll(byway, [feed()]);
    expect(await byway.list()).toEqual([]);
  });

  test.each(ordersOf([exported, feed]))(
    "is one story with its new address, its text and its image: order %#",
    async (...order) => {
      const byway = await holding(order.map((make) => make()));
      await byway.import([{ title: "Other boats", text: prose("fishing", 2) }], QUICK);
      await byway.train({ topics: 2 });
      const { items } = await byway.related((await byway.list()).at(-1).id, { ranker: "cosine" });
      expect(items).toMatchObject([{ title: moved.title, url: moved.url, externalId: "100", image }]);
      expect((await byway.show(post.url)).text).toBe(post.text);
    },
  );
});
