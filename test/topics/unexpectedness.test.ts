import { describe, expect, test } from "vitest";
import { klDivergence } from "../../src/topics/divergence.ts";
import { MixtureList, toMixture } from "../../src/topics/mixtures.ts";
import { termProbability, topicDissimilarity, topicsOfTerm, topTerms } from "../../src/topics/model.ts";
import { profileAt, scoreMixtures } from "../../src/topics/profile.ts";
import { topicRelations } from "../../src/topics/relations.ts";
import { termSpecificity, termSpread, topicPairs } from "../../src/topics/unexpectedness.ts";

const [A, B, C] = [0, 1, 2];
const corpusCounts = [
  [40, 0, 0],
  [10, 10, 0],
  [0, 30, 2],
  [1, 1, 20],
  [5, 5, 5],
];
const storyCounts = [
  [9, 0, 0],
  [2, 1, 0],
  [0, 1, 0],
  [0, 0, 7],
  [1, 0, 2],
];
const corpusShares = [
  [0.8, 0.1, 0.1],
  [0.45, 0.45, 0.1],
  [0.1, 0.8, 0.1],
  [0.1, 0.3, 0.6],
];

const byTopic = (rows, value = (count) => count) =>
  Float32Array.from([A, B, C], (topic) => rows.reduce((sum, row, term) => sum + value(row[topic], term, topic), 0));
const closeTo = (numbers) => numbers.map((number) => expect.closeTo(number, 4));

function relationsOf(shares) {
  const list = new MixtureList();
  for (const story of shares) {
    list.add(story.map((share, topic) => ({ topic, specificity: share, words: 20 * share - 0.1 })));
  }
  return topicRelations(list.pack(), [...shares.keys()], 3);
}

const model = {
  topics: 3,
  vocabulary: { from: 0, to: 5 },
  termCounts: Float32Array.from(corpusCounts.flat()),
  totals: byTopic(corpusCounts, (count) => count + 0.01),
  ...relationsOf(corpusShares),
};
const spreads = corpusCounts.map((_, term) => termSpread(topicsOfTerm(model, term)));

function profileOfCounts(counts) {
  const specificity = (count, term, topic) =>
    count * termSpecificity(termProbability(model, term, topic), spreads[term]);
  const mixture = toMixture(byTopic(counts), byTopic(counts, specificity));
  return profileAt(model, scoreMixtures(model, new MixtureList().add(mixture).pack()), 0);
}

describe("the worked example", () => {
  const profile = profileOfCounts(storyCounts);

  test("spreads each term over its topics", () => {
    expect(spreads).toEqual(closeTo([1.00465, 2.00791, 1.26781, 1.44773, 3]));
  });

  test("gives 1 to the pair that meets least and 0 to the pair that meets most", () => {
    const pairs = [
      [A, B],
      [A, C],
      [C, A],
      [B, C],
      [A, A],
    ];
    expect(pairs.map(([a, b]) => topicDissimilarity(model, a, b))).toEqual(closeTo([1, 0.90497, 0.90497, 0, 0]));
    expect([...model.sizes]).toEqual(closeTo([0.3625, 0.4125, 0.225]));
  });

  test("keeps the topics that reach 80%, without rescaling them", () => {
    expect(profile.main).toEqual([
      { topic: A, specificity: expect.closeTo(0.60093, 4), words: 12 },
      { topic: C, specificity: expect.closeTo(0.28001, 4), words: 9 },
    ]);
  });

  test("scores 0.64192, all from one pair", () => {
    const [dissimilarity, confidence, contribution] = closeTo([0.90497, 2 / (1 / 1.11394 + 1), 0.64192]);
    expect(profile.unexpectedness).toBeCloseTo(0.64192, 4);
    expect(topicPairs(model, profile)).toEqual([{ first: A, second: C, dissimilarity, confidence, contribution }]);
  });

  test("weighs diversity by one minus the cosine of two topics' shares", () => {
    const column = (topic) => corpusShares.map((shares) => shares[topic]);
    const cosine = (a, b) => a.reduce((sum, x, at) => sum + x * b[at], 0) / Math.hypot(...a) / Math.hypot(...b);
    const delta = (a, b) => 1 - cosine(column(a), column(b));
    const expected = (2 * (12 * 2 * delta(A, B) + 12 * 9 * delta(A, C) + 2 * 9 * delta(B, C))) / 23 ** 2;
    expect(profile.diversity).toBeCloseTo(expected, 5);
  });
});

test("a story with one main topic scores 0", () => {
  const profile = profileOfCounts([
    [30, 0, 0],
    [2, 1, 0],
  ]);
  expect(profile.main).toHaveLength(1);
  expect(profile.unexpectedness).toBe(0);
});

test("three main topics give three pairs, largest first, that sum to the score", () => {
  const profile = profileOfCounts([
    [20, 0, 0],
    [0, 0, 0],
    [0, 20, 0],
    [0, 0, 20],
  ]);
  const contributions = topicPairs(model, profile).map((pair) => pair.contribution);
  expect(contributions).toEqual(contributions.toSorted((a, b) => b - a));
  expect(contributions).toHaveLength(3);
  expect(contributions[0] + contributions[1] + contributions[2]).toBeCloseTo(profile.unexpectedness, 5);
});

test("a label prefers a term of the topic's own to a more probable one that all topics use", () => {
  const terms = { topics: 2, vocabulary: { from: 7, to: 10 }, termCounts: Float32Array.of(12, 90, 10, 0, 0, 5) };
  expect(topTerms(terms, 5)[0]).toEqual([8, 7]);
  expect(topTerms(terms, 1)[1]).toEqual([7]);
});

test("divergence runs from the source to the candidate", () => {
  expect(klDivergence([0.5, 0.5], [0.9, 0.1])).toBeCloseTo(0.51083, 4);
  expect(klDivergence([0.9, 0.1], [0.5, 0.5])).toBeCloseTo(0.36806, 4);
  expect(klDivergence([0.9, 0.1], [0.9, 0.1])).toBe(0);
});
