import { BywayError } from "../../core/errors.ts";
import { layOut, pagesFor, wholeLines } from "../../math/layout.ts";

/** What decides the size of a heap. */
export interface Shape {
  topics: number;
  terms: number;
  /** The most stories, and the most entries, in one batch. */
  stories: number;
  entries: number;
  threads: number;
}

/** The vocabulary is cut into this many ranges, whatever the number of threads, so that sums keep their order. */
export const SHARDS = 16;

/** The kernels keep a row of zeros and their constants at the start of memory. */
const RESERVED_BYTES = 16_384;
const MAX_TOPICS = 2000;
const MAX_PAGES = 65_536;

/** Vectors hold four numbers, so rows of topics and lists of entries are padded to a multiple of four. */
export function padded(length: number): number {
  return Math.ceil(length / 4) * 4;
}

/** Each table's number of four-byte cells. */
function floatTables({ topics, terms, stories, entries }: Shape) {
  const row = padded(topics);
  return {
    /** By term: its expected count in each topic. */
    termCounts: terms * row,
    /** By term: its smoothed count in each topic, times its specificity there. */
    termWeights: terms * row,
    /** By term: its count in the whole training corpus. */
    frequencies: terms,
    /** By topic: one over its smoothed number of words. */
    scales: row,
    /** By shard: what the last update added to each topic. */
    shardChanges: SHARDS * row,
    /** By entry: its count, which is 0 for padding. */
    counts: entries,
    /** By entry: its count over its story's affinity with its term. */
    weights: entries,
    /** By story: its smoothed words in each topic, times the topic's scale. */
    affinities: stories * row,
    /** By story: the log probability of its words. */
    likelihoods: stories,
    /** By story: its expected words in each topic, and their summed specificity. */
    words: stories * row,
    specificities: stories * row,
  };
}

function integerTables({ terms, stories, entries }: Shape) {
  return {
    /** By shard: its first term. */
    shardStarts: SHARDS + 1,
    /** By story: its place in the corpus, and its first entry. */
    members: stories,
    offsets: stories + 1,
    /** By entry: its term, counted from the start of the vocabulary. */
    terms: entries,
    /** By term: the head of the linked list through which the kernels find its entries. */
    lastEntries: terms,
  };
}

type Floats = Record<keyof ReturnType<typeof floatTables>, Float32Array>;
type Integers = Record<keyof ReturnType<typeof integerTables>, Uint32Array>;

/**
 * The memory that all threads share: the model, and one batch of stories. The corpus stays outside and streams
 * through, so its size is not bound by WebAssembly's 4 GiB.
 */
export interface KernelHeap extends Floats, Integers {
  shape: Shape;
  memory: WebAssembly.Memory;
  /** The length of a row of topics. */
  row: number;
  /** Where each table starts, in bytes. */
  addresses: Record<string, number>;
}

function layOutTables(shape: Shape) {
  const tables = Object.entries({ ...floatTables(shape), ...integerTables(shape) });
  return layOut(Object.fromEntries(tables.map(([name, cells]) => [name, 4 * cells])), RESERVED_BYTES);
}

/** After the tables, each thread has two rows of its own and room for a 16-byte link to each entry. */
export function scratchAddress(shape: Shape, thread: number): number {
  return layOutTables(shape).end + thread * wholeLines(8 * padded(shape.topics) + 16 * shape.entries);
}

export function heapBytes(shape: Shape): number {
  return scratchAddress(shape, shape.threads);
}

/** A new heap, or another thread's view of an existing one. */
export function openHeap(shape: Shape, memory = allocate(shape)): KernelHeap {
  const { addresses } = layOutTables(shape);
  const views = (
    tables: Record<string, number>,
    View: new (buffer: ArrayBuffer, at: number, cells: number) => unknown,
  ) =>
    Object.fromEntries(
      Object.entries(tables).map(([name, cells]) => [name, new View(memory.buffer, addresses[name], cells)]),
    );
  return {
    ...(views(floatTables(shape), Float32Array) as Floats),
    ...(views(integerTables(shape), Uint32Array) as Integers),
    shape,
    memory,
    row: padded(shape.topics),
    addresses,
  };
}

function allocate(shape: Shape): WebAssembly.Memory {
  const pages = pagesFor(heapBytes(shape));
  if (shape.topics > MAX_TOPICS) {
    throw new BywayError("usage", `A model can have at most ${MAX_TOPICS} topics. Train with fewer.`);
  }
  if (pages > MAX_PAGES) {
    throw new BywayError(
      "usage",
      `A model of ${shape.topics} topics and ${shape.terms} words needs more than 4 GiB. Train with fewer topics.`,
    );
  }
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
}

/** One row of a table that has a row of topics for each term, story or shard, without its padding. */
export function rowAt({ row, shape }: KernelHeap, table: Float32Array, index: number): Float32Array {
  return table.subarray(index * row, index * row + shape.topics);
}
