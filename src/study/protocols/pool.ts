import { createHash } from "node:crypto";
import { compareText } from "../../math/sorted.ts";
import type { IndexedStory } from "../../recommend/corpus/indexed-story.ts";
import { Policy } from "../../recommend/policy.ts";
import type { Snapshot } from "../../recommend/related.ts";
import type { StudyItem } from "../study.ts";

/** A pin is the editors' choice, and would be credited to every ranker. */
export function withoutPins(snapshot: Snapshot): Snapshot {
  return { ...snapshot, policy: new Policy(snapshot.policy.rules.filter(({ kind }) => kind !== "pin")) };
}

/**
 * Merges the arms' lists for one page, each story once. An item's id is a hash of the seed, the page and the story,
 * and items stand in the order of their ids, so neither can tell who picked what.
 */
export function pool<Pick extends { story: IndexedStory }>(
  lists: Map<string, Pick[]>,
  seed: number,
  pageId: string,
): { item: StudyItem; pick: Pick }[] {
  const pooled = new Map<string, { item: StudyItem; pick: Pick }>();
  for (const [arm, picks] of lists) {
    for (const [at, pick] of picks.entries()) {
      const storyId = pick.story.meta.id;
      const entry = pooled.get(storyId) ?? { item: { id: itemId(seed, pageId, storyId), storyId, ranks: {} }, pick };
      entry.item.ranks[arm] = at + 1;
      pooled.set(storyId, entry);
    }
  }
  return [...pooled.values()].sort((first, second) => compareText(first.item.id, second.item.id));
}

/** It starts with a letter, so that no spreadsheet takes it for a number or a date. */
function itemId(...parts: (string | number)[]): string {
  return `i${createHash("sha256").update(parts.join(" ")).digest("hex").slice(0, 11)}`;
}
