import { bodyOf, headlineOf } from "../../core/story.ts";
import { areTwins } from "../../core/twins.ts";
import { groupBy } from "../../math/tally.ts";
import { readRules } from "../../store/rules.ts";
import { findStories, findWithdrawnStories, type StoryRow } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import { type ArrivedStory, filed } from "./arrival.ts";

/** Shorter texts, such as "Video", are shared by different stories. */
const SHORTEST_BODY = 80;

/** The stories that are withdrawn or blocked. */
export interface Barred {
  has(row: StoryRow): boolean;
  /** Whether a story is one of them under another id, link or headline. `own` is its row, if any. */
  why(story: ArrivedStory, own?: StoryRow): "withdrawn" | "blocked" | null;
}

export async function findBarred(db: Database): Promise<Barred> {
  const blocked = (await readRules(db)).flatMap((rule) => (rule.kind === "block" ? rule.story : []));
  const rows = [...(await findWithdrawnStories(db)), ...(await findStories(db, "id", blocked))];
  const byBody = groupBy(rows, bodyOf);
  const byHeadline = groupBy(rows, headlineOf);
  const ids = new Set(rows.map(({ id }) => id));
  function barOn(story: ArrivedStory, own?: StoryRow): StoryRow | undefined {
    const byText = () => byBody.get(bodyOf(story))?.find((row) => isSameStory(story, row));
    if (!own) return byText() ?? byHeadline.get(headlineOf(story))?.find((row) => isSamePage(story, row));
    const keepsText = bodyOf(own) === bodyOf(story);
    if (!ids.has(own.id)) return keepsText ? undefined : byText();
    // An edit stays hidden with its row. One that keeps nothing would erase what the barred story is known by.
    const keepsNothing = !keepsText && headlineOf(own) !== headlineOf(story) && story.urlKey === null;
    return own.withdrawal === "purged" || keepsNothing ? own : undefined;
  }
  return {
    has: ({ id }) => ids.has(id),
    why(story, own) {
      const row = barOn(story, own);
      if (!row) return null;
      return row.withdrawal ? "withdrawn" : "blocked";
    },
  };
}

/** Another source's copy of a wire story is that source's own affair. */
function isSameStory(story: ArrivedStory, row: StoryRow): boolean {
  if (story.record.text.length < SHORTEST_BODY && story.contentHash !== row.contentHash) return false;
  if (story.sourceMayChange || story.source === row.source) return true;
  return story.urlKey === null ? story.externalId === row.externalId : story.urlKey === row.urlKey;
}

/** With another text, the headline must come with the same link or, from a file of any name, the same id. */
function isSamePage(story: ArrivedStory, row: StoryRow): boolean {
  const hasItsId = story.sourceMayChange && story.externalId !== null && story.externalId === row.externalId;
  return story.record.title !== "" && (hasItsId || areTwins(filed(story), row));
}
