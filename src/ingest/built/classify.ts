// Tells a built site's articles from its other pages by how the site treats them, whatever its language or generator.

import { foldersAbove, type Page, stemOf } from "./page.ts";
import { standingPages } from "./standing.ts";

export const STANDING = "standing page, such as About or Privacy";
const LIST = "home page or list";
/** In letters: the most that a list says for itself, as in a tag's description. */
const LONGEST_INTRODUCTION = 300;

/** Why each page that is no article is none, by its file. */
export function classify(pages: Page[]): Map<string, string> {
  const parents = new Set(pages.flatMap(({ file }) => foldersAbove(file)));
  const reasons = new Map<string, string>();
  for (const page of pages) {
    const reason = plainReason(page, parents.has(stemOf(page.file)));
    if (reason) reasons.set(page.file, reason);
  }
  // The later pages of a list repeat its headline and introduction.
  const listHeadlines = new Set(pages.filter(({ file }) => reasons.get(file) === LIST).map(({ headline }) => headline));
  for (const { file, headline, teaserSize, ownSize, published, feedDate } of pages) {
    const isLater = listHeadlines.has(headline) && teaserSize > (headline ? 0 : ownSize) && !published && !feedDate;
    if (isLater) reasons.set(file, LIST);
  }
  const lists = pages.filter(({ file }) => reasons.get(file) === LIST);
  // Some generators build drafts for review, into a folder that nothing on the site leads to.
  const listed = new Set(lists.flatMap(({ bodyLinks }) => [...bodyLinks]));
  for (const { file, feeds, isInSitemap } of pages) {
    if (/^_?drafts?\//.test(file) && !listed.has(file) && feeds.length === 0 && !isInSitemap)
      reasons.set(file, "draft");
  }
  const rest = pages.filter(({ file }) => !reasons.has(file));
  for (const { file } of standingPages(rest, lists)) reasons.set(file, STANDING);
  return reasons;
}

function plainReason(page: Page, hasPagesBelow: boolean): string | undefined {
  if (page.isRedirect) return "redirect";
  // Web servers look for an error's page under its status code.
  if (/^([a-z]{2}(-\w+)?\/)?(40[0-4]|410|50[0-4])$/i.test(stemOf(page.file)) && !page.feedDate) return "error page";
  if (stemOf(page.file) === "" || page.hasFeed || page.repeatsHome || isList(page, hasPagesBelow)) return LIST;
  if (page.original) return "copy of another page";
  return page.ownSize === 0 && !page.isLocked ? "page with no text" : undefined;
}

function isList(
  { feedDate, claimsArticle, published, teaserSize, ownSize, bodyLinks }: Page,
  hasPagesBelow: boolean,
): boolean {
  if (ownSize > 0 && (feedDate || (claimsArticle && published))) return false;
  if (hasPagesBelow && !published) return true;
  if (ownSize === 0) return bodyLinks.size > 0;
  return teaserSize > 2 * ownSize && ownSize < LONGEST_INTRODUCTION && !published;
}
