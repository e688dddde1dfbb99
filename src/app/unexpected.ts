import { checkInteger, toDays } from "../core/check.ts";
import type { Story } from "../core/story.ts";
import { compareCards, type IndexedStory } from "../recommend/corpus/indexed-story.ts";
import { whyIneligible } from "../recommend/eligibility.ts";
import type { Snapshot } from "../recommend/related.ts";
import { shortlist } from "../recommend/shortlist.ts";
import { remembered } from "./remember.ts";
import type { Workspace } from "./workspace.ts";

export interface UnexpectedOptions {
  /** 20 by default. */
  limit?: number;
  maxAge?: number | string;
  source?: string;
}

/** The corpus ranked by topical unexpectedness. */
export async function listUnexpected(workspace: Workspace, options: UnexpectedOptions = {}): Promise<Story[]> {
  const snapshot = await workspace.trainedSnapshot();
  return mostUnexpected(snapshot, options).map((story) => snapshot.catalog.describe(story.card));
}

export function mostUnexpected(snapshot: Snapshot, { limit = 20, maxAge, source }: UnexpectedOptions): IndexedStory[] {
  checkInteger("limit", limit, 1, Number.MAX_SAFE_INTEGER);
  const filter = {
    ...snapshot,
    source,
    maxAgeDays: maxAge === undefined ? undefined : toDays(maxAge),
    asSurprise: true,
  };
  const ranked = remembered(snapshot, ["by unexpectedness"], () => byUnexpectedness(snapshot));
  function* eligible() {
    for (const story of ranked) if (!whyIneligible(story, filter)) yield { story };
  }
  return shortlist(eligible(), limit, snapshot.policy).map(({ story }) => story);
}

function byUnexpectedness({ catalog }: Snapshot): IndexedStory[] {
  return [...catalog.stories.values()]
    .map((story) => ({ story, score: story.unexpectedness }))
    .sort((first, second) => second.score - first.score || compareCards(first.story.card, second.story.card))
    .map(({ story }) => story);
}
