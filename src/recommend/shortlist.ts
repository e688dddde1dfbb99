import { increment } from "../math/tally.ts";
import { areCopies } from "../similarity/copies.ts";
import { cosine } from "../similarity/vector.ts";
import type { IndexedStory } from "./corpus/indexed-story.ts";
import type { Policy } from "./policy.ts";
import type { OnRefusal } from "./query.ts";

/** With the same headline, stories this similar are versions of one story however they were rewritten. */
const SAME_HEADLINE_SIMILARITY = 0.5;
/** Up to this length, every two stories of a list are compared. */
const SHORT_LIST = 200;
/** In a longer list, only stories that share a headline or one of this many hashes of their sketches. */
const SKETCH_KEYS = 16;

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
  onRefusal?: OnRefusal,
): Item[] {
  const list: Item[] = [];
  const fromSource = new Map<string, number>();
  const byKey = new Map<string | number, IndexedStory[]>();
  for (const item of ranked) {
    const { story } = item;
    const { source, title, contentHash } = story.meta;
    const cap = policy.on("cap-source", source)?.picks ?? limit;
    if ((fromSource.get(source) ?? 0) >= cap) {
      onRefusal?.(story, { why: `is from a source that is capped at ${cap} in a list`, byRule: true });
      continue;
    }
    const keys = [title || contentHash, ...new Set(story.sketch.subarray(0, SKETCH_KEYS))];
    const suspects =
      limit <= SHORT_LIST ? list.map((other) => other.story) : keys.flatMap((key) => byKey.get(key) ?? []);
    const original = suspects.find((other) => isSameStory(other, story));
    if (original) {
      onRefusal?.(story, { why: `is a copy of pick ${list.findIndex((pick) => pick.story === original) + 1}` });
      continue;
    }
    if (list.push(item) === limit) break;
    increment(fromSource, source);
    for (const key of keys) byKey.set(key, [...(byKey.get(key) ?? []).slice(-SHORT_LIST), story]);
  }
  return list;
}
