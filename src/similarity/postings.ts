import { type Bags, countBags } from "../core/bags.ts";

/** For each term, the stories that hold it and how often, in three bytes each. */
export interface Postings {
  /** Term `i` has the entries from `offsets[i]` to `offsets[i + 1]`. */
  offsets: Uint32Array;
  /** How far each story is past the one before. A longer gap is bridged by entries with a count of 0. */
  gaps: Uint16Array;
  counts: Uint8Array;
}

const LONGEST_GAP = 0xffff;

export function invert(bags: Bags, vocabularySize: number): Postings {
  const offsets = new Uint32Array(vocabularySize + 1);
  forEachEntry(bags, vocabularySize, (term) => offsets[term + 1]++);
  for (let term = 0; term < vocabularySize; term++) offsets[term + 1] += offsets[term];
  const next = offsets.slice();
  const gaps = new Uint16Array(offsets[vocabularySize]);
  const counts = new Uint8Array(gaps.length);
  forEachEntry(bags, vocabularySize, (term, gap, count) => {
    gaps[next[term]] = gap;
    counts[next[term]++] = count;
  });
  return { offsets, gaps, counts };
}

function forEachEntry(bags: Bags, vocabularySize: number, visit: (term: number, gap: number, count: number) => void) {
  const { offsets, terms, counts } = bags;
  const lastStory = new Uint32Array(vocabularySize);
  for (let story = 0; story < countBags(bags); story++) {
    for (let at = offsets[story]; at < offsets[story + 1]; at++) {
      let gap = story - lastStory[terms[at]];
      for (; gap > LONGEST_GAP; gap -= LONGEST_GAP) visit(terms[at], LONGEST_GAP, 0);
      visit(terms[at], gap, counts[at]);
      lastStory[terms[at]] = story;
    }
  }
}

export function storiesWith({ offsets, gaps, counts }: Postings, term: number): number[] {
  const stories: number[] = [];
  for (let at = offsets[term], story = 0; at < offsets[term + 1]; at++) {
    story += gaps[at];
    if (counts[at] > 0) stories.push(story);
  }
  return stories;
}
