// Tells a built site's articles from its other pages by how the site treats them, whatever its language or generator.

import { type BuiltPage, foldersAbove, stemOf } from "./page.ts";
import { standingPages } from "./standing.ts";

export const STANDING = "standing page, such as About or Privacy";
const LIST = "home page or list";
/** In letters: the most that a list says for itself, as in a tag's description. */
const LONGEST_INTRODUCTION = 300;

/** For each page that is not an article, the reason why, keyed by file. */
export function classify(pages: BuiltPage[]): Map<string, string> {
  const parents = new Set(pages.flatMap(({ file }) => foldersAbove(file)));
  const reasons = new Map<string, string>();
  const undecided = () => pages.filter(({ file }) => !reasons.has(file));
  const lists = () => pages.filter(({ file }) => reasons.get(file) === LIST);
  for (const page of pages) {
    const reason = plainReason(page, parents.has(stemOf(page.file)));
    if (reason) reasons.set(page.file, reason);
  }
  for (const { file } of laterPages(undecided(), lists())) reasons.set(file, LIST);
  for (const { file } of draftsForReview(undecided(), lists())) reasons.set(file, "draft");
  for (const { file } of standingPages(undecided(), lists())) reasons.set(file, STANDING);
  return reasons;
}

/** The second and later pages of a list repeat its headline, and may repeat a long introduction. */
function laterPages(pages: BuiltPage[], lists: BuiltPage[]): BuiltPage[] {
  const headlines = new Set(lists.map(({ headline }) => headline));
  return pages.filter(({ headline, teaserSize, ownSize, published, feedDate }) => {
    return headlines.has(headline) && teaserSize > (headline ? 0 : ownSize) && !published && !feedDate;
  });
}

/** Some generators build their drafts too, into a folder that nothing on the site leads to. */
function draftsForReview(pages: BuiltPage[], lists: BuiltPage[]): BuiltPage[] {
  const listed = new Set(lists.flatMap(({ bodyLinks }) => [...bodyLinks]));
  return pages.filter(({ file, feeds, isInSitemap }) => {
    return /^_?drafts?\//.test(file) && !listed.has(file) && feeds.length === 0 && !isInSitemap;
  });
}

function plainReason(page: BuiltPage, hasPagesBelow: boolean): string | undefined {
  if (page.isRedirect) return "redirect";
  // Web servers look for an error's page under its status code.
  if (/^([a-z]{2}(-\w+)?\/)?(40[0-4]|410|50[0-4])$/i.test(stemOf(page.file)) && !page.feedDate) return "error page";
  if (stemOf(page.file) === "" || page.hasFeed || page.repeatsHome || isList(page, hasPagesBelow)) return LIST;
  if (page.original) return "copy of another page";
  return page.ownSize === 0 && !page.isLocked ? "page with no text" : undefined;
}

function isList(
  { feedDate, claimsArticle, published, teaserSize, ownSize, bodyLinks }: BuiltPage,
  hasPagesBelow: boolean,
): boolean {
  if (ownSize > 0 && (feedDate || (claimsArticle && published))) return false;
  if (hasPagesBelow && !published) return true;
  if (ownSize === 0) return bodyLinks.size > 0;
  return teaserSize > 2 * ownSize && ownSize < LONGEST_INTRODUCTION && !published;
}
