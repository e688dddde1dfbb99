import type { Entry, StoryRecord } from "../../core/record.ts";
import { urlKey } from "../../core/url.ts";
import { tallyOf } from "../../math/tally.ts";
import { follow, type Link } from "../../net/link.ts";
import { breaksOff } from "../breaks-off.ts";
import type { ParsedFeed } from "../formats/feed.ts";
import { fetchArticle } from "./crawl.ts";
import type { CrawlSession } from "./session.ts";

/** In characters. A longer description is the story itself, unless it breaks off. */
const LONGEST_TEASER = 1500;

export type StoryEntry = Extract<Entry, { kind: "story" }>;

/** What a page adds to its teaser. */
type FullText = Pick<StoryRecord, "text" | "author" | "image" | "published" | "paid">;

/** The items that are only the start of a story, each with a page of its own. */
export function teasersOf({ entries, teasers }: ParsedFeed): StoryEntry[] {
  const stories = entries.filter((entry) => entry.kind === "story");
  const pages = tallyOf(stories.map(({ record }) => urlKey(record.url ?? "")));
  return stories.filter((story) => {
    const { text, url } = story.record;
    const isShort = teasers.has(story) && text.length <= LONGEST_TEASER;
    return url !== null && pages.get(urlKey(url)) === 1 && (isShort || breaksOff(text));
  });
}

/** The teaser with its page's text, or as it was if the page has no more, or a notice if the page is not public. */
export async function completeTeaser(session: CrawlSession, teaser: StoryEntry, feed: Link): Promise<Entry> {
  const link = follow(feed, teaser.record.url ?? "");
  if (!link) return teaser;
  // A private feed often relays public items, so it vouches only for its own host.
  const reach = new URL(link.url).hostname === new URL(feed.url).hostname ? link.reach : "public";
  const page = await fetchArticle(session, { ...link, reach });
  if (page.kind === "hidden") return noticeFor(teaser, page.reason);
  const hasMore = page.kind === "story" && page.record.text.length > teaser.record.text.length;
  return hasMore ? withFullText(teaser, page.record) : teaser;
}

export function noticeFor({ at, record: { source, externalId, url } }: StoryEntry, reason: string): Entry {
  return { kind: "hidden", at, reason, identity: { origin: "page", source, externalId, url } };
}

/** A teaser becomes the excerpt of its full text. */
export function excerptOf({ excerpt, text }: StoryRecord): string | null {
  return excerpt ?? (text.replace(/\s+/g, " ").slice(0, LONGEST_TEASER) || null);
}

function withFullText({ at, record }: StoryEntry, full: FullText): StoryEntry {
  const additions = {
    text: full.text,
    paid: full.paid,
    excerpt: excerptOf(record),
    author: record.author ?? full.author,
    image: record.image ?? full.image,
    published: record.published ?? full.published,
  };
  return { kind: "story", at, record: { ...record, ...additions, origin: "page" } };
}
