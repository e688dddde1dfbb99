import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isSponsored } from "../../src/core/sponsored.ts";
import { folderOf } from "../ingest/read.ts";
import { idsOf, openByway, runCli, scratch, trainedByway } from "../support/byway.ts";
import { archive, story } from "../support/stories.ts";

const HOUR = 3_600_000;
const fileOf = (content, name = "export.csv") => join(folderOf({ [name]: content }), name);
const table = (column, rows) =>
  `title,text,${column}\n${Object.entries(rows)
    .map(([title, value]) => `${title},The story of ${title} goes on.,${value}\n`)
    .join("")}`;

async function importer() {
  const byway = await openByway();
  return {
    take: (input, options) =>
      byway.import(typeof input === "string" ? fileOf(input) : input, { places: false, ...options }),
    titles: async () => (await byway.list()).map(({ title }) => title).sort(),
  };
}

describe("an answer about a column", () => {
  const first = table("Stage", { Ferry: "Published", Choir: "Out", Budget: "Second read" });

  test("is needed before anything is stored, and is remembered for the next export", async () => {
    const { take, titles } = await importer();
    await expect(take(first)).rejects.toMatchObject({ question: { option: "map" } });
    expect(await titles()).toEqual([]);
    await take(first, { map: { live: "Stage:Out" }, dryRun: true });
    await expect(take(first)).rejects.toThrow(/"Stage"/);
    await take(first, { map: { live: "Stage:Out" } });
    await take(`${first}Bridge,A new bridge opens.,Out\nMayor,The mayor resigns.,Lawyers\n`);
    expect(await titles()).toEqual(["Bridge", "Choir", "Ferry"]);
  });

  test("does not carry over to another file of the same name", async () => {
    const { take, titles } = await importer();
    await take(table("Live", { Ferry: "yes", Choir: "no" }), { map: { ignore: "Live" } });
    await expect(take(table("Live", { Mayor: "no", Bridge: "yes" }))).rejects.toThrow(/another file of this name/);
    await take(table("Desk", { Harvest: "Farms" }));
    await take(table("Live", { Ferry: "yes", Choir: "no", Storm: "no" }));
    expect(await titles()).toEqual(["Choir", "Ferry", "Harvest", "Storm"]);
  });

  test("does not cover a value that it was not given for", async () => {
    const { take, titles } = await importer();
    const options = { source: "Quay" };
    await take(table("Status", { Ferry: "sold" }), { ...options, map: { status: "" } });
    await take(table("Status", { Choir: "sold", Budget: "draft" }), options);
    await expect(take(table("Status", { Mayor: "with the lawyers" }), options)).rejects.toThrow(/"Status"/);
    expect(await titles()).toEqual(["Choir", "Ferry"]);
  });

  test("holds for the pushed records of its own source", async () => {
    const { take, titles } = await importer();
    const record = (title, source, more) => ({ title, text: `The story of ${title}.`, source, ...more });
    await take([record("Ferry", "Quay", { Live: true }), record("Choir", "Quay")], { map: { live: "Live" } });
    await take([record("Budget", "Quay"), record("Bridge", "Quay", { Live: true })]);
    await take([record("Harvest", "Farms")]);
    await expect(take([record("Mayor", "Farms", { approved: false })])).rejects.toThrow(/"approved"/);
    expect(await titles()).toEqual(["Bridge", "Ferry", "Harvest"]);
  });
});

test("the command line takes several answers, and reports the fields", async () => {
  const data = scratch();
  const file = fileOf("Headline,Body,Approved,Ready,Has video,Article status\nFerry,It sails.,no,no,no,Published\n");
  const asked = await runCli(data, ["import", file]);
  expect(asked).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/"Approved".*"Ready".*--map "ignore=Approved"/),
  });
  const { stdout } = await runCli(data, [
    "import",
    file,
    "--defer",
    "--map",
    "ignore=Approved",
    "--map",
    "ignore=Ready",
  ]);
  expect(stdout).toContain("1 added");
  expect(stdout).toContain("Fields used: Headline (as title), Body (as text), Article status (as status).");
  expect(stdout).toContain("Fields ignored: Approved, Ready, Has video.");
});

