import { expect, test } from "vitest";
import { joinBags } from "../../src/core/bags.ts";
import { storiesWith } from "../../src/similarity/postings.ts";
import { Searcher } from "../../src/similarity/search.ts";
import { buildIndex } from "../../src/similarity/term-index.ts";
import { vectorOf } from "../../src/similarity/vector.ts";
import { invertFrequencies } from "../../src/similarity/vocabulary.ts";

test("postings span gaps of any length", () => {
  const holders = [0, 65_535, 131_071, 131_072, 300_000];
  const [empty, holding] = [[], [1]].map((terms) => ({ terms, counts: terms.map(() => 3) }));
  const bags = Array(300_001).fill(empty);
  for (const story of holders) bags[story] = holding;
  const frequencies = Uint32Array.of(0, holders.length);
  const vocabulary = { frequencies, inverseFrequencies: invertFrequencies(frequencies, bags.length) };
  const index = buildIndex(joinBags(bags), vocabulary);
  expect([0, 1, -1].map((term) => storiesWith(index.postings, term))).toEqual([[], holders, []]);
  const matches = [...new Searcher(index, vocabulary).search(vectorOf(holding, vocabulary), 0.5)].flat();
  expect(matches).toEqual(holders.map((story) => ({ story, similarity: expect.closeTo(1, 10) })));
});
