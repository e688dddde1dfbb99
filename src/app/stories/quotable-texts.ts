import type { StoryPick } from "../../core/story.ts";
import { type Catalog, rounded } from "../../recommend/corpus/catalog.ts";
import type { IndexedStory } from "../../recommend/corpus/indexed-story.ts";
import { QuotableText } from "../../recommend/quotable-text.ts";
import { readPhrases } from "../../store/phrases.ts";
import { readTexts } from "../../store/texts.ts";
import type { Workspace } from "../runtime/workspace.ts";

const NO_WORDS = { text: "", excerpt: null };

/** The stories in their own words, in the same order. */
export async function readStories({ store }: Workspace, stories: readonly IndexedStory[]): Promise<QuotableText[]> {
  const ids = stories.map(({ meta }) => meta.id);
  const [texts, phrases] = [await readTexts(store.db, ids), await readPhrases(store.db, ids)];
  return stories.map((story, at) => new QuotableText(story, texts.get(ids[at]) ?? NO_WORDS, phrases.get(ids[at])));
}

export function toPick<Reason>(
  catalog: Catalog,
  { story, excerpt }: QuotableText,
  { score, why, reason }: { score: number; why: string; reason: Reason },
): StoryPick<Reason> {
  return {
    ...catalog.describe(story.meta, story),
    excerpt,
    image: story.meta.image,
    score: rounded(score),
    why,
    reason,
  };
}