describe("a time with no zone", () => {
  const inLosAngeles = (hours) =>
    new Date(Date.now() + hours * HOUR).toLocaleString("sv", { timeZone: "America/Los_Angeles" });
  const dates = table("date", { Past: inLosAngeles(-1), Ahead: inLosAngeles(5), Old: inLosAngeles(-6) });

  test("is held until it has passed everywhere, and that is reported", async () => {
    const { take, titles } = await importer();
    const warnings = [];
    await take(dates, { onWarning: (message) => warnings.push(message) });
    expect(await titles()).toEqual(["Old"]);
    expect(warnings).toEqual([expect.stringMatching(/no time zone are hidden.*--time-zone.*and 1 more/)]);
  });

  test("is in the zone that was given for its source, and for no other", async () => {
    const { take, titles } = await importer();
    await take(dates, { timeZone: "America/Los_Angeles" });
    await take(`${dates}Later,More news comes.,${inLosAngeles(-0.5)}\n`);
    await take(table("date", { Elsewhere: inLosAngeles(-1) }), { source: "Quay" });
    expect(await titles()).toEqual(["Later", "Old", "Past"]);
    await expect(take(dates, { timeZone: "Mars" })).rejects.toMatchObject({ kind: "usage" });
  });
});

test("a story goes from every list when its end date comes, and an import can move that date", async () => {
  let now = Date.now();
  const offer = (hours) => story("offer", "fishing", { expires: new Date(Date.now() + hours * HOUR).toISOString() });
  const byway = await trainedByway([...archive(4), offer(1)], { clock: () => new Date(now) });
  const isShown = async () => {
    const { items } = await byway.related("fishing-1", { ranker: "cosine", limit: 20 });
    return [items, await byway.list({ limit: 100 })].map((stories) => idsOf(stories).includes("offer"));
  };
  expect(await isShown()).toEqual([true, true]);
  now += 2 * HOUR;
  expect(await isShown()).toEqual([false, false]);
  await byway.import([offer(3)]);
  expect(await isShown()).toEqual([true, true]);
});

test("Ghost's API withdraws nothing that its export brought, since `access: true` means readable", async () => {
  const { take, titles } = await importer();
  const post = {
    id: "a1",
    uuid: "1",
    title: "Ferry",
    slug: "ferry",
    status: "published",
    visibility: "public",
    html: "<p>It sails.</p>",
  };
  await take(JSON.stringify({ db: [{ data: { posts: [post] } }] }), { baseUrl: "https://quay.example/" });
  const report = await take(JSON.stringify({ posts: [{ ...post, url: "https://quay.example/ferry/", access: true }] }));
  expect(report.withdrawn).toBe(0);
  expect(await titles()).toContain("Ferry");
});

describe("sponsored items", () => {
  test.each([
    [{ title: "Sponsored: Buy solar panels today" }, true],
    [{ title: "[Anzeige] Solarstrom" }, true],
    [{ title: "Solar panels | Partner content" }, true],
    [{ title: "Paid post by Acme – Solar panels" }, true],
    [{ categories: ["Advertorial"] }, true],
    [{ url: "https://quay.example/sponsored/solar" }, true],
    [{ title: "Sponsored walk raises £900" }, false],
    [{ title: "Hackers were state-sponsored" }, false],
    [{ title: "Advertising: the slump goes on", categories: ["Advertising", "Sponsorship"] }, false],
  ])("%j: %s", (fields, verdict) => {
    expect(isSponsored({ title: "Solar panels", url: null, categories: [], ...fields })).toBe(verdict);
  });

  test("are no picks", async () => {
    const adverts = [
      story("ad-1", "fishing", { title: "Sponsored: Buy nets" }),
      story("ad-2", "fishing", { is_sponsored: true }),
    ];
    const byway = await trainedByway([...archive(4), ...adverts, story("plain", "fishing")]);
    const picks = idsOf((await byway.related("fishing-1", { ranker: "cosine", limit: 20 })).items);
    expect(picks).toContain("plain");
    expect(picks.filter((id) => id.startsWith("ad-"))).toEqual([]);
  });
});
