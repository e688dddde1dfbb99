import { checkInteger } from "../core/check.ts";
import type { Story, StoryCard } from "../core/story.ts";
import { compareText } from "../math/sorted.ts";
import { compareCards } from "../recommend/corpus/indexed-story.ts";
import { publicCards } from "../recommend/public.ts";
import type { Snapshot } from "../recommend/related.ts";
import { searchCatalog } from "../recommend/search.ts";
import type { Workspace } from "./workspace.ts";

export interface BrowseOptions {
  limit?: number;
  offset?: number;
  source?: string;
}

/** Every public story, newest first. */
export function listStories(workspace: Workspace, options: BrowseOptions = {}): Promise<Story[]> {
  return browse(workspace, undefined, options);
}

/** The public stories that have all the words, in any of their forms, best first. 20 by default. */
export function searchStories(workspace: Workspace, words: string, options: BrowseOptions = {}): Promise<Story[]> {
  return browse(workspace, words, { ...options, limit: options.limit ?? 20 });
}

async function browse(workspace: Workspace, words: string | undefined, options: BrowseOptions): Promise<Story[]> {
  const { limit = Number.MAX_SAFE_INTEGER, offset = 0, source } = options;
  checkInteger("limit", limit, 1, Number.MAX_SAFE_INTEGER);
  checkInteger("offset", offset, 0, Number.MAX_SAFE_INTEGER);
  const snapshot = await workspace.snapshot({ indexed: words !== undefined });
  const page = matchingCards(snapshot, words, source).slice(offset, offset + limit);
  return page.map((card) => snapshot.catalog.describe(card));
}

/** The best matches first or, with no words, the newest. */
export function matchingCards(snapshot: Snapshot, words?: string, source?: string): StoryCard[] {
  const cards = words === undefined ? publicCards(snapshot).sort(newestFirst) : searchCatalog(snapshot, words);
  const wanted = source?.toLowerCase();
  return wanted === undefined ? cards : cards.filter((card) => card.source.toLowerCase() === wanted);
}

function newestFirst(first: StoryCard, second: StoryCard): number {
  return compareText(second.published ?? "", first.published ?? "") || compareCards(first, second);
}
