import { type CategoryOptions, toCategoryFilter } from "../../core/categories.ts";
import { checkRange, toDays } from "../../core/check.ts";
import type { Story } from "../../core/story.ts";
import type { IndexedStory } from "../../recommend/corpus/indexed-story.ts";
import { whyIneligible } from "../../recommend/eligibility.ts";
import { publicCorpus } from "../../recommend/public-corpus.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { shortlist } from "../../recommend/shortlist.ts";
import { isRare, meetingFrequency } from "../../topics/rarity.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { collectionIn } from "./topics.ts";

export interface UnexpectedOptions extends CategoryOptions {
  /** 20 by default. */
  limit?: number;
  maxAge?: number | string;
  source?: string;
  /** Only the stories that share this language's topics. */
  language?: string;
  /** Put first the stories whose two largest topics rarely meet. A story can also score by having many topics. */
  rareFirst?: boolean;
}

/** The corpus ranked by topical unexpectedness. */
export async function listUnexpected(workspace: Workspace, options: UnexpectedOptions = {}): Promise<Story[]> {
  const snapshot = await workspace.trainedSnapshot();
  return mostUnexpected(snapshot, options).map((story) => snapshot.catalog.describe(story.meta));
}

export function mostUnexpected(snapshot: Snapshot, options: UnexpectedOptions): IndexedStory[] {
  const { limit = 20, maxAge, source, language, rareFirst } = options;
  checkRange("list-length", limit, "limit");
  const filter = {
    ...snapshot,
    source,
    ...toCategoryFilter(options),
    maxAgeDays: maxAge === undefined ? undefined : toDays(maxAge),
    asSurprise: true,
  };
  const ranked = publicCorpus(snapshot).mostUnexpected;
  const only = language === undefined ? undefined : collectionIn(snapshot.catalog, language);
  const mayShow = (story: IndexedStory) => (!only || story.collection === only) && !whyIneligible(story, filter);
  const leads = (story: IndexedStory) => !rareFirst || joinsRarePair(story);
  function* eligible() {
    for (const story of ranked) if (mayShow(story) && leads(story)) yield { story };
    if (rareFirst) for (const story of ranked) if (mayShow(story) && !leads(story)) yield { story };
  }
  return shortlist(eligible(), limit, snapshot.policy).map(({ story }) => story);
}

/** Whether its two largest topics rarely meet. */
export function joinsRarePair({ collection, profile }: IndexedStory): boolean {
  const { topics } = collection.model;
  const [first, second] = profile.main;
  return !!topics && !!second && isRare(meetingFrequency(topics.model, first.topic, second.topic));
}
