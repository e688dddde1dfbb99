import { readFileSync } from "node:fs";
import { packageFile } from "../../core/package.ts";
import { ALPHA } from "../model.ts";
import { type KernelHeap, scratchAddress } from "./heap.ts";

/**
 * The hot loops. A kernel's first argument is its task, a story of the batch or a shard of the vocabulary. It writes
 * only what belongs to that task, so tasks can run in any order on any thread.
 */
export interface Kernels {
  /**
   * Fits a story's topics to the model, and fills its `affinities`, `weights` and `likelihoods`. It starts from equal
   * shares, takes `leaps` double EM steps on samples of at least `sampleSize` entries, and then `steps` plain ones.
   */
  fitStory(story: number, beta: number, leaps: number, steps: number, sampleSize: number): void;
  /** Fits a story, then fills its `words` and `specificities`. */
  profileStory(story: number, beta: number, leaps: number, steps: number, sampleSize: number): void;
  /** Shares each term's frequency among the topics, in proportion to its `termCounts` plus one. Fills `shardChanges`. */
  spreadTerms(shard: number): void;
  /** Moves `termCounts` towards what the fitted stories of the batch expect, and fills `shardChanges`. */
  updateTerms(shard: number, stories: number, beta: number, pace: number): void;
  /** Fills `termWeights`. */
  weighTerms(shard: number, beta: number): void;
}

let compiled: WebAssembly.Module | undefined;

/** The SIMD kernels of assembly/, bound to a heap for one thread. */
export function simdKernels({ shape, memory, row, addresses }: KernelHeap, thread = 0): Kernels {
  compiled ??= new WebAssembly.Module(readFileSync(packageFile("dist/lda.wasm")));
  const scratch = scratchAddress(shape, thread);
  const heap = { ...addresses, scratch, topics: shape.topics, rowBytes: 4 * row, alpha: ALPHA };
  return new WebAssembly.Instance(compiled, { env: { memory }, heap }).exports as unknown as Kernels;
}
