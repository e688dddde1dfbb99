import { readFileSync } from "node:fs";
import { packageFile } from "../core/package.ts";
import type { TermIndex } from "./term-index.ts";

/** The SIMD kernels of assembly/search.ts. */
interface Kernels {
  addPostings(entries: number, weight: number): void;
  findMaxima(groups: number): void;
  findWithinReach(threshold: number, ...skippedLengths: number[]): number;
}

/** The kernels take so many numbers at a time, so tables are padded. */
const STEP = 8;
const PAGE_BYTES = 65_536;

let compiled: WebAssembly.Module | undefined;

/** Every story's cosine with one query, as far as the query's terms have been added, in single precision. */
export class Scoreboard {
  readonly #index: TermIndex;
  readonly #kernels: Kernels;
  readonly #sums: Float32Array;
  /** What a kernel found. */
  readonly #results: Uint32Array;
  /** One term's postings. */
  readonly #gaps: Uint16Array;
  readonly #counts: Uint8Array;

  constructor(index: TermIndex) {
    const cells = STEP * (Math.ceil(index.scales.length / STEP) + 1);
    const tableBytes = 4 * cells;
    const [sums, scales, results, gaps, counts, bandLengths] = [0, 1, 2, 3, 4, 5].map((table) => table * tableBytes);
    const memory = new WebAssembly.Memory({
      initial: Math.ceil((bandLengths + index.bandLengths.length * tableBytes) / PAGE_BYTES),
    });
    const { buffer } = memory;
    new Float32Array(buffer, scales).set(index.scales);
    for (const [band, lengths] of index.bandLengths.entries())
      new Float32Array(buffer, bandLengths).set(lengths, band * cells);
    compiled ??= new WebAssembly.Module(readFileSync(packageFile("dist/search.wasm")));
    const search = { sums, scales, results, gaps, counts, bandLengths, tableBytes };
    this.#kernels = new WebAssembly.Instance(compiled, { env: { memory }, search }).exports as unknown as Kernels;
    this.#index = index;
    this.#sums = new Float32Array(buffer, sums, cells);
    this.#results = new Uint32Array(buffer, results, cells);
    this.#gaps = new Uint16Array(buffer, gaps, cells);
    this.#counts = new Uint8Array(buffer, counts, cells);
  }

  clear(): void {
    this.#sums.fill(0);
  }

  /** `weight` is what one occurrence of the term adds to a story's unscaled sum. */
  add(term: number, weight: number): void {
    const { offsets, gaps, counts } = this.#index.postings;
    const [start, end] = [offsets[term], offsets[term + 1]];
    const entries = end - start;
    this.#gaps.fill(0, entries, entries + STEP).set(gaps.subarray(start, end));
    this.#counts.fill(0, entries, entries + STEP).set(counts.subarray(start, end));
    this.#kernels.addPostings(entries, weight);
  }

  sumOf(story: number): number {
    return this.#sums[story];
  }

  /** About `count` stories that lead: those above the `count`th best of many groups' best. */
  leaders(count: number): Uint32Array {
    const groups = Math.min(4 * count, this.#sums.length);
    this.#kernels.findMaxima(groups);
    const maxima = new Float32Array(this.#results.buffer, this.#results.byteOffset, groups);
    return this.withinReach(maxima.sort().at(-count) ?? 0, [0, 0, 0, 0]);
  }

  /** In order, the stories that could pass the threshold if terms with these lengths in the bands were added. */
  withinReach(threshold: number, skippedLengths: number[]): Uint32Array {
    return this.#results.slice(0, this.#kernels.findWithinReach(Math.max(0, threshold), ...skippedLengths));
  }
}
