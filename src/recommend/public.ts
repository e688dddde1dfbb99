import type { StoryMetadata } from "../core/story.ts";
import { compareStories, type IndexedStory } from "./corpus/indexed-story.ts";
import { whyHidden } from "./eligibility.ts";
import type { Snapshot } from "./related.ts";

/** Every public story's metadata, indexed or not, in no order. */
export function publicMetadata(snapshot: Snapshot): StoryMetadata[] {
  return [...snapshot.catalog.metadata.values()].filter((meta) => !whyHidden(meta, snapshot));
}

/** The indexed public stories in the order of their contents' hashes, so the first few are a fair, repeatable sample. */
export function publicStories(snapshot: Snapshot): IndexedStory[] {
  const stories = [...snapshot.catalog.stories.values()].filter(({ meta }) => !whyHidden(meta, snapshot));
  return stories.sort((first, second) => compareStories(first.meta, second.meta));
}
