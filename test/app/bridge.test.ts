import { expect, test } from "vitest";
import { idsOf, openByway, trainedByway } from "../support/byway.ts";
import { archive, BEATS, prose, story } from "../support/stories.ts";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test("is the default, and names both ends of a bridge", async () => {
  const { ranker, items } = await (await trainedByway()).related("fishing-0");
  const { reason } = items.find(({ externalId }) => externalId.startsWith("crossing"));
  expect(ranker).toBe("bridge");
  expect(BEATS.fishing).toContain(reason.shared[0]);
  expect(BEATS.music).toContain(reason.angles[0]);
});

test("its dial runs from cosine's picks to less similar ones", async () => {
  const byway = await trainedByway(archive(25));
  const at = async (options) => (await byway.related("fishing-0", options)).items;
  expect(await at({ surprise: 0 })).toEqual(await at({ ranker: "cosine" }));
  expect(await at({ surprise: 0.5 })).toEqual(await at({}));
  const similarity = async (surprise) => mean((await at({ surprise })).map((pick) => pick.similarity));
  expect(await similarity(1)).toBeLessThan(await similarity(0.1));
  await expect(at({ surprise: 1.5 })).rejects.toThrow(/from 0 to 1/);
  await expect(at({ surprise: 1, ranker: "cosine" })).rejects.toThrow(/setting of the bridge ranker/);
});

test("offers neither a namesake nor a round-up, and says why", async () => {
  const byway = await trainedByway([
    ...archive(),
    story("source", [], { text: `${prose("fishing", 71)} Marlow said so. Marlow agreed. Marlow left.` }),
    story("namesake", [], { text: `${prose("music", 72)} Marlow sang. Marlow bowed. Marlow smiled. Marlow waved.` }),
    story("live", "fishing", { title: "Harbour live updates" }),
  ]);
  const picks = async (ranker) =>
    idsOf((await byway.related("source", { ranker, limit: 50, minSimilarity: 0.05 })).items);
  expect(await picks("cosine")).toEqual(expect.arrayContaining(["namesake", "live"]));
  expect((await picks("bridge")).filter((id) => ["namesake", "live"].includes(id))).toEqual([]);
  expect((await byway.whyNot("source", "namesake", { minSimilarity: 0.05 })).why).toMatch(/but not a subject/);
  expect((await byway.whyNot("source", "live")).why).toMatch(/round-up or a live blog/);
});

test("puts a new angle before a retelling, and fills a list from below the paper's threshold unless the dial is low", async () => {
  const byway = await openByway();
  const stories = {
    source: [
      "Bank raises interest rates",
      "The central bank raised interest rates to curb inflation, the governor told lenders.",
    ],
    retelling: [
      "Interest rates go up, says bank",
      "To curb inflation, lenders heard from the governor, the central bank has interest rates raised.",
    ],
    angle: [
      "Dear food empties shelves",
      "Grocers and bakers warned the governor that inflation drives shoppers to lenders for bread, milk and eggs.",
    ],
    unrelated: ["Otters return", "Rangers counted cubs along the river after the weir was removed."],
  };
  await byway.import([...archive(), ...Object.entries(stories).map(([id, [title, text]]) => ({ id, title, text }))]);
  await byway.train();
  expect(idsOf((await byway.related("source", { ranker: "cosine" })).items)).toEqual(["retelling"]);
  expect(idsOf((await byway.related("source")).items)).toEqual(["angle", "retelling"]);
  expect(idsOf((await byway.related("source", { surprise: 0.25 })).items)).toEqual(["retelling"]);
});
