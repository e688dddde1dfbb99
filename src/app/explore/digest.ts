// "Unexpected this week": the most unexpected stories, worded for readers.
import { toDays } from "../../core/check.ts";
import type { Snapshot } from "../../recommend/related.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { wordingOfList } from "../wording/choose.ts";
import type { StorySummary } from "./pages.ts";
import type { UnexpectedOptions } from "./unexpected.ts";
import { unexpectedStories } from "./unexpected-stories.ts";

const WEEK_DAYS = 7;

/** `maxAge` is a week by default, and `limit` is 5. */
export interface DigestOptions extends UnexpectedOptions {
  /** The language of the heading and of `why`. By default the stories' own. */
  locale?: string;
}

export interface Digest {
  heading: string;
  locale: string;
  /** `why` names the two subjects that a story joins, and is empty if the story has no good words for them. */
  items: (StorySummary & { why: string; locale: string })[];
}

export async function digestOf(workspace: Workspace, options: DigestOptions = {}): Promise<Digest> {
  const { maxAge = WEEK_DAYS, limit = 5, locale } = options;
  const stories = await unexpectedStories(workspace, { ...options, maxAge, limit });
  const snapshot = await workspace.snapshot();
  const wording = wordingOfList(snapshot, locale, stories);
  return {
    heading: wording.say(toDays(maxAge) === WEEK_DAYS ? "heading.week" : "feed.unexpected"),
    locale: wording.locale,
    items: stories.map(({ topics, joinsRarePair, marks, subjects, ...story }) => ({
      ...story,
      ...whyUnexpected(snapshot, locale, { ...story, subjects }),
    })),
  };
}

export function whyUnexpected(
  snapshot: Snapshot,
  locale: string | undefined,
  story: { language: string | null; subjects: string[] },
): { why: string; locale: string } {
  const wording = wordingOfList(snapshot, locale, [story]);
  const why = story.subjects.length > 0 ? wording.say("feed.subjects", { subjects: wording.list(story.subjects) }) : "";
  return { why, locale: wording.locale };
}
