import { Parser } from "htmlparser2";
import type { BywayError } from "../../core/errors.ts";
import { asFailure, FetchError } from "../../net/failure.ts";
import { follow, type Link } from "../../net/link.ts";
import type { Fetched } from "./fetched.ts";
import { type CrawlSession, fetchText } from "./session.ts";
import { kindOf } from "./sniff.ts";

const FEED_TYPE = /^(application\/(rss\+xml|atom\+xml|rdf\+xml|feed\+json)|(text|application)\/xml)/i;
const COMMENTS = /comments?(\/|\.|-rss| feed|$)|kommentar|commentaires|comentarios|oembed/i;
/** Where WordPress, Ghost, Jekyll, Hugo, Astro and others keep a feed. */
const USUAL_FEEDS = ["feed/", "rss/", "feed.xml", "index.xml", "rss.xml", "atom.xml", "feed.json"];
const MOST_ADVERTISED = 5;

type LinkTag = Record<string, string | undefined>;

/** The addresses that a page gives for a relation, in its Link header or its <link> elements. */
export function advertised(page: Fetched, relation: string, accept = (_: LinkTag) => true): Link[] {
  const tags: LinkTag[] = String(page.headers.link ?? "")
    .split(/,\s*(?=<)/)
    .map((link) => ({ href: /^<([^>]*)>/.exec(link)?.[1], rel: /;\s*rel="?([^";]*)/.exec(link)?.[1] }));
  new Parser({ onopentag: (name, attributes) => name === "link" && tags.push(attributes) }).end(page.text);
  return tags
    .filter((tag) => tag.rel?.toLowerCase().split(/\s+/).includes(relation) && accept(tag))
    .flatMap(({ href }) => (href && follow(page, href)) || [])
    .slice(0, MOST_ADVERTISED);
}

/** The address of `name` in the folder that the page is the index of. */
export function below(page: Link, name: string): Link {
  const url = new URL(page.url);
  const folder = url.pathname.replace(/\/(index\.\w+)?$/, "");
  return { url: `${url.origin}${folder}/${name}`, reach: page.reach, login: page.login };
}

/** The first feed of stories that the page advertises, or else one at a usual address. */
export async function findFeed(session: CrawlSession, page: Fetched): Promise<{ link: Link; feed: Fetched } | null> {
  const isOfStories = ({ type = "", title = "", href = "" }: LinkTag) => {
    return FEED_TYPE.test(type) && !COMMENTS.test(title) && !COMMENTS.test(href);
  };
  const named = advertised(page, "alternate", isOfStories);
  let failure: BywayError | undefined;
  for (const link of [...named, ...USUAL_FEEDS.map((name) => below(page, name))]) {
    const feed = await fetchText(session, link, { retries: 0 }).catch(asFailure);
    if (feed instanceof FetchError && feed.isRateLimit) throw feed;
    if (feed instanceof Error) failure ??= named.includes(link) ? feed : undefined;
    else if (kindOf(feed.text) === "feed") return { link, feed };
  }
  if (failure) throw failure;
  return null;
}
