import { BywayError } from "../../core/errors.ts";
import { asFailure, FetchError } from "../../net/failure.ts";
import { follow, shown } from "../../net/link.ts";
import { isStory } from "../raw-record.ts";
import { advertised, below, findFeed } from "./discover.ts";
import type { Fetched } from "./fetched.ts";
import { readPagedFeed } from "./paged-feed.ts";
import { type Archive, type CrawlSession, fetchText } from "./session.ts";
import { Sitemaps } from "./sitemap.ts";
import { kindOf } from "./sniff.ts";
import { WordPressApi } from "./wordpress.ts";

const USUAL_SITEMAPS = ["sitemap.xml", "sitemap_index.xml", "sitemap-index.xml", "wp-sitemap.xml"];

/** A front page, or a section's. */
export interface Site {
  page: Fetched;
  /** The address that all its stories are under. */
  scope: string;
}

/** One method of reading a site. Gives null if the site does not offer it, and throws if it is offered but fails. */
type ArchiveReader = (session: CrawlSession, site: Site) => Promise<Archive | null>;

/** The best first: the API has exact fields and takes the fewest requests, and a feed may not reach far back. */
const ARCHIVE_READERS: Record<string, ArchiveReader> = { "WordPress API": viaApi, sitemap: viaSitemap, feed: viaFeed };

/** Reads a site by the first method that gives any story. */
export async function* readSite(session: CrawlSession, site: Site): Archive {
  let isFirstChoice = true;
  for (const [name, way] of Object.entries(ARCHIVE_READERS)) {
    let hasStories = false;
    try {
      const archive = await way(session, site);
      if (!archive) continue;
      let next = await archive.next();
      for (; !next.done; next = await archive.next()) {
        hasStories ||= isStory(next.value);
        yield next.value;
      }
      // A second choice may lack stories that the first brought last time.
      if (hasStories) return next.value && isFirstChoice;
    } catch (error) {
      const failure = asFailure(error);
      if (hasStories || failure.kind === "usage" || (failure instanceof FetchError && failure.isRateLimit))
        throw failure;
      yield { kind: "warning", message: `The site's ${name} cannot be used. ${failure.message}` };
    }
    isFirstChoice = false;
  }
  throw new BywayError(
    "bad-input",
    `Found no stories at ${shown(site.page.url)}: it is no article, and no WordPress API, sitemap or feed gives any. Give the address of one of those, or import an export.`,
  );
}

/** The API that a page advertises, if the page is that site's front page. */
export function apiOfFrontPage({ page, scope }: Site): WordPressApi | null {
  const [api] = advertised(page, "https://api.w.org/").map(WordPressApi.at);
  const folderOf = (address: string) => new URL(address).pathname.replace(/\/$/, "");
  return api && folderOf(api.home).startsWith(folderOf(scope)) && !new URL(scope).search ? api : null;
}

async function viaApi(session: CrawlSession, site: Site): Promise<Archive | null> {
  const named = apiOfFrontPage(site);
  if (named) return named.read(session);
  // Security plugins remove the advertisement, and often leave the API.
  const link = below({ ...site.page, url: site.scope }, "wp-json/wp/v2/posts?per_page=1");
  const probe = await fetchText(session, link, { retries: 0 }).catch(asFailure);
  if (probe instanceof FetchError && probe.isTemporary) throw probe;
  if (probe instanceof Error || !/^\s*\[\s*\{/.test(probe.text)) return null;
  return WordPressApi.at(below({ ...site.page, url: site.scope }, "wp-json/"))?.read(session) ?? null;
}

async function viaSitemap(session: CrawlSession, { page, scope }: Site): Promise<Archive | null> {
  const sitemaps = new Sitemaps(session, scope);
  const robots = await session.fetcher.robots(page, session);
  const named = [...robots.getSitemaps().flatMap((href) => follow(page, href) ?? []), ...advertised(page, "sitemap")];
  for (const link of named) await sitemaps.fetch(link);
  const folders = [...new Set([scope, new URL("/", scope).href])];
  for (const link of folders.flatMap((url) => USUAL_SITEMAPS.map((name) => below({ ...page, url }, name)))) {
    if (!sitemaps.isEmpty) break;
    const guess = await fetchText(session, link).catch(asFailure);
    if (guess instanceof FetchError && guess.isTemporary) throw guess;
    if (!(guess instanceof Error) && kindOf(guess.text) === "sitemap") await sitemaps.add(guess);
  }
  if (sitemaps.isEmpty && named.length === 0) return null;
  return new URL(scope).pathname === "/" ? sitemaps.read() : partOf(sitemaps.read());
}

async function viaFeed(session: CrawlSession, { page }: Site): Promise<Archive | null> {
  const found = await findFeed(session, page);
  return found && readPagedFeed(session, found.feed, { isSite: true });
}

/** Marks an archive as incomplete. A source is a whole host, so one section has only some of its stories. */
export async function* partOf(archive: Archive): Archive {
  yield* archive;
  return false;
}
