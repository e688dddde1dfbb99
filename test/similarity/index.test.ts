import fc from "fast-check";
import { expect, test } from "vitest";
import { joinBags } from "../../src/core/bags.ts";
import { seededRandom } from "../../src/math/random.ts";
import { Searcher } from "../../src/similarity/search.ts";
import { buildIndex } from "../../src/similarity/term-index.ts";
import { vectorOf } from "../../src/similarity/vector.ts";
import { invertFrequencies } from "../../src/similarity/vocabulary.ts";

/** Word counts with Zipf's long tail, so that searches skip a head as they do on news. */
function randomCounts(random, vocabularySize) {
  const counts = new Map();
  const subject = Math.floor(random() * 5);
  for (let left = Math.floor(random() * 120); left > 0; left--) {
    const common = Math.floor(vocabularySize ** random()) - 1;
    const term = random() < 0.6 ? common : Math.max(0, vocabularySize - 1 - subject * 9 - Math.floor(random() * 12));
    counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  // The head has six bits for a count.
  for (const term of counts.keys()) if (random() < 0.02) counts.set(term, 60 + Math.floor(random() * 196));
  return new Map([...counts].sort((a, b) => a[0] - b[0]));
}

const toBag = (counts) => ({ terms: Uint32Array.from(counts.keys()), counts: Uint8Array.from(counts.values()) });

function bruteForce(corpus, query) {
  const idf = (term) => Math.log((1 + corpus.length) / (1 + corpus.filter((counts) => counts.has(term)).length)) + 1;
  const weigh = (counts) => new Map([...counts].map(([term, count]) => [term, count * idf(term)]));
  const wanted = weigh(query);
  return corpus.map(weigh).map((weights) => {
    const product = [...weights].reduce((sum, [term, weight]) => sum + weight * (wanted.get(term) ?? 0), 0);
    return product === 0 ? 0 : product / Math.hypot(...weights.values()) / Math.hypot(...wanted.values());
  });
}

test("the index finds exactly what brute force finds, the most similar first", () => {
  let groups = 0;
  const sizes = fc.constantFrom(3, 40, 300, 9000);
  const thresholds = fc.constantFrom(0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.9);
  const property = fc.property(fc.nat(), fc.nat(60), sizes, thresholds, (seed, stories, size, threshold) => {
    const random = seededRandom(seed);
    const corpus = Array.from({ length: stories }, () => randomCounts(random, size));
    // The query may hold terms that the corpus never saw.
    const query = randomCounts(random, size + 5);
    const frequencies = Uint32Array.from(
      { length: size },
      (_, term) => corpus.filter((counts) => counts.has(term)).length,
    );
    const vocabulary = { frequencies, inverseFrequencies: invertFrequencies(frequencies, stories) };
    const searcher = new Searcher(buildIndex(joinBags(corpus.map(toBag)), vocabulary), vocabulary);
    const expected = bruteForce(corpus, query).flatMap((similarity, story) =>
      similarity > 0 && similarity >= threshold ? { story, similarity: expect.closeTo(similarity, 10) } : [],
    );
    for (const wanted of [0, 1, 4]) {
      const matches = [];
      for (const group of searcher.search(vectorOf(toBag(query), vocabulary), threshold, wanted)) {
        const least = Math.min(...matches.map(({ similarity }) => similarity));
        for (const { similarity } of group) expect(similarity).toBeLessThan(least);
        matches.push(...group);
        groups++;
        // Another query in between must leave nothing behind.
        searcher.search(vectorOf(toBag(randomCounts(random, size)), vocabulary), 0.1).next();
      }
      expect(matches.sort((a, b) => a.story - b.story)).toEqual(expected);
    }
  });
  fc.assert(property, { numRuns: 200 });
  expect(groups).toBeGreaterThan(2000);
});
