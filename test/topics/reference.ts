// What the kernels in assembly/ compute, in plain TypeScript. The tests hold both to the same results.

import { type KernelHeap, rowAt } from "../../src/topics/lda/heap.ts";
import type { Kernels } from "../../src/topics/lda/kernels.ts";
import { ALPHA } from "../../src/topics/model.ts";
import { termSpecificity, termSpread } from "../../src/topics/unexpectedness.ts";

export function referenceKernels(heap: KernelHeap): Kernels {
  return new ReferenceKernels(heap);
}

class ReferenceKernels implements Kernels {
  readonly #heap: KernelHeap;

  constructor(heap: KernelHeap) {
    this.#heap = heap;
  }

  fitStory(story: number, beta: number, leaps: number, steps: number, sampleSize: number): void {
    const { shape, counts, weights, likelihoods } = this.#heap;
    const entries = this.#entriesOf(story);
    const length = sum(entries.map((entry) => counts[entry]));
    const samples = Math.max(1, Math.min(leaps, Math.floor(entries.length / sampleSize)));
    let mixture = this.#setMixture(story, new Array(shape.topics).fill(1), length);
    for (let leap = 0; leap < leaps; leap++) {
      const sample = entries.filter((_, at) => Math.floor(at / 4) % samples === leap % samples);
      // EM multiplies each share by a factor. A leap applies that factor twice.
      const leapt = this.#expectWords(story, sample, beta).map((words, topic) => words ** 2 / mixture[topic]);
      mixture = this.#setMixture(story, leapt, length);
    }
    for (let step = 0; step < steps; step++) this.#setMixture(story, this.#expectWords(story, entries, beta), length);

    likelihoods[story] = 0;
    for (const entry of entries) {
      const probability = sum(this.#belief(story, entry, beta));
      weights[entry] = counts[entry] / probability;
      likelihoods[story] += counts[entry] * Math.log(probability / (length + shape.topics * ALPHA));
    }
  }

  profileStory(story: number, beta: number, leaps: number, steps: number, sampleSize: number): void {
    const { terms, weights } = this.#heap;
    const entries = this.#entriesOf(story);
    this.fitStory(story, beta, leaps, steps, sampleSize);
    this.#row("words", story).set(this.#expectWords(story, entries, beta));
    const specificity = (affinity: number, topic: number) =>
      affinity * sum(entries.map((entry) => weights[entry] * this.#row("termWeights", terms[entry])[topic]));
    this.#row("specificities", story).set(this.#row("affinities", story).map(specificity));
  }

  spreadTerms(shard: number): void {
    const change = this.#row("shardChanges", shard).fill(0);
    for (const term of this.#termsOf(shard)) {
      const row = this.#row("termCounts", term);
      const total = sum(row) + row.length;
      row.set(row.map((count) => (this.#heap.frequencies[term] * (count + 1)) / total));
      addTo(change, row, 1);
    }
  }

  updateTerms(shard: number, stories: number, beta: number, pace: number): void {
    const change = this.#row("shardChanges", shard).fill(0);
    for (const [term, expected] of this.#expectCounts(shard, stories, beta)) {
      // The learning rate is the batch's share of the term's occurrences, times the pace.
      const [frequency, seen] = [this.#heap.frequencies[term], sum(expected)];
      const rate = Math.min(1, (pace * seen) / frequency);
      const row = this.#row("termCounts", term);
      const step = expected.map((count, topic) => (count * frequency) / seen - row[topic]);
      addTo(row, step, rate);
      addTo(change, step, rate);
    }
  }

  weighTerms(shard: number, beta: number): void {
    for (const term of this.#termsOf(shard)) {
      const smoothed = this.#row("termCounts", term).map((count) => count + beta);
      const total = sum(smoothed);
      const spread = termSpread(smoothed.map((count) => count / total));
      const weigh = (count: number, topic: number) => count * termSpecificity(count * this.#heap.scales[topic], spread);
      this.#row("termWeights", term).set(smoothed.map(weigh));
    }
  }

  /** p(z|d) p(w|z) for every topic, times the story's smoothed length. */
  #belief(story: number, entry: number, beta: number): Float32Array {
    const counts = this.#row("termCounts", this.#heap.terms[entry]);
    return this.#row("affinities", story).map((affinity, topic) => affinity * (counts[topic] + beta));
  }

  /** The E step for a story: how many words of these entries each topic explains. */
  #expectWords(story: number, entries: number[], beta: number): number[] {
    const words = new Array<number>(this.#heap.shape.topics).fill(0);
    for (const entry of entries) {
      const belief = this.#belief(story, entry, beta);
      addTo(words, belief, this.#heap.counts[entry] / sum(belief));
    }
    return words;
  }

  /** The E step for the terms of a shard: how many of their occurrences in the batch each topic explains. */
  #expectCounts(shard: number, stories: number, beta: number): Map<number, number[]> {
    const { shape, shardStarts, terms, weights } = this.#heap;
    const expected = new Map<number, number[]>();
    for (const story of range(0, stories)) {
      for (const entry of this.#entriesOf(story)) {
        if (terms[entry] < shardStarts[shard] || terms[entry] >= shardStarts[shard + 1]) continue;
        const counts = expected.get(terms[entry]) ?? new Array<number>(shape.topics).fill(0);
        addTo(counts, this.#belief(story, entry, beta), weights[entry]);
        expected.set(terms[entry], counts);
      }
    }
    return expected;
  }

  /** The M step for a story. Returns its smoothed words in each topic. */
  #setMixture(story: number, proportions: number[], length: number): number[] {
    const total = sum(proportions) || 1;
    const mixture = proportions.map((proportion) => (length * proportion) / total + ALPHA);
    this.#row("affinities", story).set(mixture.map((words, topic) => words * this.#heap.scales[topic]));
    return mixture;
  }

  #entriesOf(story: number): number[] {
    return range(this.#heap.offsets[story], this.#heap.offsets[story + 1]);
  }

  #termsOf(shard: number): number[] {
    return range(this.#heap.shardStarts[shard], this.#heap.shardStarts[shard + 1]);
  }

  #row(table: "termCounts" | "termWeights" | "shardChanges" | "affinities" | "words" | "specificities", index: number) {
    return rowAt(this.#heap, this.#heap[table], index);
  }
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, at) => from + at);
}

function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return total;
}

function addTo(target: number[] | Float32Array, values: ArrayLike<number>, factor: number): void {
  for (let at = 0; at < target.length; at++) target[at] += factor * values[at];
}
