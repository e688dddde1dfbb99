import { describe, expect, test } from "vitest";
import { RANKER_NAMES } from "../../src/recommend/rankers/rankers.ts";
import { idsOf, openByway, trainedByway, writeLines } from "../support/byway.ts";
import { archive, BEATS, prose, story } from "../support/stories.ts";

const descending = (values) => values.toSorted((a, b) => b - a);
const numbersIn = (value) =>
  typeof value === "number"
    ? [value]
    : Object.values(typeof value === "object" ? (value ?? {}) : {}).flatMap(numbersIn);
/** Railways often meet farming here, which makes fishing with music a rare pair. */
const withCommonPair = () => [
  ...archive(),
  ...[1, 2, 3, 4, 5, 6].map((n) => story(`freight-${n}`, [], { text: prose(["railway", "farming"], 700 + n) })),
];

describe.each(RANKER_NAMES)("the %s ranker", (ranker) => {
  test("gives related, explained picks, best first", async () => {
    const byway = await trainedByway();
    const { items, note, ...answer } = await byway.related("https://news.example/fishing-0", { ranker });
    expect(answer).toMatchObject({ ranker, story: { externalId: "fishing-0", language: "en" } });
    expect(note).toBeNull();
    expect(idsOf(items)).toEqual(Array(5).fill(expect.stringMatching(/^(fishing|crossing)/)));
    expect(items.map(({ score }) => score)).toEqual(descending(items.map(({ score }) => score)));
    expect(new Set(items.map(({ why }) => why)).size).toBe(5);
    for (const { excerpt } of items) expect(excerpt.length).toBeGreaterThan(50);
  });

  test.each([1, 2, 10])("gives no NaN in a corpus of %i, with wordless stories", async (size) => {
    const byway = await openByway();
    const wordless = [
      { id: "image", html: '<img src="a.png">' },
      { id: "stop", text: "It is what it was, and so on." },
    ];
    await byway.import([...archive().slice(0, size), ...wordless]);
    await byway.train();
    const outputs = [
      await byway.topics(),
      await byway.unexpected(),
      await byway.show("fishing-0"),
      await byway.show("stop"),
    ];
    for await (const answer of byway.relatedForAll({ ranker, minSimilarity: 0 })) {
      expect(idsOf(answer.items).filter((id) => !id.startsWith("fishing"))).toEqual([]);
      outputs.push(answer);
    }
    expect(numbersIn(outputs).filter((number) => !Number.isFinite(number))).toEqual([]);
    expect(idsOf(await byway.unexpected())).not.toContain("stop");
  });
});

describe("the paper's rankers each have a favourite of their own", () => {
  const mixed = (id, beats, seed) => story(id, [], { text: prose(beats, seed) });
  const stories = [
    ...archive(20),
    // Fishing often meets railways and farming here, which leaves it only one rare partner: music.
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((n) => mixed(`common-${n}`, ["fishing", n % 2 ? "railway" : "farming"], 700 + n)),
    ...[1, 2, 3, 4].map((n) => mixed(`freight-${n}`, ["railway", "farming"], 720 + n)),
    mixed("wide", ["fishing", "railway", "farming"], 801),
    mixed("far", ["fishing", "railway", "railway", "railway"], 802),
  ];

  test.each([
    ["cosine", "the story on the same beat", /^fishing/],
    ["unexpectedness", "the rarest pair of beats", /^crossing/],
    ["diversity", "the story on the most beats", /^wide/],
    ["dissimilarity", "the story with the least of the source's beat", /^far/],
  ])("%s puts first %s", async (ranker, _, favourite) => {
    const { items } = await (await trainedByway(stories)).related("fishing-0", { ranker, minSimilarity: 0.1 });
    expect(items[0].externalId).toMatch(favourite);
  });
});

test("an unexpected pick names the beat that it crosses to", async () => {
  const { items } = await (await trainedByway(withCommonPair())).related("fishing-0", { ranker: "unexpectedness" });
  expect(items[0].reason.angles.some((angle) => BEATS.music.includes(angle.split(" ")[0]))).toBe(true);
});

test("serendipity merges the top picks of cosine and unexpectedness", async () => {
  const byway = await trainedByway(archive(25));
  const picksOf = async (ranker) => idsOf((await byway.related("fishing-0", { ranker })).items);
  const proposed = [...(await picksOf("cosine")), ...(await picksOf("unexpectedness"))];
  expect(proposed).toEqual(expect.arrayContaining(await picksOf("serendipity")));
  expect(await picksOf("serendipity")).not.toEqual(await picksOf("cosine"));
});

test("show breaks unexpectedness into topic pairs that add up", async () => {
  const { unexpectedness, topics, pairs, text } = await (await trainedByway(withCommonPair())).show("crossing-0");
  expect(text).toBe(prose(["fishing", "music"], 900));
  expect(pairs[0].topics.toSorted()).toEqual(topics.map(({ id }) => id).sort());
  expect(pairs.reduce((sum, { contribution }) => sum + contribution, 0)).toBeCloseTo(unexpectedness, 4);
  expect(unexpectedness).toBeGreaterThan(0);
});

