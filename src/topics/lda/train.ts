// LDA by streaming EM on expected counts. Nothing is kept for a story between passes. See docs/topic-model.md.
import type { Bag } from "../../core/bags.ts";
import { seededRandom, shuffled } from "../../math/random.ts";
import { BETA, type TopicTerms } from "../model.ts";
import { type BagSubset, cutBatches, knownTerms, openBatch, type StoryBatch } from "./batches.ts";
import { type KernelHeap, rowAt, SHARDS } from "./heap.ts";
import { cutShards, updateCosts } from "./plan.ts";
import { chooseSeeds } from "./seeds.ts";
import { type ThreadPool, type ThreadPoolOptions, withThreadPool } from "./thread-pool.ts";

export interface LdaOptions extends ThreadPoolOptions {
  topics: number;
  seed: number;
}

/** How strongly a pass smooths the model, and how many times over it renews each term's counts. */
interface PassSettings {
  beta: number;
  pace: number;
}

/** A rough fit is enough while the model still moves: `leaps`, `steps` and `sampleSize` of `fitStory`. */
const QUICK_FIT = [4, 0, 64] as const;
const BATCHES_PER_PASS = 16;
const SMALLEST_BATCH = 32;
/** How many times more a word of a seed story counts in that story's topic than in any other, at the start. */
const SEED_WEIGHT = 30;
const [FEWEST_PASSES, MOST_PASSES] = [3, 50];

export function trainTopics(corpus: BagSubset, options: LdaOptions): Promise<TopicTerms> {
  const shuffledCorpus = { ...corpus, stories: shuffled(corpus.stories, seededRandom(options.seed)) };
  return withThreadPool(corpus, options.topics, options, async (pool) => {
    const trainer = new LdaTrainer(pool, shuffledCorpus);
    const { search, settle, tolerance } = schedule(corpus.stories.length);
    await trainer.seed();
    let previous = Number.NEGATIVE_INFINITY;
    for (let pass = 1; pass <= MOST_PASSES; pass++) {
      const likelihood = await trainer.pass(search);
      options.onProgress?.({ step: "Finding topics", done: pass, total: null });
      if (pass >= FEWEST_PASSES && likelihood - previous < tolerance) break;
      previous = likelihood;
    }
    await trainer.pass(settle);
    return readModel(pool.heap, corpus);
  });
}

/**
 * The early passes smooth heavily, so that words can still change topics, and learn as fast as the corpus's size
 * allows. One slow pass then settles the counts under the true prior. Small corpora can afford a finer tolerance.
 */
function schedule(stories: number): { search: PassSettings; settle: PassSettings; tolerance: number } {
  const pace = Math.min(16, Math.max(1.5, Math.sqrt(stories) / 16));
  return {
    search: { beta: 10 * BETA, pace },
    settle: { beta: BETA, pace: Math.min(2, pace / 1.5) },
    tolerance: 0.008 * Math.min(1, Math.max(0.05, stories / 5000)),
  };
}

class LdaTrainer {
  readonly #pool: ThreadPool;
  readonly #corpus: BagSubset;
  readonly #batchSize: number;
  readonly #batches: StoryBatch[];
  /** The number of words in each topic. */
  readonly #totals: Float64Array;

  constructor(pool: ThreadPool, corpus: BagSubset) {
    const { stories, topics } = pool.heap.shape;
    this.#pool = pool;
    this.#corpus = corpus;
    this.#batchSize = Math.min(stories, Math.max(SMALLEST_BATCH, Math.ceil(corpus.stories.length / BATCHES_PER_PASS)));
    this.#batches = cutBatches(corpus, pool.heap.shape, this.#batchSize);
    this.#totals = new Float64Array(topics);
  }

  async seed(): Promise<void> {
    const { heap } = this.#pool;
    const corpus = this.#corpus;
    const storyCounts = countTerms(heap, corpus);
    cutShards(heap, updateCosts(storyCounts, Math.ceil(corpus.stories.length / (this.#batchSize || 1))));
    for (const [topic, story] of chooseSeeds(corpus, storyCounts, heap.shape.topics).entries()) {
      const { terms, counts } = knownTerms(corpus, story);
      terms.forEach((term, at) => {
        heap.termCounts[(term - corpus.vocabulary.from) * heap.row + topic] = SEED_WEIGHT * counts[at];
      });
    }
    await this.#pool.run("spreadTerms", SHARDS);
    this.#addChanges();
  }

  /** Learns from every story once, and returns the mean log probability of a word. */
  async pass({ beta, pace }: PassSettings): Promise<number> {
    const { heap } = this.#pool;
    const smoothing = Math.max(1, heap.shape.terms) * beta;
    let likelihood = 0;
    for (const batch of this.#batches) {
      const size = openBatch(heap, batch);
      heap.scales.set(this.#totals.map((total) => 1 / (Math.max(0, total) + smoothing)));
      await this.#pool.run("fitStory", size, beta, ...QUICK_FIT);
      await this.#pool.run("updateTerms", SHARDS, size, beta, pace);
      this.#addChanges();
      for (let story = 0; story < size; story++) likelihood += heap.likelihoods[story];
    }
    return likelihood / this.#totals.reduce((sum, total) => sum + total, 1);
  }

  #addChanges(): void {
    const { shardChanges, row } = this.#pool.heap;
    for (let shard = 0; shard < SHARDS; shard++) {
      for (let topic = 0; topic < this.#totals.length; topic++)
        this.#totals[topic] += shardChanges[shard * row + topic];
    }
  }
}

/** Fills `frequencies`, and returns the number of stories that have each term. */
function countTerms({ shape, frequencies }: KernelHeap, corpus: BagSubset): Uint32Array {
  const [storyCounts, wordCounts] = [new Uint32Array(shape.terms), new Float64Array(shape.terms)];
  for (const story of corpus.stories) tally(knownTerms(corpus, story), corpus.vocabulary.from, storyCounts, wordCounts);
  frequencies.set(wordCounts);
  return storyCounts;
}

function tally({ terms, counts }: Bag, from: number, storyCounts: Uint32Array, wordCounts: Float64Array): void {
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at] - from;
    wordCounts[term] += counts[at];
    storyCounts[term]++;
  }
}

function readModel(heap: KernelHeap, { vocabulary }: BagSubset): TopicTerms {
  const { terms, topics } = heap.shape;
  const termCounts = new Float32Array(terms * topics);
  const totals = new Float64Array(topics).fill(Math.max(1, terms) * BETA);
  for (let term = 0; term < terms; term++) {
    const counts = rowAt(heap, heap.termCounts, term);
    termCounts.set(counts, term * topics);
    for (let topic = 0; topic < topics; topic++) totals[topic] += counts[topic];
  }
  return { topics, vocabulary, termCounts, totals: new Float32Array(totals) };
}
