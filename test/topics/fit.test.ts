import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bagAt } from "../../src/core/bags.ts";
import { suggestTopics, trainingBytes } from "../../src/topics/fit.ts";
import { simdKernels } from "../../src/topics/lda/kernels.ts";
import { termProbability, topicsOfTerm, topTerms } from "../../src/topics/model.ts";
import { profileAt, profileOf } from "../../src/topics/profile.ts";
import { fitStories, plantedStories, TERMS_PER_TOPIC, toBags } from "./corpora.ts";
import { referenceKernels } from "./reference.ts";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const planted = plantedStories({ topics: 5, stories: 100, length: 60 });

function expectSound({ model, profiles }, stories) {
  const tables = [...Object.values(model), ...Object.values(profiles)].filter(ArrayBuffer.isView);
  expect(tables.every((table) => table.every((value) => Number.isFinite(value) && value >= 0))).toBe(true);
  expect(sum(model.sizes)).toBeCloseTo(1, 4);
  expect(profiles.unexpectedness).toHaveLength(stories.length);
  for (const story of stories.keys()) {
    const { shares } = profileAt(model, profiles, story);
    expect(sum(shares)).toBeCloseTo(1, 4);
    expect(Math.min(...shares)).toBeGreaterThan(0);
  }
}

describe.each([
  ["the reference", referenceKernels],
  ["the SIMD kernels", simdKernels],
])("training with %s", (_, kernels) => {
  test.each([0, 1, 2])("recovers planted topics from seed %i", async (seed) => {
    const { model, profiles } = await fitStories(planted, { topics: 5, seed, kernels });
    const origins = topTerms(model, 15).map((terms) => [...new Set(terms.map((term) => term % 5))]);
    expect(origins.toSorted()).toEqual([[0], [1], [2], [3], [4]]);
    for (const story of planted.keys()) {
      expect(origins[profileAt(model, profiles, story).main[0].topic]).toEqual([story % 5]);
    }
  });

  test("repeats itself for a seed, zero too, and differs for another", async () => {
    const train = (seed) => fitStories(planted.slice(0, 20), { topics: 5, seed, kernels });
    const first = await train(0);
    expect(await train(0)).toEqual(first);
    expect(await train(1)).not.toEqual(first);
  });

  test("gives distributions over the vocabulary, and ignores terms outside it", async () => {
    const options = { topics: 3, vocabulary: { from: 10, to: 60 }, kernels };
    const stories = planted.slice(0, 20);
    const { model } = await fitStories(stories, options);
    const inside = await fitStories(
      stories.map((story) => story.filter((term) => term >= 10 && term < 60)),
      options,
    );
    expect(model).toEqual(inside.model);
    expect(sum(Array.from({ length: 100 }, (_, term) => termProbability(model, term, 1)))).toBeCloseTo(1, 5);
    expect(sum(topicsOfTerm(model, 10))).toBeCloseTo(1, 5);
    expect([topicsOfTerm(model, 9), topicsOfTerm(model, 60)]).toEqual([null, null]);
  });

  test("profiles a story that is kept out of training, and learns nothing from it", async () => {
    const options = { topics: 5, vocabulary: { from: 0, to: 5 * TERMS_PER_TOPIC }, kernels };
    const trainOn = new Uint8Array(30).fill(1, 0, 20);
    const { model, profiles } = await fitStories(planted.slice(0, 30), { ...options, trainOn });
    expect(model).toEqual((await fitStories(planted.slice(0, 20), options)).model);
    expect(profileAt(model, profiles, 29).main).not.toEqual([]);
  });

  test.each([
    ["no stories", [], { topics: 3, vocabulary: { from: 0, to: 5 } }],
    ["no vocabulary", [[1, 2], [3]], { topics: 3, vocabulary: { from: 2, to: 2 } }],
    ["a vocabulary of one term", [[0], [0, 0]], { topics: 2 }],
    ["only empty bags", [[], []], { topics: 2, vocabulary: { from: 0, to: 5 } }],
    ["nothing to train on", planted.slice(0, 2), { topics: 2, trainOn: new Uint8Array(2) }],
    ["one story", planted.slice(0, 1), { topics: 1 }],
    ["two stories", planted.slice(0, 2), { topics: 2 }],
    ["more topics than stories", planted.slice(0, 10), { topics: 30 }],
  ])("copes with %s", async (_, stories, options) => {
    expectSound(await fitStories(stories, { ...options, kernels }), stories);
  });
});

test("any small corpus gets sound profiles, which a new story with the same words gets too", async () => {
  const corpora = fc.array(fc.array(fc.nat(30), { maxLength: 40 }), { maxLength: 12 });
  const check = async (stories, topics, from) => {
    const { model, profiles } = await fitStories(stories, { topics, vocabulary: { from, to: 25 } });
    expectSound({ model, profiles }, stories);
    for (const story of stories.keys()) {
      expect(profileOf(model, bagAt(toBags(stories), story))).toEqual(profileAt(model, profiles, story));
    }
  };
  await fc.assert(fc.asyncProperty(corpora, fc.integer({ min: 1, max: 9 }), fc.nat(5), check), { numRuns: 200 });
});

test("inference repeats itself after another story, and on a copy of the model", async () => {
  const { model } = await fitStories(planted, { topics: 5 });
  const [first, second] = [toBags([planted[0]]), toBags([planted.flat()])];
  const profile = profileOf(model, first);
  expect(profileOf(model, second)).not.toEqual(profile);
  expect(profileOf(model, first)).toEqual(profile);
  expect(profileOf(structuredClone(model), first)).toEqual(profile);
});

test("a story that joins two topics that never meet is the most unexpected", async () => {
  const words = (topic, count) => Array.from({ length: count }, (_, at) => 20 * topic + (at % 20));
  const mixed = (first, second) => [...words(first, 30), ...words(second, 30)];
  const usual = [words(0, 60), words(1, 60), words(2, 60), words(3, 60), words(0, 60), mixed(0, 1), mixed(2, 3)];
  const stories = [mixed(0, 3), ...Array.from({ length: 10 }, () => usual).flat()];
  const { profiles } = await fitStories(stories, { topics: 4 });
  expect(profiles.unexpectedness[0]).toBeGreaterThan(3 * Math.max(...profiles.unexpectedness.subarray(1)));
});

test("a model too large for the kernels is refused with the next step", async () => {
  await expect(fitStories([[0]], { topics: 2001 })).rejects.toThrow(/at most 2000 topics/);
  await expect(fitStories([[0]], { topics: 2000, vocabulary: { from: 0, to: 1e6 } })).rejects.toThrow(/fewer topics/);
});

test("the suggested number of topics grows with the corpus", () => {
  expect([0, 1, 10, 200, 19_000, 209_467].map(suggestTopics)).toEqual([1, 1, 4, 14, 100, 200]);
});

test("fitting the paper's corpus needs less than 1 GiB", () => {
  const bytes = trainingBytes({ stories: 209_467, entries: 63e6, words: 60_000, topics: 200 });
  expect(bytes).toBeGreaterThan(4 * 60_000 * 200);
  expect(bytes).toBeLessThan(2 ** 30);
});
