// Finds stories' topics under a finished model. A corpus and a single story take the same kernels, and so agree exactly.
import type { Bag } from "../../core/bags.ts";
import { MixtureList, type Mixtures, toMixture } from "../mixtures.ts";
import { BETA, countsOfTerm, type TopicTerms } from "../model.ts";
import type { StoryTopic } from "../unexpectedness.ts";
import { type BagSubset, cutBatches, loadStory, openBatch } from "./batches.ts";
import { type KernelHeap, openHeap, padded, rowAt, SHARDS } from "./heap.ts";
import { type Kernels, simdKernels } from "./kernels.ts";
import { cutShards } from "./plan.ts";
import { type ThreadPoolOptions, withThreadPool } from "./thread-pool.ts";

/** `leaps`, `steps` and `sampleSize` of `profileStory`. */
const CLOSE_FIT = [8, 6, 128] as const;

export function inferMixtures(model: TopicTerms, corpus: BagSubset, options: ThreadPoolOptions): Promise<Mixtures> {
  return withThreadPool(corpus, model.topics, options, async (pool) => {
    const { heap } = pool;
    const terms = Array.from({ length: heap.shape.terms }, (_, term) => model.vocabulary.from + term);
    loadTerms(heap, model, terms);
    cutShards(heap, new Uint32Array(terms.length).fill(1));
    await pool.run("weighTerms", SHARDS, BETA);

    const mixtures = new MixtureList();
    let done = 0;
    for (const batch of cutBatches(corpus, heap.shape, heap.shape.stories)) {
      const size = openBatch(heap, batch);
      await pool.run("profileStory", size, BETA, ...CLOSE_FIT);
      for (let story = 0; story < size; story++) mixtures.add(readMixture(heap, story));
      done += size;
      options.onProgress?.({ step: "Profiling stories", done, total: corpus.stories.length });
    }
    return mixtures.pack();
  });
}

/** Loads only the story's own terms, numbered from 0, so that one story costs no more than its length. */
export function inferMixture(model: TopicTerms, bag: Bag): StoryTopic[] {
  const { from, to } = model.vocabulary;
  const known = (entry: number) => bag.terms[entry] >= from && bag.terms[entry] < to;
  const counts = bag.counts.filter((_, entry) => known(entry));
  const terms = bag.terms.filter((_, entry) => known(entry));
  const { heap, kernels } = oneStoryHeap(model.topics, terms.length);
  loadTerms(heap, model, terms);
  heap.shardStarts[1] = terms.length;
  kernels.weighTerms(0, BETA);

  heap.offsets[1] = padded(terms.length);
  loadStory(heap, 0, { terms: terms.map((_, entry) => entry), counts });
  kernels.profileStory(0, BETA, ...CLOSE_FIT);
  return readMixture(heap, 0);
}

let cached: { heap: KernelHeap; kernels: Kernels } | undefined;

/** A heap for one story. The last one is kept, since a WebAssembly memory is slow to make. */
function oneStoryHeap(topics: number, terms: number): { heap: KernelHeap; kernels: Kernels } {
  if (cached?.heap.shape.topics !== topics || cached.heap.shape.terms < terms) {
    const room = padded(2 * terms);
    const heap = openHeap({ topics, terms: room, stories: 1, entries: room, threads: 1 });
    cached = { heap, kernels: simdKernels(heap) };
  }
  return cached;
}

function loadTerms({ termCounts, scales, row }: KernelHeap, model: TopicTerms, terms: ArrayLike<number>): void {
  for (let at = 0; at < terms.length; at++) termCounts.set(countsOfTerm(model, terms[at]) ?? [], at * row);
  scales.set(model.totals.map((total) => 1 / total));
}

function readMixture(heap: KernelHeap, story: number): StoryTopic[] {
  return toMixture(rowAt(heap, heap.words, story), rowAt(heap, heap.specificities, story));
}
