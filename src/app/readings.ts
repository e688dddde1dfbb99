import type { StoryPick } from "../core/story.ts";
import { type Catalog, rounded } from "../recommend/corpus/catalog.ts";
import type { IndexedStory } from "../recommend/corpus/indexed-story.ts";
import { Reading } from "../recommend/reading.ts";
import { readPhrases } from "../store/phrases.ts";
import { readTexts } from "../store/texts.ts";
import type { Workspace } from "./workspace.ts";

const NO_WORDS = { text: "", excerpt: null };

/** The stories in their own words, in the same order. */
export async function readStories({ store }: Workspace, stories: readonly IndexedStory[]): Promise<Reading[]> {
  const ids = stories.map(({ card }) => card.id);
  const [texts, phrases] = [await readTexts(store.db, ids), await readPhrases(store.db, ids)];
  return stories.map((story, at) => new Reading(story, texts.get(ids[at]) ?? NO_WORDS, phrases.get(ids[at])));
}

export function toPick<Reason>(
  catalog: Catalog,
  { story, excerpt }: Reading,
  { score, why, reason }: { score: number; why: string; reason: Reason },
): StoryPick<Reason> {
  return {
    ...catalog.describe(story.card, story),
    excerpt,
    image: story.card.image,
    score: rounded(score),
    why,
    reason,
  };
}
