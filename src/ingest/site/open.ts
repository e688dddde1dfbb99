import { BywayError } from "../../core/errors.ts";
import type { Entry, Input, ReadOptions } from "../../core/record.ts";
import { type FetchReply, sharedFetcher } from "../../net/fetcher.ts";
import { type Link, shown, typedLink } from "../../net/link.ts";
import { openStream } from "../open.ts";
import { isStory } from "../raw-record.ts";
import { fileSource, siteName } from "../source.ts";
import { type FeedList, readFeedList } from "./feed-list.ts";
import { type Fetched, readReply, sniffReply } from "./fetched.ts";
import { readPagedFeed } from "./paged-feed.ts";
import type { Archive, CrawlSession } from "./session.ts";
import { apiOfFrontPage, partOf, readSite } from "./site.ts";
import { Sitemaps } from "./sitemap.ts";
import { WordPressApi } from "./wordpress.ts";

const RETRIES = 2;
/** A site's main sitemap. Any other may be one of several. */
const MAIN_SITEMAP = /^\/(wp-)?sitemap([_-]index)?\.xml(\.gz)?$/;
/** One page of an API's answer. */
const PAGED = /\/ghost\/api\/|[?&](paged?|per_page|limit|offset|cursor)=/;

/** Opens whatever is at an address that the operator gave: a file, a feed, a list of feeds, an article or a site. */
export async function openAddress(
  address: string,
  options: CrawlSession["options"],
  fetcher = sharedFetcher,
): Promise<Input | FeedList> {
  const link = typedLink(address);
  const session = { fetcher, options, retries: RETRIES };
  const api = WordPressApi.at(link);
  if (api?.isRoot || api?.isCollection) return archiveInput(link, api.read(session));

  const [kind, reply] = await sniffReply(await fetcher.get(link, { mayBeFile: true, retries: RETRIES }));
  if (kind === "opml") return readFeedList(reply.body, shown(link.url), reply.reach, options.encoding);
  if (kind === "file") return openFile(link, reply, options);
  const fetched = await readReply(reply, options.encoding);
  if (kind === "feed") return archiveInput(link, readPagedFeed(session, fetched, { isSite: false }));
  return archiveInput(
    link,
    kind === "sitemap" ? readSitemap(session, fetched) : readPageOrSite(session, fetched, link),
  );
}

function openFile(link: Link, { body, url, status, headers }: FetchReply, options: ReadOptions): Input {
  const { host, pathname, search } = new URL(link.url);
  // Many sites have a "posts.json", so the file's name alone is no source.
  const fallbackSource = host.replace(/^www\./, "") + fileSource(pathname.replace(/\/$/, ""));
  const input = openStream(
    body,
    { label: shown(link.url), fallbackSource, url, contentType: headers["content-type"] },
    options,
  );
  const isPaged = PAGED.test(pathname + search) || "x-wp-total" in headers || /rel="?next/.test(String(headers.link));
  return isPaged || status !== 200 ? { ...input, isWholeArchive: () => false } : input;
}

async function* readSitemap(session: CrawlSession, sitemap: Fetched): Archive {
  const { origin, pathname, search } = new URL(sitemap.url);
  const sitemaps = new Sitemaps(session, origin);
  await sitemaps.add(sitemap);
  if (sitemaps.isEmpty) yield { kind: "warning", message: `The sitemap lists no article under ${origin}.` };
  return yield* MAIN_SITEMAP.test(pathname + search) ? sitemaps.read() : partOf(sitemaps.read());
}

async function* readPageOrSite(session: CrawlSession, page: Fetched, typed: Link): Archive {
  // A front page may redirect to /en/ or /home, and still stands for the whole site.
  const { pathname, search } = new URL(typed.url);
  const isFront = /^\/(index\.\w+)?$/.test(pathname + search);
  const isSameHost = siteName(new URL(page.url).origin) === siteName(new URL(typed.url).origin);
  const site = { page, scope: isFront && isSameHost ? new URL("/", page.url).href : page.url };
  if (isFront || apiOfFrontPage(site)) return yield* readSite(session, site);
  const entry = (await import("../formats/page.ts")).readPage(page.text, page.url, session.options);
  if (entry.kind === "ignored") return yield* readSite(session, site);
  if (page.damage) yield { kind: "warning", message: page.damage };
  yield entry;
  return false;
}

function archiveInput({ url }: Link, archive: Archive): Input {
  let isWhole = false;
  async function* entries(): AsyncGenerator<Entry> {
    let fault: string | undefined;
    let hasStories = false;
    let next = await archive.next();
    for (; !next.done; next = await archive.next()) {
      if (next.value.kind === "broken") fault ??= next.value.detail;
      hasStories ||= isStory(next.value);
      yield next.value;
    }
    if (fault && !hasStories) throw new BywayError("bad-input", `Cannot import ${shown(url)}. ${fault}`);
    isWhole = next.value && hasStories && !fault;
  }
  return { label: shown(url), fallbackSource: new URL(url).host, entries: entries(), isWholeArchive: () => isWhole };
}
