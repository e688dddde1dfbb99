import { readDate } from "../dates.ts";
import { type Element, HEADINGS, lettersOf } from "../dom.ts";
import { MARKED_OFF } from "../formats/page.ts";
import { pageMeta } from "../formats/page-meta.ts";
import type { Addresses } from "./addresses.ts";
import { removeTeasers } from "./teasers.ts";

const LINKS = 'a[href]:not([href^="#"])';
const MENUS = "nav, [role=navigation], [role=banner], [role=contentinfo], #footer, .footer, .site-footer, #menu, .menu";
const NOT_RUNNING_TEXT = `${HEADINGS}, a[href], aside, time, title, script, style, noscript, template, svg`;

/** What is known of the whole site when one of its pages is read. */
export interface SiteIndex {
  addresses: Addresses;
  headlines: Map<string, string>;
}

/** The evidence that one page gives of what it is. */
export interface PageSignals {
  isRedirect: boolean;
  isNoindex: boolean;
  /** It is for members, or behind a password. */
  isLocked: boolean;
  claimsArticle: boolean;
  /** The date of publication that it states or shows, as written. */
  published: string | undefined;
  language: string | undefined;
  excerpt: string | undefined;
  /** The site's pages that it links to from its menus, header and footer, and from anywhere else. */
  menuLinks: Set<string>;
  bodyLinks: Set<string>;
  /** The letters in its teasers of other pages, and in its own text. */
  teaserSize: number;
  ownSize: number;
}

/** Removes a page's teasers and menus, and returns its signals and the metadata that it states. */
export function readPageSignals(page: Element, file: string, { addresses, headlines }: SiteIndex) {
  const headline = headlines.get(file) ?? "";
  const menus = menusOf(page, headline);
  const inMenus = new Set(menus.flatMap((menu) => menu.querySelectorAll(LINKS)));
  const inBody = new Set(
    page.querySelectorAll(LINKS).filter((link) => !inMenus.has(link) && !link.closest(MARKED_OFF)),
  );
  const targetOf = (link: Element) => addresses.target(link.getAttribute("href") ?? "", file);
  const targetsOf = (links: Set<Element>) => new Set([...links].flatMap((link) => targetOf(link) ?? []));
  const teaserSize = removeTeasers(page, headline, (link) => {
    const target = inBody.has(link) ? targetOf(link) : undefined;
    return target === undefined || target === file || target === "index.html" ? undefined : headlines.get(target);
  });
  // With the teasers gone, a date on the page is its own.
  const { claimsArticle, fields } = pageMeta(page);
  const tag = (selector: string) => page.querySelector(`meta[${selector} i]`)?.getAttribute("content") ?? "";
  const isRedirect =
    /^[\d\s.]+[;,]\s*\S/.test(tag('http-equiv="refresh"')) && !page.querySelector("noscript meta[http-equiv]");
  const isNoindex = /(^|,)\s*(noindex|none)\b/i.test(tag('name="robots"'));
  for (const part of [...menus, ...page.querySelectorAll(MARKED_OFF)]) part.remove();
  const shown = page.querySelectorAll("time[datetime]").find((time) => !time.closest("aside"));
  const published = [fields.published, shown?.getAttribute("datetime")].find(isDate);
  const signals: PageSignals = {
    isRedirect,
    isNoindex,
    isLocked: Boolean(fields.status || fields.access),
    claimsArticle,
    published,
    language: fields.language,
    excerpt: fields.excerpt,
    menuLinks: targetsOf(inMenus),
    bodyLinks: targetsOf(inBody),
    teaserSize,
    ownSize: sizeOf(page.querySelector("main") ?? page.querySelector("body") ?? page),
  };
  return { signals, fields: { ...fields, published } };
}

/** Hugo dates a page that has no date to the year 1. */
export function isDate(text: string | null | undefined): text is string {
  return Boolean(text && !/\b0001\b/.test(text) && readDate(text));
}

/** An article's own header and footer hold its date and byline, and are no menus. */
function menusOf(page: Element, headline: string): Element[] {
  const own = lettersOf(headline);
  const frames = page.querySelectorAll("header, footer").filter((frame) => !frame.closest("article, main, li"));
  return [...page.querySelectorAll(MENUS), ...frames].filter(
    (menu) =>
      !menu.querySelector("main, article") &&
      !menu.querySelectorAll("h1").some((one) => lettersOf(one.textContent) === own),
  );
}

/** The letters of running text. */
function sizeOf(node: Element["childNodes"][number]): number {
  if (node.nodeName === "#text") return lettersOf(node.textContent).length;
  if (!("matches" in node) || node.matches(NOT_RUNNING_TEXT)) return 0;
  return node.childNodes.reduce((size, child) => size + sizeOf(child), 0);
}
