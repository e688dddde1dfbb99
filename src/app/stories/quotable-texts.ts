import { LRUCache } from "lru-cache";
import type { StoryPick } from "../../core/story.ts";
import { type Catalog, rounded } from "../../recommend/corpus/catalog.ts";
import type { IndexedStory } from "../../recommend/corpus/indexed-story.ts";
import { QuotableText } from "../../recommend/quotable-text.ts";
import { readTextsWithPhrases } from "../../store/phrases.ts";
import type { Workspace } from "../runtime/workspace.ts";

const NO_WORDS = { text: "", excerpt: null };

/** How many characters of stories are kept. A story is a pick in many lists, and slow to cut into words. */
const MOST_KEPT = 6_000_000;
/** A story's phrases and words take about as much room as this many characters. */
const OVERHEAD = 4000;
/** After this long a story is let go, so that a purged text or a replaced lexicon does not stay in memory. */
const KEPT_MS = 10 * 60_000;

/** An edit makes a new `IndexedStory`. */
const caches = new WeakMap<Catalog, LRUCache<IndexedStory, QuotableText>>();

/** The stories in their own words, in the same order. */
export async function readStories(
  { store }: Workspace,
  catalog: Catalog,
  stories: readonly IndexedStory[],
): Promise<QuotableText[]> {
  const kept =
    caches.get(catalog) ?? new LRUCache({ maxSize: MOST_KEPT, sizeCalculation, ttl: KEPT_MS, ttlAutopurge: true });
  caches.set(catalog, kept);
  const known = stories.map((story) => kept.get(story));
  const ids = stories.filter((_, at) => !known[at]).map(({ meta }) => meta.id);
  const texts = await readTextsWithPhrases(store.db, ids);
  return stories.map((story, at) => {
    if (known[at]) return known[at];
    const words = texts.get(story.meta.id);
    const quotable = new QuotableText(story, words ?? NO_WORDS, words?.phrases);
    // A story from an older Byway gets its phrases later, with no edit.
    if (words?.phrases) kept.set(story, quotable);
    return quotable;
  });
}

function sizeCalculation({ text }: QuotableText): number {
  return text.length + OVERHEAD;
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
