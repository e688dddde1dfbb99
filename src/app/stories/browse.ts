import { checkRange } from "../../core/check.ts";
import type { Story, StoryMetadata } from "../../core/story.ts";
import { isFrom } from "../../recommend/eligibility.ts";
import { publicCorpus } from "../../recommend/public-corpus.ts";
import type { Snapshot } from "../../recommend/related.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { search } from "./search.ts";

export interface BrowseOptions {
  limit?: number;
  offset?: number;
  source?: string;
}

/** Every public story, newest first. */
export async function listStories(workspace: Workspace, options: BrowseOptions = {}): Promise<Story[]> {
  const [start, end] = pageOf(options);
  const snapshot = await workspace.snapshot();
  const metadata = publicMetadataFrom(snapshot, options.source);
  return metadata.slice(start, end).map((meta) => snapshot.catalog.describe(meta));
}

/** The public stories that have all the words, in any of their forms, and all quoted phrases. The best 20 by default. */
export async function searchStories(
  workspace: Workspace,
  words: string,
  options: BrowseOptions = {},
): Promise<Story[]> {
  const [start, end] = pageOf({ ...options, limit: options.limit ?? 20 });
  const snapshot = await workspace.snapshot({ indexed: true });
  const searched = publicMetadataFrom(snapshot, options.source);
  const { metadata } = await search(workspace.store.db, snapshot, searched, words, end);
  return metadata.slice(start, end).map((meta) => snapshot.catalog.describe(meta));
}

/** Newest first. */
export function publicMetadataFrom(snapshot: Snapshot, source?: string): StoryMetadata[] {
  return publicCorpus(snapshot).newest.filter((meta) => isFrom(meta, source));
}

export function pageOf({ limit = Number.MAX_SAFE_INTEGER, offset = 0 }: BrowseOptions): [start: number, end: number] {
  checkRange("list-length", limit, "limit");
  checkRange("offset", offset);
  return [offset, offset + limit];
}
