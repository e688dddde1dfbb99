import { concatenated } from "../../math/arrays.ts";
import type { Document } from "../document.ts";

/** The hashes that `collect` notes in each story, once for each story that has them. */
export function hashesByStory(
  documents: readonly Document[],
  collect: (document: Document, note: (hash: number) => void) => void,
): Uint32Array {
  const all: Uint32Array[] = [];
  for (const document of documents) {
    const hashes = new Set<number>();
    collect(document, (hash) => hashes.add(hash));
    if (hashes.size > 0) all.push(new Uint32Array(hashes));
  }
  return concatenated(all, Uint32Array);
}

/** How many stories hold each hash that at least `fewest` hold, in ascending order. Sorting spares a map of every hash. */
export function countStories(byShard: Uint32Array[], fewest: number): Map<number, number> {
  const all = concatenated(byShard, Uint32Array).sort();
  const stories = new Map<number, number>();
  for (let start = 0, end = 0; start < all.length; start = end) {
    while (all[end] === all[start]) end++;
    if (end - start >= fewest) stories.set(all[start], end - start);
  }
  return stories;
}
