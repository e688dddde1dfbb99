/** One story's terms, in ascending order, and how often each occurs (at most 255). */
export interface Bag {
  terms: Uint32Array;
  counts: Uint8Array;
}

/** Many bags end to end: bag `i` runs from `offsets[i]` to `offsets[i + 1]`. */
export interface Bags extends Bag {
  offsets: Uint32Array;
}

export function countBags(bags: Bags): number {
  return bags.offsets.length - 1;
}

export function bagAt({ offsets, terms, counts }: Bags, index: number): Bag {
  const start = offsets[index];
  const end = offsets[index + 1];
  return { terms: terms.subarray(start, end), counts: counts.subarray(start, end) };
}

/** Single bags, or runs of them, end to end in memory that passes between threads without a copy. */
export function joinBags(parts: readonly (Bag | Bags)[]): Bags {
  const entries = parts.reduce((sum, part) => sum + part.terms.length, 0);
  const terms = new Uint32Array(new SharedArrayBuffer(4 * entries));
  const counts = new Uint8Array(new SharedArrayBuffer(entries));
  const offsets = [0];
  for (const part of parts) {
    const start = offsets[offsets.length - 1];
    terms.set(part.terms, start);
    counts.set(part.counts, start);
    for (const end of "offsets" in part ? part.offsets.subarray(1) : [part.terms.length]) offsets.push(start + end);
  }
  return { offsets: new Uint32Array(offsets), terms, counts };
}
