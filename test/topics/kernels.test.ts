import { expect, test } from "vitest";
import { seededRandom } from "../../src/math/random.ts";
import { cutBatches, knownTerms, loading, loadStory, openBatch } from "../../src/topics/lda/batches.ts";
import { openHeap, SHARDS } from "../../src/topics/lda/heap.ts";
import { simdKernels } from "../../src/topics/lda/kernels.ts";
import { cutShards, shapeFor } from "../../src/topics/lda/plan.ts";
import { plantedStories, TERMS_PER_TOPIC, toBags } from "./corpora.ts";
import { referenceKernels } from "./reference.ts";

const stories = [[], [3], ...plantedStories({ topics: 4, stories: 10, length: 150 })];
const corpus = {
  bags: toBags(stories),
  vocabulary: { from: 0, to: 4 * TERMS_PER_TOPIC },
  stories: [...stories.keys()],
};

function runEveryKernel(makeKernels, topics) {
  const heap = openHeap(shapeFor(corpus, topics, 1));
  const kernels = loading(makeKernels(heap), heap, corpus);
  const random = seededRandom(1);
  const eachShard = (run) => Array.from({ length: SHARDS }, (_, shard) => run(shard));
  for (let term = 0; term < corpus.vocabulary.to; term++) {
    heap.frequencies[term] = 20 + 100 * random();
    heap.termCounts.set(
      Array.from({ length: topics }, () => 50 * random() ** 4),
      term * heap.row,
    );
  }
  heap.scales.set(Array.from({ length: topics }, () => 1 / (3000 + 1000 * random())));
  cutShards(heap, new Uint32Array(corpus.vocabulary.to).fill(1));
  openBatch(heap, cutBatches(corpus, heap.shape, stories.length)[0]);
  eachShard((shard) => kernels.spreadTerms(shard));
  const spreadChanges = heap.shardChanges.slice();
  eachShard((shard) => kernels.weighTerms(shard, 0.01));
  for (const story of stories.keys()) kernels.profileStory(story, 0.01, 3, 2, 16);
  eachShard((shard) => kernels.updateTerms(shard, stories.length, 0.01, 3));
  return { ...heap, spreadChanges };
}

test.each([1, 4, 7, 21])("the SIMD kernels compute what the reference does for %i topics", (topics) => {
  const [simd, reference] = [simdKernels, referenceKernels].map((kernels) => runEveryKernel(kernels, topics));
  const tables = "spreadChanges termWeights affinities weights words specificities termCounts shardChanges";
  for (const table of tables.split(" ")) {
    const errors = reference[table].map((value, at) => Math.abs(value - simd[table][at]) / (Math.abs(value) + 1));
    expect(Math.max(...errors), table).toBeLessThan(1e-3);
  }
  for (const [story, { length }] of stories.entries()) {
    expect(Math.abs(simd.likelihoods[story] - reference.likelihoods[story])).toBeLessThanOrEqual(0.04 * length);
  }
});

test("batches end where the workspace is full, and lose no story", () => {
  const heap = openHeap({ ...shapeFor(corpus, 2, 1), entries: 140 });
  const lengths = [];
  for (const batch of cutBatches(corpus, heap.shape, 5)) {
    const size = openBatch(heap, batch);
    for (let story = 0; story < size; story++) {
      loadStory(heap, story, knownTerms(corpus, heap.members[story]));
      const counts = heap.counts.subarray(heap.offsets[story], heap.offsets[story + 1]);
      lengths.push(counts.reduce((sum, count) => sum + count, 0));
    }
  }
  expect(lengths).toEqual(stories.map((story) => story.length));
});
