import type { Entry, ReadOptions } from "../../core/record.ts";
import { urlKey } from "../../core/url.ts";
import { digest } from "../../identity/digest.ts";
import { addressKey } from "../../identity/record.ts";
import type { StoryHistory } from "../../identity/story.ts";
import type { ParsedFeed } from "../../ingest/formats/feed.ts";
import { excerptOf, noticeFor, type StoryEntry, teasersOf } from "../../ingest/site/teasers.ts";
import { MEMBERS_ONLY } from "../../ingest/visibility.ts";
import { type FeedPage, readFeedPages } from "../../store/feeds.ts";
import { findByKeys, readHistories } from "../../store/histories.ts";
import type { Database } from "../../store/tables.ts";
import type { Wanted } from "./full-text.ts";

const MOST_ATTEMPTS = 3;

/** What earlier polls and imports know of a feed's teasers: which pages are not public, and which are still wanted. */
export async function recallFullTexts(db: Database, source: string, feed: ParsedFeed, { includePaid }: ReadOptions) {
  const idOf = ({ record }: StoryEntry) => digest(source, record.externalId, urlKey(record.url ?? ""));
  const stories = feed.entries.filter((entry) => entry.kind === "story");
  const pages = await readFeedPages(db, stories.map(idOf));
  const teasers = new Set(teasersOf(feed));
  const replacements = new Map<Entry, Entry>();
  const wanted: Wanted[] = [];
  for (const story of stories) {
    const found = pages.get(idOf(story));
    const page = includePaid && found?.reason === MEMBERS_ONLY ? undefined : found;
    if (page?.reason) replacements.set(story, noticeFor(story, page.reason));
    else if (teasers.has(story) && (await wantsPage(db, story, page))) {
      wanted.push({ teaser: story, id: idOf(story), attempts: page?.outcome === "failed" ? page.attempts : 0 });
    }
  }
  return { replacements, wanted };
}

/** A page is fetched once, unless the story is stored in full, and again whenever its item is edited. */
async function wantsPage(db: Database, { record }: StoryEntry, page?: FeedPage): Promise<boolean> {
  if (page?.outcome === "failed") return page.attempts < MOST_ATTEMPTS;
  const ids = await findByKeys(db, [addressKey(urlKey(record.url ?? "") ?? "")]);
  const histories = [...(await readHistories(db, ids)).values()];
  if (!page) return !histories.some((history) => isFullText(history, record));
  const fetched = histories.flatMap(({ records }) =>
    records.flatMap(({ origin, fields }) => (origin === "page" && fields) || []),
  );
  const isEdited =
    fetched.length > 0 &&
    !fetched.some(({ title, excerpt }) => title === record.title && excerpt === excerptOf(record));
  return page.outcome === "full" && isEdited;
}

function isFullText({ records, textFrom }: StoryHistory, { title, text }: StoryEntry["record"]): boolean {
  return records.some(({ fields }) => fields?.title === title) && (textFrom?.fingerprint.length ?? 0) > 2 * text.length;
}
