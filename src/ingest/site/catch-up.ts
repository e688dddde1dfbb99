// A feed shows only its latest items. If more than that appeared between two polls, the rest must be sought elsewhere.

import type { BywayError } from "../../core/errors.ts";
import type { Entry } from "../../core/record.ts";
import { DAY_MS } from "../../core/time.ts";
import { urlKey } from "../../core/url.ts";
import { asFailure, FetchError } from "../../net/failure.ts";
import { follow } from "../../net/link.ts";
import type { ParsedFeed } from "../formats/feed.ts";
import { isStory } from "../raw-record.ts";
import { type Bookmark, isOld, markOf, reaches } from "./bookmark.ts";
import { advertised } from "./discover.ts";
import type { Fetched } from "./fetched.ts";
import { countedPage, readOlder } from "./paged-feed.ts";
import { type CrawlSession, fetchText } from "./session.ts";
import { WordPressApi } from "./wordpress.ts";

const MOST_PAGES = 50;
const MOST_POSTS = 5000;
/** What follows a WordPress site's address in that of its main feed. Any other feed has only some of the posts. */
const MAIN_FEED = /^(\/index\.php)?(\/feed(\/(rss2?|atom|rdf))?|\?feed=(rss2?|atom|rdf))$/;

export interface CaughtUp {
  /** The feed, with the missed items that were found. */
  feed: ParsedFeed;
  /** Whether more may be missing. */
  hasGap: boolean;
  /** Why a way to them failed. */
  failure?: BywayError;
}

/** Adds the items that have come and gone since the bookmark, from the feed's older pages or else the site's API. */
export async function catchUp(
  session: CrawlSession,
  fetched: Fetched,
  first: ParsedFeed,
  bookmark: Bookmark,
): Promise<CaughtUp> {
  if (reaches(first.entries, bookmark)) return { feed: first, hasGap: false };
  const feed = { ...first, entries: [...first.entries], teasers: new Set(first.teasers) };
  let failure: BywayError | undefined;
  for (const way of [viaPages, viaApi]) {
    const isWhole = await way(session, fetched, feed, bookmark).catch(asFailure);
    if (isWhole === true) return { feed, hasGap: false };
    if (isWhole instanceof FetchError && isWhole.isTemporary) failure = isWhole;
    if (isWhole instanceof FetchError && isWhole.isRateLimit) break;
  }
  return { feed, hasGap: true, failure };
}

/** Adds older pages to `feed` until they reach the bookmark or end. A feed that names none may have WordPress's. */
async function viaPages(session: CrawlSession, first: Fetched, feed: ParsedFeed, bookmark: Bookmark): Promise<boolean> {
  const seen = new Map(feed.entries.map((entry) => [markOf(entry), entry]));
  let [fetched, page] = [first, feed];
  for (let number = 2; number <= MOST_PAGES; number++) {
    if (feed.nextUrl && !page.nextUrl) return true;
    const next = page.nextUrl ? follow(fetched, page.nextUrl) : countedPage(first, number);
    if (!next || new URL(next.url).hostname !== new URL(first.url).hostname) return false;
    const older = await readOlder(session, next).catch(asFailure);
    // Counted pages end in "not found", or in an empty one.
    if (older instanceof FetchError && older.isMissing) return !feed.nextUrl && number > 2;
    if (older instanceof Error) throw older;
    [fetched, page] = older;
    const fresh = page.entries.filter((entry) => isStory(entry) && !seen.has(markOf(entry)));
    for (const entry of fresh) {
      seen.set(markOf(entry), entry);
      if (!isOld(entry, bookmark)) feed.entries.push(entry);
      if (page.teasers.has(entry)) feed.teasers.add(entry);
    }
    if (reaches([...seen.values()], bookmark)) return true;
    if (page.entries.some(({ kind }) => kind === "broken")) return false;
    if (fresh.length === 0) return page.entries.length === 0;
  }
  return false;
}

/** Adds the posts since the bookmark to `feed`, if that is the main feed of a WordPress site. */
async function viaApi(session: CrawlSession, fetched: Fetched, feed: ParsedFeed, bookmark: Bookmark): Promise<boolean> {
  const home = follow(fetched, feed.siteUrl ?? "/");
  const [homeKey, feedKey] = [home?.url ?? "", fetched.url].map((url) => urlKey(url) ?? "");
  if (!home || !feedKey.startsWith(homeKey) || !MAIN_FEED.test(feedKey.slice(homeKey.length))) return false;
  const apiOf = (page: Fetched) => advertised(page, "https://api.w.org/").at(0);
  const link = apiOf({ ...fetched, text: "" }) ?? apiOf(await fetchText(session, home));
  if (!link) return false;
  const since = bookmark.newest ?? bookmark.at;
  const url = new URL(link.url);
  // The site may read this time in its own zone.
  url.searchParams.set("after", new Date(Date.parse(since) - DAY_MS).toISOString().replace(/\.\d+Z$/, "Z"));
  const api = WordPressApi.at({ ...link, url: url.href });
  if (!api) return false;
  const inFeed = new Set(feed.entries.map(addressOf));
  for await (const entry of api.read(session)) {
    if (entry.kind === "broken" || entry.kind === "warning" || feed.entries.length > MOST_POSTS) return false;
    const isMissed = isStory(entry) && !inFeed.has(addressOf(entry)) && !isOld(entry, { ...bookmark, newest: since });
    if (isMissed) feed.entries.push(asFeedItem(entry));
  }
  return true;
}

function addressOf(entry: Entry): string | null {
  if (entry.kind === "hidden") return urlKey(entry.identity.url ?? "");
  return entry.kind === "story" ? urlKey(entry.record.url ?? "") : null;
}

/** It stands in for the item that the feed had, and goes by that item's GUID. */
function asFeedItem(entry: Entry): Entry {
  if (entry.kind !== "story") return entry;
  const { guid, externalId } = entry.record;
  return { ...entry, record: { ...entry.record, origin: "feed", externalId: guid ?? externalId } };
}
