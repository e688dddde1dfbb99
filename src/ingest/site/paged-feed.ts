import type { Entry } from "../../core/record.ts";
import { asFailure, FetchError } from "../../net/failure.ts";
import { follow, type Link, shown } from "../../net/link.ts";
import { broken } from "../draft.ts";
import { type Feed, readFeed } from "../formats/feed.ts";
import { Patience } from "./crawl.ts";
import type { Fetched } from "./fetched.ts";
import { completeTeaser, type StoryEntry, teasersOf } from "./teasers.ts";
import { type Archive, fetchText, MOST_PAGES, pastLimit, type Visit } from "./visit.ts";

/**
 * A feed and its pages of older items (RFC 5005, JSON Feed's `next_url`). For a whole site it also counts through a
 * WordPress feed's pages, and fetches the pages of teasers. However far it goes, a feed is never the whole archive.
 */
export async function* readPagedFeed(visit: Visit, first: Fetched, { isSite }: { isSite: boolean }): Archive {
  const isCounted = isSite && /<generator[^>]*>[^<]*wordpress/i.test(first.text);
  const patience = new Patience();
  const seen = new Set<string>();
  let [fetched, feed] = [first, readFeed(first.text, first.url, visit.options)];
  const { source } = feed;
  for (let number = 2; ; number++) {
    const fresh = feed.entries.filter((entry) => !seen.has(markOf(entry)));
    if (fresh.length === 0) break;
    if (fetched.damage) yield { kind: "warning", message: fetched.damage };
    const teasers = new Set<Entry>(isSite ? teasersOf(feed) : []);
    visit.options.onProgress?.({ step: "Fetching pages", done: number - 1, total: null });
    for (const entry of fresh) {
      seen.add(markOf(entry));
      const own = underSource(entry, source);
      if (own.kind === "story" && teasers.has(entry)) yield* completed(visit, own, fetched, patience);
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
    const older = await readOlder(visit, next).catch(asFailure);
    if (older instanceof Error) {
      const isEnd = !feed.nextUrl && older instanceof FetchError && older.isMissing;
      if (!isEnd) yield broken(shown(next.url), "page that cannot be fetched", older.message);
      break;
    }
    [fetched, feed] = older;
  }
  return false;
}

export async function readOlder(visit: Visit, link: Link): Promise<[Fetched, Feed]> {
  const fetched = await fetchText(visit, link);
  return [fetched, readFeed(fetched.text, fetched.url, visit.options)];
}

async function* completed(visit: Visit, teaser: StoryEntry, feed: Link, patience: Patience): AsyncGenerator<Entry> {
  const url = teaser.record.url ?? feed.url;
  if (patience.isSpent(url)) return yield teaser;
  const result = await completeTeaser(visit, teaser, feed).catch(asFailure);
  patience.note(url, result);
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
