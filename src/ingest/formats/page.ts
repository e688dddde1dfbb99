import { Readability } from "@mozilla/readability";
import { parseHTML } from "linkedom";
import { BywayError } from "../../core/errors.ts";
import type { Entry, ReadOptions } from "../../core/record.ts";
import { webUrl } from "../../core/url.ts";
import type { DecodedFile, Extent } from "../decoded-file.ts";
import type { Element } from "../dom.ts";
import { htmlToText, plainLine } from "../html.ts";
import { LIMITS, tooLarge } from "../limits.ts";
import { underBase } from "../permalink.ts";
import { broken, finish, type RawEntry } from "../raw-record.ts";
import { pageSiteName } from "../source.ts";
import { countOf, wholeText } from "../streams.ts";
import { pageMeta } from "./page-meta.ts";

/** Captions, and labels that only screen readers get. */
const NOT_THE_STORY = "figcaption, .wp-caption-text, .caption, .visually-hidden, .sr-only, .screen-reader-text";
/** A box of picks, and whatever else a site has marked as no part of its text. */
export const MARKED_OFF = "byway-related, byway-nearby, [data-byway-ignore], [data-pagefind-ignore]";

/** Reads a fetched article page. A home page or a list of stories is `ignored`, and with `needsProof` so is one with no mark of an article. */
export function readPage(
  html: string,
  url: string | undefined,
  options: ReadOptions,
  { needsProof = false } = {},
): Entry {
  try {
    return finish(pageItem(html, url ?? "the page", { fetched: url, needsProof }), options);
  } catch (error) {
    if (!(error instanceof BywayError)) throw error;
    return broken(url ?? "the page", "past a limit", error.message);
  }
}

export async function* readHtml(
  { text, url, name, isMember }: DecodedFile,
  options: ReadOptions,
): AsyncGenerator<RawEntry, Extent> {
  const path = name.replace(/(^|\/)index\.html?$/, "$1");
  const served = isMember ? underBase(path, options.baseUrl) : undefined;
  const item = pageItem(await wholeText(text, "The page", LIMITS.record), "the page", { fetched: url, served });
  yield item.kind === "raw" && isMember ? { ...item, origin: "archive", id: name } : item;
  return "story";
}

function pageItem(
  html: string,
  at: string,
  { fetched, served, needsProof }: { fetched?: string; served?: string; needsProof?: boolean },
): RawEntry {
  const page = parsePage(html);
  const { claimsArticle, canonical, fields } = pageMeta(page);
  const ownUrl = addressOf(canonical, fetched);
  const url = ownUrl ?? served;
  const identity = { kind: "raw", at, origin: "page", url, source: pageSiteName(ownUrl) } as const;
  if (fields.status) return { ...identity, status: fields.status };
  // A file that the operator names is taken for an article.
  const mayBeOther = (needsProof || !claimsArticle) && (fetched ?? served) !== undefined;
  const notAnArticle = { kind: "ignored", at, reason: "not an article page" } as const;
  if (mayBeOther && (isHome(url) || isListing(page))) return notAnArticle;
  if (needsProof && !claimsArticle && !fields.published) return notAnArticle;

  const heading = (page.querySelector("h1") ?? page.querySelector("title"))?.textContent ?? "";
  const article = articleIn(page);
  if (!article) return garbled(at);
  const title = plainLine(article.title || heading);
  const text = withoutHeadline(htmlToText(article.html), title);
  if ((!text && !fields.access) || (mayBeOther && isMostlyLinks(article.html))) return notAnArticle;
  return {
    ...identity,
    ...fields,
    title,
    text,
    author: fields.author ?? article.byline,
    alreadyPublic: fetched !== undefined,
  };
}

/** The page's main text, as Readability finds it. Null if the page is too garbled for that. */
export function articleIn(page: Element): { title: string; html: string; byline?: string } | null {
  for (const aside of page.querySelectorAll(`${NOT_THE_STORY}, ${MARKED_OFF}`)) aside.remove();
  try {
    const article = new Readability(page as never).parse();
    return { title: article?.title ?? "", html: article?.content ?? "", byline: article?.byline ?? undefined };
  } catch {
    // Readability counts on the tree that a browser builds, and linkedom does not repair garbled markup into one.
    return null;
  }
}

export function garbled(at: string): Entry {
  return broken(at, "unreadable page", "Its HTML is too garbled to find the story in. Mend it or save it again.");
}

export function withoutHeadline(text: string, headline: string): string {
  return text.startsWith(`${headline}\n`) ? text.slice(headline.length) : text;
}

export function parsePage(html: string): Element {
  if (html.length > LIMITS.record) throw tooLarge("The page", LIMITS.record);
  if (countOf(html, "<") > 2 * LIMITS.elements) {
    throw new BywayError("bad-input", `The page is past the limit of ${LIMITS.elements} elements.`);
  }
  // This linear pass refuses deep nesting before Readability, which is slow on it, starts.
  htmlToText(html);
  // Unlike a browser, linkedom does not supply the elements that a page may leave out.
  const body = /<body[\s>]/i.test(html)
    ? html
    : `<body>${html.replace(/<\/?(!doctype|html|head)\b[^<>]*>/gi, "")}</body>`;
  return parseHTML(/<html[\s>]/i.test(body) ? body : `<html>${body}</html>`).document as unknown as Element;
}

/** A fetched page is not believed if it claims another site's address, or the home page's. */
function addressOf(canonical: string | undefined, fetched: string | undefined): string | undefined {
  const claimed = canonical ? webUrl(canonical, fetched) : null;
  if (!claimed || !fetched) return claimed ?? fetched;
  return pageSiteName(claimed) === pageSiteName(fetched) && !isHome(claimed) ? claimed : fetched;
}

function isHome(address: string | undefined): boolean {
  const url = address ? URL.parse(address, "https://base.invalid") : null;
  return url?.pathname === "/" && url.search === "";
}

/** Several articles under linked headings hold most of its prose, and none of them is the main one. */
function isListing(page: Element): boolean {
  const articles = page.querySelectorAll("article");
  const teasers = articles.filter((article) => article.querySelector("h1 a, h2 a, h3 a, a h2, a h3"));
  const total = sizeOf(articles);
  if (teasers.length < 3 || articles.some((article) => sizeOf([article]) * 2 >= total)) return false;
  return sizeOf(page.querySelectorAll("article p")) * 2 >= sizeOf(page.querySelectorAll("p"));
}

function isMostlyLinks(html: string): boolean {
  const { document } = parseHTML(`<main>${html}</main>`);
  return sizeOf(document.querySelectorAll("a")) * 2 > sizeOf(document.querySelectorAll("main"));
}

function sizeOf(nodes: Iterable<Pick<Element, "textContent">>): number {
  return [...nodes].reduce((size, node) => size + (node.textContent?.replace(/\s+/g, "").length ?? 0), 0);
}
