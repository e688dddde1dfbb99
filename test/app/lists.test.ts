import { describe, expect, test } from "vitest";
import { withCampaign } from "../../src/core/campaign.ts";
import { idsOf, runCli, trainedByway } from "../support/byway.ts";
import { serve } from "../support/server.ts";
import { archive, story } from "../support/stories.ts";

const clock = () => new Date("2024-05-30T12:00:00Z");
const CATEGORIES = [["Sport"], ["Arts, Culture"], ["Opinion", "Sport"], []];
const RECORDS = archive(4).map((record, at) => ({
  ...record,
  categories: CATEGORIES[at % 4],
  published: `2024-05-${10 + at}`,
  lat: 59.91,
  lon: 10.75,
}));
const LONER = story("loner", [], { title: "Quasars", text: "Astronomers measured distant quasars.", language: "en" });

const kindsOf = (stories) =>
  [...new Set(idsOf(stories).map((id) => RECORDS.find((record) => record.id === id).categories.join("+")))].sort();

describe("category and excludeCategory", () => {
  test("narrow each kind of list, by any of their spellings", async () => {
    const { get } = await serve(RECORDS, { clock });
    for (const path of [
      "related?story=crossing-0&ranker=cosine&limit=20&minSimilarity=0",
      "nearby?place=Oslo&strategy=nearest&limit=20",
      "unexpected?limit=20",
      "unexpected/digest?limit=20&maxAge=1y",
    ]) {
      for (const [filter, expected] of [
        ["", ["", "Arts, Culture", "Opinion+Sport", "Sport"]],
        ["category=sport", ["Opinion+Sport", "Sport"]],
        ["category=Sport&excludeCategory=Opinion", ["Sport"]],
        ["category=opinion , Arts, Culture", ["Arts, Culture", "Opinion+Sport"]],
        ["exclude-category=Sport&exclude-category=Arts, Culture", [""]],
        ["category=Spor", []],
      ]) {
        const { body } = await get(`/api/v1/${path}&${filter}`);
        expect([path, filter, kindsOf(body.items ?? body)]).toEqual([path, filter, expected]);
      }
    }
  });

  test("hold for pins too, and on the command line", async () => {
    const { admin, workspace } = await serve(RECORDS);
    await admin("POST", "/api/v1/rules", { kind: "pin", story: "farming-1" });
    const run = async (...args) => (await runCli(workspace.location.data, args)).stdout;
    const filters = ["--category", "Sport", "--category", "None", "--exclude-category", "opinion", "--json"];
    for (const command of [["related", "crossing-0"], ["nearby", "Oslo", "--strategy", "nearest"], ["unexpected"]]) {
      const answer = JSON.parse(await run(...command, ...filters));
      expect(kindsOf(answer.items ?? answer)).toEqual(["Sport"]);
    }
    expect(await run("related", "crossing-0", "--category", "Sport", "--why-not", "fishing-1")).toContain(
      "is not in a category that was asked for",
    );
  });
});

test("a fallback is the latest stories that may be shown, says so, and follows the archive", async () => {
  const { get, admin } = await serve([...RECORDS, LONER], { clock });
  const ask = async (query = "") => (await get(`/api/v1/related?story=loner&limit=2${query}`)).body;
  expect((await ask()).items).toEqual([]);
  expect(await ask("&fallback=true")).toMatchObject({
    fallback: true,
    headings: { surprising: "Latest stories", plain: "Latest stories" },
    note: expect.stringContaining("No other story"),
    items: [{ externalId: "crossing-1", why: "", reason: { kind: "latest" } }, { externalId: "crossing-0" }],
  });
  await admin("POST", "/api/v1/stories", story("new", "music", { published: "2024-05-29" }));
  await admin("POST", "/api/v1/rules", { kind: "block", story: "crossing-1" });
  await admin("POST", "/api/v1/rules", { kind: "sensitive", story: "crossing-0" });
  expect(idsOf((await ask("&fallback=true&ranker=cosine")).items)).toEqual(["new", "farming-3"]);
  expect(kindsOf((await ask("&fallback=true&category=Opinion")).items)).toEqual(["Opinion+Sport"]);
  expect((await get("/api/v1/related?story=fishing-0&limit=50&fallback=true")).body.fallback).toBeUndefined();
});

test("the newsletter has the week's stories as text, and names a week only for a week", async () => {
  const title = '<img src=x onerror="alert(1)"> & co';
  const odd = story("odd", ["music", "railway"], {
    title,
    published: "2024-05-29",
    url: "https://news.example/?p=1#a",
  });
  const byway = await trainedByway([...RECORDS, odd], { clock });
  const { heading, items } = await byway.digest({ limit: 20 });
  expect([heading, items.map(({ published }) => published).sort()[0]]).toEqual(["Unexpected this week", "2024-05-24"]);
  const html = await byway.newsletter({ campaign: "utm_source=letter" });
  expect(html).toContain('href="https://news.example/?p=1&amp;utm_source=letter#a">&lt;img src=x');
  expect(await byway.newsletter({ maxAge: "1m", locale: "en" })).toContain(">Unexpected stories<");
  expect(await byway.newsletter({ maxAge: "1h" })).toBe("");
});

test("campaign parameters leave a link's own as they are", () => {
  expect(withCampaign("https://a.example/x?q=a%20b&utm_source=own", "?utm_source=byway&utm_medium=a b")).toBe(
    "https://a.example/x?q=a%20b&utm_source=own&utm_medium=a+b",
  );
  expect(withCampaign("https://a.example/x", "")).toBe("https://a.example/x");
});
