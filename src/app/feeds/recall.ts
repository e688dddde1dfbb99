import type { Entry, ReadOptions } from "../../core/record.ts";
import { urlKey } from "../../core/url.ts";
import type { Feed } from "../../ingest/formats/feed.ts";
import { noticeFor, type StoryEntry, teasersOf, withFullText } from "../../ingest/site/teasers.ts";
import { MEMBERS_ONLY } from "../../ingest/visibility.ts";
import { type FeedPage, readFeedPages } from "../../store/feeds.ts";
import { findStories } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import { readText } from "../../store/texts.ts";
import { digest } from "../import/arrival.ts";
import type { Wanted } from "./full-text.ts";

const MOST_ATTEMPTS = 3;

/** What earlier polls and imports know of a feed's teasers: what stands for some, and which still want their page. */
export async function recallFullTexts(db: Database, source: string, feed: Feed, { includePaid }: ReadOptions) {
  const idOf = ({ record }: StoryEntry) => digest(source, record.externalId, urlKey(record.url ?? ""));
  const stories = feed.entries.filter((entry) => entry.kind === "story");
  const pages = await readFeedPages(db, stories.map(idOf));
  const teasers = new Set(teasersOf(feed));
  const replacements = new Map<Entry, Entry>();
  const wanted: Wanted[] = [];
  for (const story of stories) {
    const found = pages.get(idOf(story));
    const page = includePaid && found?.reason === MEMBERS_ONLY ? undefined : found;
    if (!page && !teasers.has(story)) continue;
    const known = page?.reason ? noticeFor(story, page.reason) : await storedInFull(db, source, story, page);
    const attempts = page?.attempts ?? 0;
    if (known) replacements.set(story, known);
    else if (teasers.has(story) && (!page || page.outcome === "failed") && attempts < MOST_ATTEMPTS) {
      wanted.push({ teaser: story, id: idOf(story), attempts });
    }
  }
  return { replacements, wanted };
}

/** The teaser with the text that its page gave, or a skip if an export or an earlier id brought the story in full. */
async function storedInFull(db: Database, source: string, teaser: StoryEntry, page?: FeedPage): Promise<Entry | null> {
  const { at, record } = teaser;
  const wasFetched = page?.outcome === "full";
  const rows = (await findStories(db, "urlKey", [urlKey(record.url ?? "")])).filter((row) => row.source === source);
  const own = rows.find((row) => row.externalId === record.externalId);
  const row = own ?? rows.find(({ title }) => wasFetched || title === record.title);
  const stored = row && (await readText(db, row.id));
  if (!row || !stored || stored.text.length <= (wasFetched ? 1 : 2) * record.text.length) return null;
  if (!own) return { kind: "ignored", at, reason: "already stored in full" };
  // With no excerpt beside it, the stored text is the item's own, and the shorter one is an edit.
  if (!wasFetched && stored.excerpt === null) return null;
  return withFullText(teaser, { ...row, ...stored, paid: Boolean(row.paid) });
}
