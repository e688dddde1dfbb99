import { increment } from "../math/tally.ts";
import { areCopies } from "../similarity/copies.ts";
import { cosine } from "../similarity/vector.ts";
import type { IndexedStory } from "./corpus/indexed-story.ts";
import type { Policy } from "./policy.ts";

/** With the same headline, stories this similar are versions of one story however they were rewritten. */
const SAME_HEADLINE_SIMILARITY = 0.5;
/** Up to this length, every two stories of a list are compared. */
const SHORT_LIST = 200;
const MARKS = 16;

export function isSameStory(first: IndexedStory, second: IndexedStory): boolean {
  if (first.meta.contentHash === second.meta.contentHash || areCopies(first.sketch, second.sketch)) return true;
  const { title, urlKey } = first.meta;
  if (title === "" || title !== second.meta.title) return false;
  // A page and its teaser, which may be too short to have the same words or even to tell its language.
  if (urlKey !== null && urlKey === second.meta.urlKey) return true;
  return first.collection === second.collection && cosine(first.vector, second.vector) >= SAME_HEADLINE_SIMILARITY;
}

/** The first `limit` items that can stand in one list: no two copies of a story, and no source past its cap. */
export function shortlist<Item extends { story: IndexedStory }>(
  ranked: Iterable<Item>,
  limit: number,
  policy: Policy,
  onCapped?: () => void,
): Item[] {
  const list: Item[] = [];
  const fromSource = new Map<string, number>();
  // Copies share a headline or some sampled wording, so even a list of the whole corpus needs few comparisons.
  const byMark = new Map<string | number, IndexedStory[]>();
  for (const item of ranked) {
    const { story } = item;
    const { source, title, contentHash } = story.meta;
    if ((fromSource.get(source) ?? 0) >= (policy.on("cap-source", source)?.picks ?? limit)) {
      onCapped?.();
      continue;
    }
    const marks = [title || contentHash, ...new Set(story.sketch.subarray(0, MARKS))];
    const suspects =
      limit <= SHORT_LIST ? list.map((other) => other.story) : marks.flatMap((mark) => byMark.get(mark) ?? []);
    if (suspects.some((other) => isSameStory(other, story))) continue;
    if (list.push(item) === limit) break;
    increment(fromSource, source);
    for (const mark of marks) byMark.set(mark, [...(byMark.get(mark) ?? []).slice(-SHORT_LIST), story]);
  }
  return list;
}
