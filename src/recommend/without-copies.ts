import type { StoryMetadata } from "../core/story.ts";
import type { Catalog } from "./corpus/catalog.ts";
import { Policy } from "./policy.ts";
import { shortlist } from "./shortlist.ts";

/** The editors' caps on sources are for picks, not for what a reader asks to see. */
const NO_RULES = new Policy([]);

/** The same list with only the first of each story's copies. */
export function withoutCopies(catalog: Catalog, metadata: StoryMetadata[]): StoryMetadata[] {
  const indexed = metadata.flatMap(({ id }) => catalog.stories.get(id) ?? []).map((story) => ({ story }));
  const kept = new Set(shortlist(indexed, indexed.length, NO_RULES).map(({ story }) => story.meta.id));
  return metadata.filter(({ id }) => kept.has(id) || !catalog.stories.has(id));
}
