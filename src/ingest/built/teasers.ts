// A teaser shows another page of the site under that page's headline: in a list, a box of picks or a "next story" link.

import { type Element, HEADINGS, lettersOf, lineOf } from "../dom.ts";

/** In letters. With more beside the headline, a paragraph is the page's own prose. */
const LONGEST_BLURB = 300;
const BLOCKS = "li, tr, dt, dd, p, div, section, aside, nav, body";

/** The headline of the page that a link leads to, if that is another page of the site. */
export type HeadlineAt = (link: Element) => string | undefined;

/** Removes a page's teasers, and the headings that stood over them. Returns how many letters the teasers had. */
export function removeTeasers(page: Element, ownHeadline: string, headlineAt: HeadlineAt): number {
  const own = lettersOf(ownHeadline);
  const leadsAway = (heading: Element) => linksOf(heading).some((link) => lettersOf(headlineAt(link)) === own);
  const heading = page.querySelectorAll(HEADINGS).find((one) => lettersOf(one.textContent) === own && !leadsAway(one));
  const kept = new Set<Element>(page.querySelectorAll("body, main"));
  for (let element = heading ?? null; element; element = element.parentElement) kept.add(element);

  const teasers = new Set<Element>();
  for (const link of page.querySelectorAll("a[href]")) {
    const headline = lettersOf(headlineAt(link));
    if (headline) for (const part of teaserAround(link, headline, kept)) teasers.add(part);
  }
  for (const other of besideTeasers(teasers)) teasers.add(other);
  // A box with no picks yet must leave the same text as a full one.
  const emptyLists = page.querySelectorAll("ul, ol").filter((list) => lineOf(list) === "");
  let size = 0;
  for (const part of [...teasers, ...emptyLists].filter((one) => !kept.has(one))) {
    if (!part.isConnected) continue;
    size += lettersOf(part.textContent).length;
    removeWithHeading(part, kept);
  }
  return size;
}

/** A list of teasers may also show a page of another site, or one that is gone. */
function besideTeasers(teasers: Set<Element>): Element[] {
  const lists = new Set(
    [...teasers].flatMap(({ localName, parentElement }) => (/^(li|article)$/.test(localName) && parentElement) || []),
  );
  return [...lists].flatMap(({ children }) => {
    const others = children.filter((item) => item.matches("li, article") && !teasers.has(item));
    const isTeaser = (item: Element) =>
      opensWithLink(item) || item.querySelectorAll(HEADINGS).some((one) => linksOf(one).length > 0);
    return others.every(isTeaser) ? others : [];
  });
}

/** The links in or around a heading, or the empty one that some themes lay over a whole card. */
export function linksOf(heading: Element): Element[] {
  const overlays = heading.closest("li, article")?.querySelectorAll("a[href]:empty") ?? [];
  return [heading.querySelector("a[href]") ?? heading.closest("a[href]") ?? [], overlays].flat();
}

function teaserAround(link: Element, headline: string, kept: Set<Element>): Element[] {
  const isHeadline = (element: Element | null) => lettersOf(element?.textContent) === headline;
  const card = link.closest("li, article");
  if (card && !kept.has(card) && isHeadline(card.querySelector(HEADINGS))) return [card];
  if (!lettersOf(link.textContent).includes(headline)) return [];
  if (link.querySelector(HEADINGS)) return [link];
  const heading = link.closest(HEADINGS);
  if (heading) return isHeadline(heading) ? withBlurb(heading, kept) : [];
  const inner = link.closest(BLOCKS);
  const block = inner?.parentElement?.localName === "li" ? inner.parentElement : inner;
  if (!block || kept.has(block)) return [];
  const [before] = lineOf(block).split(lineOf(link));
  // A date or a label such as "Read more:" may come first, while a sentence that runs into the link is prose.
  const isLed = before.length < 40 && (!/\p{L}\s*$/u.test(before) || block.children[0] !== link);
  return isLed && lettersOf(block.textContent).length < headline.length + LONGEST_BLURB ? [block] : [];
}

/** The heading with the text after it, or its whole card if that is one of several cards of the same class. */
function withBlurb(heading: Element, kept: Set<Element>): Element[] {
  const card = heading.previousElementSibling ? null : heading.parentElement;
  const name = card?.getAttribute("class");
  const neighbours = [card?.previousElementSibling, card?.nextElementSibling];
  if (card && name && !kept.has(card) && neighbours.some((other) => other?.getAttribute("class") === name))
    return [card];
  const next = heading.nextElementSibling;
  return next && !next.matches(HEADINGS) && lettersOf(next.textContent).length < LONGEST_BLURB
    ? [heading, next]
    : [heading];
}

function opensWithLink(item: Element): boolean {
  const words = lineOf(item.querySelector("a[href]"));
  return words !== "" && lineOf(item).startsWith(words);
}

function removeWithHeading(part: Element, kept: Set<Element>): void {
  const { parentElement: parent, previousElementSibling: before, nextElementSibling: after } = part;
  part.remove();
  if (before?.matches(HEADINGS) && !kept.has(before) && !after?.matches("p, li, ul, ol")) before.remove();
  if (parent && !kept.has(parent) && lineOf(parent) === "") removeWithHeading(parent, kept);
}
