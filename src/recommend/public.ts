import type { StoryCard } from "../core/story.ts";
import { compareText } from "../math/sorted.ts";
import { compareCards, type IndexedStory } from "./corpus/indexed-story.ts";
import { whyHidden } from "./eligibility.ts";
import type { Snapshot } from "./related.ts";

/** Every public story's card, indexed or not, in no order. */
export function publicCards(snapshot: Snapshot): StoryCard[] {
  return [...snapshot.catalog.cards.values()].filter((card) => !whyHidden(card, snapshot));
}

/** The indexed public stories in the order of their contents' hashes, so the first few are a fair, repeatable sample. */
export function publicStories(snapshot: Snapshot): IndexedStory[] {
  const stories = [...snapshot.catalog.stories.values()].filter(({ card }) => !whyHidden(card, snapshot));
  return stories.sort((first, second) => compareCards(first.card, second.card));
}

export function newestFirst(first: StoryCard, second: StoryCard): number {
  return compareText(second.published ?? "", first.published ?? "") || compareCards(first, second);
}
