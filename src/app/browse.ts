import { checkInteger } from "../core/check.ts";
import type { Story, StoryCard } from "../core/story.ts";
import { isFrom } from "../recommend/eligibility.ts";
import { newestFirst, publicCards } from "../recommend/public.ts";
import type { Snapshot } from "../recommend/related.ts";
import { search } from "./search.ts";
import type { Workspace } from "./workspace.ts";

export interface BrowseOptions {
  limit?: number;
  offset?: number;
  source?: string;
}

/** Every public story, newest first. */
export async function listStories(workspace: Workspace, options: BrowseOptions = {}): Promise<Story[]> {
  const [start, end] = pageOf(options);
  const snapshot = await workspace.snapshot();
  const cards = publicCardsFrom(snapshot, options.source).sort(newestFirst);
  return cards.slice(start, end).map((card) => snapshot.catalog.describe(card));
}

/** The public stories that have all the words, in any of their forms, and all quoted phrases. The best 20 by default. */
export async function searchStories(
  workspace: Workspace,
  words: string,
  options: BrowseOptions = {},
): Promise<Story[]> {
  const [start, end] = pageOf({ ...options, limit: options.limit ?? 20 });
  const snapshot = await workspace.snapshot({ indexed: true });
  const { cards } = await search(workspace.store.db, snapshot, publicCardsFrom(snapshot, options.source), words, end);
  return cards.slice(start, end).map((card) => snapshot.catalog.describe(card));
}

export function publicCardsFrom(snapshot: Snapshot, source?: string): StoryCard[] {
  return publicCards(snapshot).filter((card) => isFrom(card, source));
}

export function pageOf({ limit = Number.MAX_SAFE_INTEGER, offset = 0 }: BrowseOptions): [start: number, end: number] {
  checkInteger("limit", limit, 1, Number.MAX_SAFE_INTEGER);
  checkInteger("offset", offset, 0, Number.MAX_SAFE_INTEGER);
  return [offset, offset + limit];
}
