import type { BywayError } from "../../core/errors.ts";
import type { Entry } from "../../core/record.ts";
import { urlKey } from "../../core/url.ts";
import { asFailure, FetchError } from "../../net/failure.ts";
import { follow, type Link, shown } from "../../net/link.ts";
import { Disallowed } from "../../net/robots.ts";
import { decodedPath, LEFT_OUT, pathFilter } from "../path-filter.ts";
import { broken } from "../raw-record.ts";
import { childrenOf, childText, localName } from "../xml.ts";
import { parseXml } from "../xml-parser.ts";
import { CircuitBreaker, fetchArticle } from "./crawl.ts";
import type { Fetched } from "./fetched.ts";
import { type Archive, type CrawlSession, fetchText, MOST_PAGES, pastLimit } from "./session.ts";
import { kindOf } from "./sniff.ts";

const MOST_ARTICLES = 1_000_000;

/** The sitemaps in which WordPress, its plugins and Ghost list what is not a post. */
const NOT_POSTS =
  /\/(wp-sitemap-(taxonomies|users|posts-page)-|sitemap-(pages|tags|authors)\b|(page|category|post_tag|author|attachment)-sitemap)[^/]*$/;
/** Some sites keep their lists here, and others their articles, so a page has to show which it is. */
const CATEGORY = /^(\/[a-z]{2})?\/categor(y|ies)\/[^/]+$/;
/** Lists and standing pages that are not worth a request each. They are counted, and `include` brings them in. */
const NOT_FETCHED =
  /^(\/[a-z]{2})?\/((tags?|categor(y|ies)|authors?)(\/[^/]+)?|about(-us)?|contact(-us)?|privacy(-policy)?|terms|imprint|impressum|search|login|subscribe|archives?|404)(\/|\.html)?$|\/page\/\d+\/?$/;

/** Sitemaps (sitemaps.org), and the articles that they list under one address. */
export class Sitemaps {
  readonly #session: CrawlSession;
  readonly #scope: string;
  readonly #seen = new Set<string>();
  readonly #pages = new Map<string, Link>();
  readonly #faults: Entry[] = [];
  #isAll = true;
  #hasArchive = false;

  /** `scope` is the address of the site or of its section. */
  constructor(session: CrawlSession, scope: string) {
    this.#session = session;
    this.#scope = urlKey(scope) ?? scope;
  }

  get isEmpty(): boolean {
    return this.#pages.size === 0;
  }

  async fetch(link: Link): Promise<void> {
    if (this.#seen.has(link.url) || NOT_POSTS.test(link.url)) return;
    this.#seen.add(link.url);
    if (this.#seen.size > MOST_PAGES) throw pastLimit(MOST_PAGES, "sitemaps");
    const fetched = await fetchText(this.#session, link).catch(asFailure);
    if (fetched instanceof FetchError && fetched.isRateLimit) throw fetched;
    if (fetched instanceof Error) this.#fault(link, fetched.message);
    else await this.add(fetched);
  }

  /** Takes in a sitemap, or all that an index names. */
  async add(sitemap: Fetched): Promise<void> {
    this.#seen.add(sitemap.url);
    if (kindOf(sitemap.text) !== "sitemap") return this.#fault(sitemap, "It is not an XML sitemap.");
    const { detached, isCutShort } = parseXml(sitemap.text, ["url", "sitemap"]);
    if (isCutShort) this.#fault(sitemap, "It stops before its closing tag.");
    for (const element of detached) {
      const link = follow(sitemap, childText(element, "loc") ?? "invalid:");
      if (link && element.name === "sitemap") await this.fetch(link);
      else if (link) this.#addPage(link);
      // A news sitemap holds only the last two days.
      this.#hasArchive ||= element.name === "url" && !childrenOf(element).some((child) => localName(child) === "news");
    }
  }

  async *read(): Archive {
    yield* this.#faults;
    const breaker = new CircuitBreaker();
    let done = 0;
    const isWanted = pathFilter(this.#session.options);
    for (const [key, link] of this.#pages) {
      const page = await this.#fetchPage(link, key.slice(this.#scope.length), isWanted).catch(asFailure);
      this.#isAll &&= !(page instanceof Disallowed);
      yield page instanceof Error ? skipped(link, page) : page;
      this.#session.options.onProgress?.({ step: "Fetching pages", done: ++done, total: this.#pages.size });
      breaker.note(link.url, page);
      if (!breaker.isOpen(link.url)) continue;
      yield {
        kind: "warning",
        message: `Stopped after ${done} of ${this.#pages.size} pages, as the server is failing or busy.`,
      };
      return false;
    }
    return this.#isAll && this.#hasArchive;
  }

  async #fetchPage(link: Link, path: string, isWanted: (path: string) => boolean): Promise<Entry> {
    const at = shown(link.url);
    if (!isWanted(decodedPath(new URL(link.url).pathname))) return { kind: "ignored", at, reason: LEFT_OUT };
    if (this.#session.options.include?.length) return fetchArticle(this.#session, link);
    if (CATEGORY.test(path)) return fetchArticle(this.#session, link, { needsProof: true });
    if (NOT_FETCHED.test(path)) return { kind: "ignored", at, reason: "address of a list or standing page" };
    return fetchArticle(this.#session, link);
  }

  #addPage(link: Link): void {
    const key = urlKey(link.url) ?? link.url;
    const rest = key.slice(this.#scope.length);
    if (!key.startsWith(this.#scope) || !/^[/?]/.test(rest)) return;
    this.#pages.set(key, link);
    if (this.#pages.size > MOST_ARTICLES) throw pastLimit(MOST_ARTICLES, "pages");
  }

  #fault({ url }: Link, detail: string): void {
    this.#faults.push(broken(shown(url), "sitemap that cannot be read", detail));
  }
}

function skipped({ url }: Link, error: BywayError): Entry {
  const at = shown(url);
  if (error instanceof Disallowed) return { kind: "ignored", at, reason: "disallowed by robots.txt" };
  if (error instanceof FetchError && error.isMissing) return { kind: "ignored", at, reason: "page that is gone" };
  return broken(at, "page that cannot be fetched", error.message);
}