test("topics are real words, and keep their ids when the corpus and the seed change", async () => {
  const byway = await trainedByway();
  const idsByBeat = async () => {
    const topics = await byway.topics();
    return Object.values(BEATS).map(
      (beat) => topics.find(({ words }) => words.every((word) => beat.split(" ").includes(word))).id,
    );
  };
  const before = await idsByBeat();
  await byway.import(archive(14));
  await byway.train({ topics: 4, seed: 9 });
  expect(await idsByBeat()).toEqual(before);
});

test("each language has a model of its own", async () => {
  const german = [
    "Der Hafen ist voll, und die Fischer warten auf das Schiff.",
    "Die Fischer sind mit dem Schiff in den Hafen gefahren.",
  ];
  const byway = await openByway();
  await byway.import([...archive(), ...german.map((text, n) => ({ id: `de-${n}`, title: `Fischer ${n}`, text }))]);
  expect((await byway.train()).languages).toMatchObject([
    { language: "en", stories: 42 },
    { language: "de", stories: 2 },
  ]);
  expect(idsOf((await byway.related("de-0")).items)).toEqual(["de-1"]);
});

test("a draft gets picks, repeatably, and is not stored", async () => {
  const byway = await trainedByway();
  const draft = { title: "Unsaved", text: prose("farming", 321) };
  const answer = await byway.related(draft);
  expect(idsOf(answer.items)).toEqual(Array(5).fill(expect.stringMatching(/^farming/)));
  await byway.related({ text: prose("music", 1) });
  expect(await byway.related(draft)).toEqual(answer);
  expect(await byway.search("Unsaved")).toEqual([]);
});

test("age and withdrawal apply when answering, and the rest fill the list", async () => {
  let now = new Date("2025-01-20");
  const stories = [1, 2, 3, 4, 5, 6].map((day) => story(`day-${day}`, "fishing", { published: `2025-01-0${day}` }));
  const byway = await trainedByway([...stories, story("undated", "fishing")], { clock: () => now });
  const picks = async () => idsOf((await byway.related("day-6", { maxAge: 30 })).items).sort();
  expect(await picks()).toEqual(["day-1", "day-2", "day-3", "day-4", "day-5"]);
  now = new Date("2025-01-31T12:00Z");
  expect(await picks()).toEqual(["day-2", "day-3", "day-4", "day-5"]);
  await byway.withdraw("day-3");
  expect(await picks()).toEqual(["day-2", "day-4", "day-5"]);
});

test.each(RANKER_NAMES)("%s gives a future date no advantage", async (ranker) => {
  async function picksWith(date) {
    const byway = await openByway();
    const items = archive().map(({ id, title, text }) => ({
      id,
      title,
      content_text: text,
      date_published: id === "fishing-3" ? date : "2025-01-01",
    }));
    await byway.import(
      writeLines("feed.json", [{ version: "https://jsonfeed.org/version/1.1", title: "Bugle", items }]),
    );
    await byway.train();
    return idsOf((await byway.related("fishing-0", { ranker, limit: 20, maxAge: "100y" })).items);
  }
  expect(await picksWith("2999-01-01")).toEqual(await picksWith("2025-01-01"));
});

test("no withdrawn story comes back once all were withdrawn", async () => {
  const byway = await trainedByway(archive().slice(0, 4));
  await byway.related("fishing-0");
  for (const { id } of await byway.list()) await byway.withdraw(id);
  await byway.import([story("fifth", "fishing")]);
  expect((await byway.related("fifth")).items).toEqual([]);
});

test("search needs every word, in any form, and works before training", async () => {
  const byway = await openByway();
  await byway.import([
    ...archive(),
    { id: "otters", title: "Otters return in 2024", text: "An otter swam in the harbour." },
  ]);
  for (const _ of ["before", "after"]) {
    expect(idsOf(await byway.search("swam harbours"))).toEqual(["otters"]);
    expect(idsOf(await byway.search("2024"))).toEqual(["otters"]);
    expect(await byway.search("otter violin")).toEqual([]);
    await byway.train();
  }
});

test("why-not gives the cause", async () => {
  const stories = archive();
  const byway = await trainedByway([...stories, story("copy", [], { text: stories[0].text })]);
  await byway.withdraw("fishing-2");
  const why = async (other) => (await byway.whyNot("fishing-0", other, { ranker: "cosine", limit: 1 })).why;
  const [best, next] = idsOf((await byway.related("fishing-0", { ranker: "cosine" })).items);
  expect(await why(best)).toMatch(/is shown, as pick 1/);
  expect(await why(next)).toMatch(/ranks other stories higher/);
  expect(await why("fishing-2")).toMatch(/was withdrawn/);
  expect(await why("copy")).toMatch(/is a copy/);
  expect(await why("farming-0")).toMatch(/picks need 0.2/);
});
