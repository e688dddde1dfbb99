import type { StoryCard } from "../core/story.ts";
import type { Catalog } from "./corpus/catalog.ts";
import { Policy } from "./policy.ts";
import { shortlist } from "./shortlist.ts";

/** The editors' caps on sources are for picks, not for what a reader asks to see. */
const NO_RULES = new Policy([]);

/** The same list with only the first of each story's copies. */
export function withoutCopies(catalog: Catalog, cards: StoryCard[]): StoryCard[] {
  const indexed = cards.flatMap(({ id }) => catalog.stories.get(id) ?? []).map((story) => ({ story }));
  const kept = new Set(shortlist(indexed, indexed.length, NO_RULES).map(({ story }) => story.card.id));
  return cards.filter(({ id }) => kept.has(id) || !catalog.stories.has(id));
}
