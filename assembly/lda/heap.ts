// The addresses of the tables that src/topics/lda/heap.ts lays out and describes.
export declare const termCounts: usize;
export declare const termWeights: usize;
export declare const frequencies: usize;
export declare const scales: usize;
export declare const shardStarts: usize;
export declare const shardChanges: usize;
export declare const offsets: usize;
export declare const terms: usize;
export declare const counts: usize;
export declare const weights: usize;
export declare const affinities: usize;
export declare const likelihoods: usize;
export declare const words: usize;
export declare const specificities: usize;
export declare const lastEntries: usize;

/** This thread's own memory: two rows, and then room for a link to each entry. */
export declare const scratch: usize;

export declare const topics: i32;
/** The size of a row of topics, padded to whole vectors. */
export declare const rowBytes: usize;
export declare const alpha: f32;

export function intAt(table: usize, index: u32): u32 {
  return load<u32>(table + (index << 2));
}

export function floatAt(table: usize, index: u32): f32 {
  return load<f32>(table + (index << 2));
}

export function rowAt(table: usize, index: u32): usize {
  return table + <usize>index * rowBytes;
}
