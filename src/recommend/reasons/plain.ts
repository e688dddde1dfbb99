import type { StoryMetadata } from "../../core/story.ts";
import type { Wording } from "../../wording/wording.ts";

const WORDS_A_MINUTE = 220;

/** What can be said of any story, in several ways so that a list need not repeat one. The most telling come first. */
export function* plainReasons(meta: StoryMetadata, section: string | undefined, wording: Wording): Generator<string> {
  const { published, wordCount } = meta;
  const date = published && published.length >= 7 ? new Date(published.slice(0, 10)) : undefined;
  if (section && date) yield wording.say("related.sectionAndMonth", { section, date });
  if (section) yield wording.say("related.section", { section });
  if (date) yield wording.say("related.month", { date });
  if (section) yield wording.say("related.sectionAgain", { section });
  // With a time of day, the date in UTC may not be the publisher's.
  if (date && published?.length === 10) yield wording.say("related.day", { date });
  yield wording.say("related.further");
  yield wording.say("related.related");
  yield wording.say("related.length", { minutes: Math.max(1, Math.round(wordCount / WORDS_A_MINUTE)) });
  yield wording.say("related.another");
  yield wording.say("related.suggestion");
}
