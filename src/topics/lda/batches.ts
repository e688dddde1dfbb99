import type { Bag, Bags } from "../../core/bags.ts";
import type { TermRange } from "../model.ts";
import { type KernelHeap, padded, type Shape } from "./heap.ts";
import type { Kernels } from "./kernels.ts";

export interface BagSource {
  bags: Bags;
  vocabulary: TermRange;
}

/** Some of the stories, by their index in `bags`. */
export interface BagSubset extends BagSource {
  stories: number[];
}

/** Stories that are in the heap together: their indexes in the corpus, and the offset of each one's first entry. */
export interface StoryBatch {
  members: number[];
  offsets: number[];
}

/** Cuts the corpus into batches of `batchSize` stories, or as many as fit. */
export function cutBatches(corpus: BagSubset, { entries }: Shape, batchSize: number): StoryBatch[] {
  const batches: StoryBatch[] = [];
  for (const story of corpus.stories) {
    const length = padded(knownTerms(corpus, story).terms.length);
    const last = batches.at(-1);
    const end = (last?.offsets.at(-1) ?? 0) + length;
    if (last && last.members.length < batchSize && end <= entries) {
      last.members.push(story);
      last.offsets.push(end);
    } else batches.push({ members: [story], offsets: [0, length] });
  }
  return batches;
}

/** Writes a batch's offsets into the heap, and returns its number of stories. */
export function openBatch(heap: KernelHeap, { members, offsets }: StoryBatch): number {
  heap.members.set(members);
  heap.offsets.set(offsets);
  return members.length;
}

/** Wraps the kernels so that the thread that fits a story first copies it into the heap. */
export function loading(kernels: Kernels, heap: KernelHeap, source: BagSource): Kernels {
  function loaded(story: number): number {
    loadStory(heap, story, knownTerms(source, heap.members[story]), source.vocabulary.from);
    return story;
  }
  return {
    fitStory: (story, ...settings) => kernels.fitStory(loaded(story), ...settings),
    profileStory: (story, ...settings) => kernels.profileStory(loaded(story), ...settings),
    spreadTerms: (shard) => kernels.spreadTerms(shard),
    updateTerms: (shard, ...settings) => kernels.updateTerms(shard, ...settings),
    weighTerms: (shard, beta) => kernels.weighTerms(shard, beta),
  };
}

export function loadStory({ offsets, terms, counts }: KernelHeap, story: number, bag: Bag, from = 0): void {
  const start = offsets[story];
  const end = start + bag.terms.length;
  counts.set(bag.counts, start);
  terms.set(bag.terms, start);
  for (let at = start; at < end; at++) terms[at] -= from;
  for (let at = end; at < offsets[story + 1]; at++) {
    terms[at] = terms[end - 1];
    counts[at] = 0;
  }
}

/** The part of a story's bag that is in the vocabulary. */
export function knownTerms({ bags, vocabulary }: BagSource, story: number): Bag {
  const { offsets, terms, counts } = bags;
  let start = offsets[story];
  let end = offsets[story + 1];
  while (start < end && terms[start] < vocabulary.from) start++;
  while (start < end && terms[end - 1] >= vocabulary.to) end--;
  return { terms: terms.subarray(start, end), counts: counts.subarray(start, end) };
}
