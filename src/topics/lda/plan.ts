// How a corpus is cut into batches, shards and threads.
import type { BagSubset } from "./batches.ts";
import { type KernelHeap, padded, SHARDS, type Shape } from "./heap.ts";

const BATCH_STORIES = 1024;
const BATCH_ENTRIES = 2 ** 19;

/** Entries times topics. Less work than this is over before another thread has started. */
const WORK_PER_THREAD = 20_000_000;

/** Updating a term's row takes about as long as this many of its entries. */
const ROW_COST = 4;

export function shapeFor({ bags, vocabulary, stories }: BagSubset, topics: number, threads: number): Shape {
  let [entries, longest] = [0, 0];
  for (const story of stories) {
    const length = padded(bags.offsets[story + 1] - bags.offsets[story]);
    entries += length;
    longest = Math.max(longest, length);
  }
  const shape = largestShape({ topics, terms: vocabulary.to - vocabulary.from, stories: stories.length, entries });
  return {
    ...shape,
    entries: Math.max(shape.entries, longest),
    threads: Math.max(1, Math.min(shape.threads, threads)),
  };
}

/** The heap for a corpus of the given size, with as many threads as it can keep busy. */
export function largestShape({ topics, terms, stories, entries }: Omit<Shape, "threads">): Shape {
  return {
    topics,
    terms: Math.max(0, terms),
    stories: Math.min(stories, BATCH_STORIES),
    entries: Math.min(entries, BATCH_ENTRIES),
    threads: Math.min(SHARDS, 1 + Math.floor((entries * topics) / WORK_PER_THREAD)),
  };
}

/** What a pass of `batches` batches spends on each term, from the number of stories that have it. */
export function updateCosts(storyCounts: Uint32Array, batches: number): Uint32Array {
  return storyCounts.map((stories) => stories + ROW_COST * Math.min(stories, batches));
}

/** Cuts the vocabulary into shards of equal cost. */
export function cutShards({ shardStarts }: KernelHeap, costs: Uint32Array): void {
  const total = costs.reduce((sum, cost) => sum + cost, 0);
  let [term, spent] = [0, 0];
  for (let shard = 1; shard < SHARDS; shard++) {
    while (spent < (total * shard) / SHARDS) spent += costs[term++];
    shardStarts[shard] = term;
  }
  shardStarts[SHARDS] = costs.length;
}
