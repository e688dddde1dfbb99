import { readFileSync } from "node:fs";
import { packageFile } from "../core/package.ts";
import { BANDS, type TermIndex, WHOLE_BAND } from "./term-index.ts";

/** The SIMD kernels of assembly/search.ts. */
interface Kernels {
  addPostings(entries: number, weight: number): void;
  findMaxima(groups: number): void;
  findWithinReach(threshold: number, queryLength: number, bandUnit: number): number;
}

/** The kernels take so many numbers at a time, so tables are padded. */
const STEP = 8;
/** A query's length of 1 within a band, as a 16-bit number. */
const WHOLE_QUERY_BAND = 2 ** 14;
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
  readonly #queryBands: Int16Array;

  constructor(index: TermIndex) {
    const cells = STEP * (Math.ceil(index.scales.length / STEP) + 1);
    const tableBytes = 4 * cells;
    const [sums, scales, headLengths, results, gaps, counts, bandLengths] = [0, 1, 2, 3, 4, 5, 6].map(
      (table) => table * tableBytes,
    );
    const queryBands = bandLengths + BANDS * cells;
    const memory = new WebAssembly.Memory({ initial: Math.ceil((queryBands + 2 * BANDS) / PAGE_BYTES) });
    const { buffer } = memory;
    new Float32Array(buffer, scales).set(index.scales);
    new Float32Array(buffer, headLengths).set(index.headLengths);
    new Uint8Array(buffer, bandLengths).set(index.bandLengths);
    compiled ??= new WebAssembly.Module(readFileSync(packageFile("dist/search.wasm")));
    const search = { sums, scales, headLengths, results, gaps, counts, bandLengths, queryBands, tableBytes };
    this.#kernels = new WebAssembly.Instance(compiled, { env: { memory }, search }).exports as unknown as Kernels;
    this.#index = index;
    this.#sums = new Float32Array(buffer, sums, cells);
    this.#results = new Uint32Array(buffer, results, cells);
    this.#gaps = new Uint16Array(buffer, gaps, cells);
    this.#counts = new Uint8Array(buffer, counts, cells);
    this.#queryBands = new Int16Array(buffer, queryBands, BANDS);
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
    return this.withinReach(maxima.sort().at(-count) ?? 0);
  }

  /** In order, the stories that could pass the threshold if terms with these squared lengths in the bands were added. */
  withinReach(threshold: number, squares = new Float64Array(BANDS)): Uint32Array {
    this.#queryBands.set(squares.map((square) => Math.ceil(WHOLE_QUERY_BAND * Math.sqrt(square))));
    const length = Math.sqrt(squares.reduce((sum, square) => sum + square));
    const found = this.#kernels.findWithinReach(Math.max(0, threshold), length, 1 / (WHOLE_BAND * WHOLE_QUERY_BAND));
    return this.#results.slice(0, found);
  }
}
