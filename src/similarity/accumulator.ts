import { readFileSync } from "node:fs";
import { countBags } from "../core/bags.ts";
import { packageFile } from "../core/package.ts";
import { layOut, pagesFor } from "../math/layout.ts";
import { BANDS, FREQUENT_TERMS, WHOLE_BAND } from "./frequent-terms.ts";
import type { Postings } from "./postings.ts";
import type { TermIndex } from "./term-index.ts";

/** The SIMD kernels of assembly/search.ts. */
interface Kernels {
  addPostings(entries: number, weight: number): void;
  findMaxima(groups: number): void;
  findWithinReach(threshold: number, queryLength: number): number;
  narrowByBands(found: number, threshold: number, bandUnit: number): number;
  rescore(found: number): void;
}

/** Some stories in order, and their cosines. Both hold until the accumulator is next used. */
export interface Rescored {
  stories: Uint32Array;
  cosines: Float32Array;
}

/** The kernels take this many numbers at a time, so tables are padded. */
const STEP = 8;
/** So many are added sooner than they can be copied for a kernel. */
const FEW_POSTINGS = 160;
/** A query's length of 1 within a band, as a 16-bit number. */
const WHOLE_QUERY_BAND = 2 ** 14;

let compiled: WebAssembly.Module | undefined;

/** Every story's cosine with one query, in single precision. A term of the query is either added or skipped. */
export class ScoreAccumulator {
  readonly #postings: Postings;
  readonly #kernels: Kernels;
  readonly #sums: Float32Array;
  readonly #skippedWeights: Float32Array;
  readonly #queryBands: Int16Array;
  /** One term's postings. */
  readonly #gaps: Uint16Array;
  readonly #counts: Uint8Array;
  /** What a kernel found. */
  readonly #stories: Uint32Array;
  readonly #cosines: Float32Array;

  constructor({ bags, postings, measures, frequentTerms }: TermIndex) {
    const cells = STEP * (Math.ceil(countBags(bags) / STEP) + 1);
    const { addresses: at, end } = layOut(tableSizes(cells, frequentTerms.entries.byteLength));
    const memory = new WebAssembly.Memory({ initial: pagesFor(end) });
    const { buffer } = memory;
    new Float32Array(buffer, at.scales).set(measures.length.map((length) => length && 1 / length));
    new Float32Array(buffer, at.frequentLengths).set(frequentTerms.lengths);
    new Uint8Array(buffer, at.bandLengths).set(frequentTerms.bandLengths);
    new Uint32Array(buffer, at.frequentOffsets).set(frequentTerms.offsets);
    new Uint16Array(buffer, at.frequentEntries).set(frequentTerms.entries);
    compiled ??= new WebAssembly.Module(readFileSync(packageFile("dist/search.wasm")));
    const search = { ...at, tableBytes: 4 * cells };
    this.#kernels = new WebAssembly.Instance(compiled, { env: { memory }, search }).exports as unknown as Kernels;
    this.#postings = postings;
    this.#sums = new Float32Array(buffer, at.sums, cells);
    this.#skippedWeights = new Float32Array(buffer, at.skippedWeights, FREQUENT_TERMS);
    this.#queryBands = new Int16Array(buffer, at.queryBands, BANDS);
    this.#gaps = new Uint16Array(buffer, at.gaps, cells);
    this.#counts = new Uint8Array(buffer, at.counts, cells);
    this.#stories = new Uint32Array(buffer, at.stories, cells);
    this.#cosines = new Float32Array(buffer, at.cosines, cells);
  }

  clear(): void {
    this.#sums.fill(0);
    this.#skippedWeights.fill(0);
  }

  /** `weight` is what one occurrence of the term adds to a story's unscaled sum. */
  add(term: number, weight: number): void {
    const { offsets, gaps, counts } = this.#postings;
    const [start, end] = [offsets[term], offsets[term + 1]];
    const entries = end - start;
    if (entries <= FEW_POSTINGS) {
      for (let at = start, story = 0; at < end; at++) {
        story += gaps[at];
        this.#sums[story] += counts[at] * weight;
      }
    } else {
      this.#gaps.fill(0, entries, entries + STEP).set(gaps.subarray(start, end));
      this.#counts.fill(0, entries, entries + STEP).set(counts.subarray(start, end));
      this.#kernels.addPostings(entries, weight);
    }
    if (term < FREQUENT_TERMS) this.#skippedWeights[term] = 0;
  }

  /** Until it is added, a frequent term counts only for the stories that are rescored. */
  skip(term: number, weight: number): void {
    this.#skippedWeights[term] = weight;
  }

  /**
   * About `count` stories that lead by the added terms. Stories are split into `count` groups, and those are taken that
   * beat the best score of a third of the groups.
   */
  leaders(count: number): Rescored {
    const groups = Math.min(STEP * Math.ceil(count / STEP), this.#sums.length);
    this.#kernels.findMaxima(groups);
    const least = this.#cosines.subarray(0, groups).sort()[Math.floor(groups / 3)];
    return this.#rescore(this.#kernels.findWithinReach(least, 0));
  }

  /** The stories that could pass the threshold, where the skipped terms have these squared lengths in the bands. */
  withinReach(threshold: number, squares: Float64Array): Rescored {
    this.#queryBands.set(squares.map((square) => Math.ceil(WHOLE_QUERY_BAND * Math.sqrt(square))));
    const least = Math.max(0, threshold);
    // The bound over all frequent terms is cheap, and rules out most stories.
    const found = this.#kernels.findWithinReach(least, Math.sqrt(squares.reduce((sum, square) => sum + square)));
    return this.#rescore(this.#kernels.narrowByBands(found, least, 1 / (WHOLE_BAND * WHOLE_QUERY_BAND)));
  }

  #rescore(found: number): Rescored {
    this.#kernels.rescore(found);
    return { stories: this.#stories.subarray(0, found), cosines: this.#cosines.subarray(0, found) };
  }
}

/** In bytes. `cells` is the padded number of stories. */
function tableSizes(cells: number, frequentEntries: number) {
  return {
    sums: 4 * cells,
    /** By story: one over the length of its tf-idf vector. */
    scales: 4 * cells,
    frequentLengths: 4 * cells,
    bandLengths: BANDS * cells,
    frequentOffsets: 4 * cells,
    frequentEntries,
    skippedWeights: 4 * FREQUENT_TERMS,
    queryBands: 2 * BANDS,
    gaps: 2 * cells,
    counts: cells,
    stories: 4 * cells,
    /** Also the kernels' room to work in, as for the groups' maxima. */
    cosines: 4 * cells,
  };
}
