import { chainHash } from "../math/hash.ts";
import type { Document } from "../text/document.ts";
import { NO_TERM, NUMBER } from "../text/lexicon.ts";

/** The lowest hashes of a story's runs of three content words, ascending: a sample of its wording that any copy shares. */
export type Sketch = Uint32Array;

export const SKETCH_SIZE = 64;
/** Pads the sketch of a story with fewer runs. */
const NOTHING = 0xffffffff;
/** The share of the shorter story's wording that the other must have. It allows for a changed word in every six. */
const COPIED_SHARE = 0.55;
/** Below this many sampled runs, a match may be one quotation or stock phrase. */
const FEWEST_SAMPLES = 8;

export function sketchOf({ words, bounds, lexicon }: Document): Sketch {
  // Copies often get headlines of their own, so one counts only where there is little else.
  const from = words.length - bounds[1] >= 12 ? bounds[1] : 0;
  const runs = new Uint32Array(words.length);
  let length = 0;
  let first = 0;
  let second = 0;
  for (let at = from; at < words.length; at++) {
    // Function words are the same in any two stories. Numbers are often all that tells two routine ones apart.
    if (lexicon.terms[words[at]] === NO_TERM && lexicon.shapes[words[at]] !== NUMBER) continue;
    const third = lexicon.keys[words[at]];
    runs[length++] = chainHash(chainHash(first, second), third);
    first = second;
    second = third;
  }
  return lowestDistinct(runs.subarray(0, length));
}

/** Hashes are uniform, so a cutoff can be guessed, and at first only the few below it are sorted. */
function lowestDistinct(hashes: Uint32Array, mark = (2 ** 32 * 1.5 * SKETCH_SIZE) / hashes.length): Sketch {
  const low: number[] = [];
  for (let at = 0; at < hashes.length; at++) if (hashes[at] < mark) low.push(hashes[at]);
  const sorted = new Uint32Array(low).sort();
  const sketch = new Uint32Array(SKETCH_SIZE).fill(NOTHING);
  let length = 0;
  for (let at = 0; at < sorted.length && length < SKETCH_SIZE; at++) {
    if (at === 0 || sorted[at] !== sorted[at - 1]) sketch[length++] = sorted[at];
  }
  return length < SKETCH_SIZE && low.length < hashes.length ? lowestDistinct(hashes, 2 ** 32) : sketch;
}

/** One of many sketches that lie end to end. */
export function sketchAt(sketches: Uint32Array, position: number): Sketch {
  return sketches.subarray(position * SKETCH_SIZE, (position + 1) * SKETCH_SIZE);
}

/** Whether one story is the other again: reprinted, lightly edited, cut short or added to. */
export function areCopies(first: Sketch, second: Sketch): boolean {
  // Below the lower of their last hashes, both sketches hold every run of their stories.
  const limit = Math.min(first[SKETCH_SIZE - 1], second[SKETCH_SIZE - 1], NOTHING - 1);
  const [inFirst, inSecond] = [countUpTo(first, limit), countUpTo(second, limit)];
  const shorter = Math.min(inFirst, inSecond);
  const needed = Math.max(1, COPIED_SHARE * (shorter < FEWEST_SAMPLES ? Math.max(inFirst, inSecond) : shorter));
  let [one, other, shared] = [0, 0, 0];
  // Nearly all pairs are unlike, which shows long before the end.
  while (shared < needed && shared + Math.min(inFirst - one, inSecond - other) >= needed) {
    const order = first[one] - second[other];
    if (order === 0) shared++;
    if (order <= 0) one++;
    if (order >= 0) other++;
  }
  return shared >= needed;
}

function countUpTo(sketch: Sketch, limit: number): number {
  let count = SKETCH_SIZE;
  while (count > 0 && sketch[count - 1] > limit) count--;
  return count;
}

/** Marks with 1 each story that copies an earlier one. Only stories that share one of their lowest hashes are compared. */
export function findCopies(sketches: readonly Sketch[]): Uint8Array {
  const holders = new Map<number, Sketch>();
  return Uint8Array.from(sketches, (sketch) => {
    const lowest = Array.from(sketch.subarray(0, 8), (hash) => hash | 0);
    const isCopy = lowest.some((hash) => {
      const holder = holders.get(hash);
      return holder !== undefined && areCopies(holder, sketch);
    });
    if (!isCopy) for (const hash of lowest) holders.set(hash, sketch);
    return Number(isCopy);
  });
}
