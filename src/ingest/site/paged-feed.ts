import type { Entry } from "../../core/record.ts";
import { asFailure, FetchError } from "../../net/failure.ts";
import { follow, type Link, shown } from "../../net/link.ts";
import { type ParsedFeed, readFeed } from "../formats/feed.ts";
import { broken } from "../raw-record.ts";
import { CircuitBreaker } from "./crawl.ts";
import type { Fetched } from "./fetched.ts";
import { type Archive, type CrawlSession, fetchText, MOST_PAGES, pastLimit } from "./session.ts";
import { completeTeaser, type StoryEntry, teasersOf } from "./teasers.ts";

/**
 * A feed and its pages of older items (RFC 5005, JSON Feed's `next_url`). For a whole site it also counts through a
 * WordPress feed's pages, and fetches the pages of teasers. However far it goes, a feed is never the whole archive.
 */
export async function* readPagedFeed(session: CrawlSession, first: Fetched, { isSite }: { isSite: boolean }): Archive {
  const isCounted = isSite && /<generator[^>]*>[^<]*wordpress/i.test(first.text);
  const breaker = new CircuitBreaker();
  const seen = new Set<string>();
  let [fetched, feed] = [first, readFeed(first.text, first.url, session.options)];
  const { source } = feed;
  for (let number = 2; ; number++) {
    const fresh = feed.entries.filter((entry) => !seen.has(markOf(entry)));
    if (fresh.length === 0) break;
    if (fetched.damage) yield { kind: "warning", message: fetched.damage };
    const teasers = new Set<Entry>(isSite ? teasersOf(feed) : []);
    session.options.onProgress?.({ step: "Fetching pages", done: number - 1, total: null });
    for (const entry of fresh) {
      seen.add(markOf(entry));
      const own = underSource(entry, source);
      if (own.kind === "story" && teasers.has(entry)) yield* completed(session, own, fetched, breaker);
      else yield own;
    }
    const next = feed.nextUrl ? follow(fetched, feed.nextUrl) : isCounted && countedPage(first, number);
    if (!next) break;
    if (new URL(next.url).hostname !== new URL(fetched.url).hostname) {
      yield {
        kind: "warning",
        message: `Older items are on another host. To take them too, import ${shown(next.url)}`,
      };
      break;
    }
    if (number > MOST_PAGES) throw pastLimit(MOST_PAGES, "pages of a feed");
    const older = await readOlder(session, next).catch(asFailure);
    if (older instanceof Error) {
      const isEnd = !feed.nextUrl && older instanceof FetchError && older.isMissing;
      if (!isEnd) yield broken(shown(next.url), "page that cannot be fetched", older.message);
      break;
    }
    [fetched, feed] = older;
  }
  return false;
}

export async function readOlder(session: CrawlSession, link: Link): Promise<[Fetched, ParsedFeed]> {
  const fetched = await fetchText(session, link);
  return [fetched, readFeed(fetched.text, fetched.url, session.options)];
}

async function* completed(
  session: CrawlSession,
  teaser: StoryEntry,
  feed: Link,
  breaker: CircuitBreaker,
): AsyncGenerator<Entry> {
  const url = teaser.record.url ?? feed.url;
  if (breaker.isOpen(url)) return yield teaser;
  const result = await completeTeaser(session, teaser, feed).catch(asFailure);
  breaker.note(url, result);
  if (result instanceof Error) yield { kind: "warning", message: `${result.message} The teaser is kept.` };
  yield result instanceof Error ? teaser : result;
}

export function countedPage(feed: Link, number: number): Link | null {
  const url = new URL(feed.url);
  url.searchParams.set("paged", String(number));
  return follow(feed, url.href);
}

/** An older page need not name its site, and belongs to the first page's all the same. */
function underSource(entry: Entry, source: string | null): Entry {
  if (entry.kind === "hidden") return { ...entry, identity: { ...entry.identity, source } };
  return entry.kind === "story" ? { ...entry, record: { ...entry.record, source } } : entry;
}

/** What shows that a page only repeats earlier ones. */
function markOf(entry: Entry): string {
  return JSON.stringify(
    entry.kind === "story" ? [entry.record.externalId, entry.record.url, entry.record.title] : entry,
  );
}
