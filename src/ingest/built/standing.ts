// A standing page, such as About or Privacy, has a headline and prose like any story. Only its position in the site
// differs.

import { groupBy, tallyOf } from "../../math/tally.ts";
import { readDate } from "../dates.ts";
import { type BuiltPage, foldersAbove, stemOf } from "./page.ts";

/** The share that stands for "all", since a site has a few pages in another template. */
const NEARLY_ALL = 0.8;
const ALL_BUT_A_FEW = 0.95;
/** A site has only a few standing pages, so a folder with more is a section of stories. */
const MOST_IN_A_FOLDER = 5;
const DATED_PATH = /(^|\/)(19|20)\d\d[/-]/;

/** The standing pages among those that have a text of their own. `lists` are the home page and the other lists. */
export function standingPages(pages: BuiltPage[], lists: BuiltPage[]): BuiltPage[] {
  const inMenus = linkedFromEverywhere([...pages, ...lists]);
  const outside = pages.filter(({ file }) => !inMenus.has(file));
  // The menu of a very small site may hold all of its stories.
  const likely = outside.length > 0 ? outside : pages.filter((page) => isDated(page) || folderOf(page));
  const stories = new StoryTraits(likely, lists);
  return pages.filter((page) => (inMenus.has(page.file) ? !stories.includeLatest(page) : !stories.include(page)));
}

/** What the site's stories have in common, going by the pages that are most likely stories. */
class StoryTraits {
  /** The folders that hold stories. */
  readonly #sections: Set<string>;
  readonly #listed: Set<string>;
  readonly #listedBySection: Set<string>;
  readonly #newest: number;
  /** Stories are in folders, and few pages are at the top. */
  readonly #areFiled: boolean;
  readonly #areListedBySection: boolean;
  readonly #areAllListed: boolean;
  /** Tests that an undated page must pass, as the stories do. */
  readonly #tests: ((page: BuiltPage) => unknown)[];

  constructor(pages: BuiltPage[], lists: BuiltPage[]) {
    const filed = pages.filter(folderOf);
    const sizes = tallyOf(filed.map(folderOf));
    const isInSection = (page: BuiltPage) => isDated(page) || (sizes.get(folderOf(page)) ?? 0) > MOST_IN_A_FOLDER;
    const parents = new Set(filed.flatMap(({ file }) => foldersAbove(file)));
    const linksOf = (some: BuiltPage[]) => new Set(some.flatMap(({ bodyLinks }) => [...bodyLinks]));
    this.#sections = new Set(filed.filter(isInSection).map(folderOf));
    this.#listed = linksOf(lists);
    this.#listedBySection = linksOf(lists.filter(({ file }) => parents.has(stemOf(file))));
    this.#newest = pages.reduce((latest, page) => Math.max(latest, timeOf(page)), 0);
    const datedAtTop = pages.filter((page) => !folderOf(page) && isDated(page));
    this.#areFiled = filed.length >= Math.max(1, pages.length / 2) && datedAtTop.length <= MOST_IN_A_FOLDER;

    const [usual, bar] = this.#areFiled ? [filed, 2 / 3] : [pages, 1 / 2];
    const shareOf = (test: (page: BuiltPage) => unknown) => usual.filter(test).length / usual.length;
    this.#areListedBySection = shareOf((page) => this.#isListedBySection(page)) >= NEARLY_ALL;
    this.#areAllListed = shareOf((page) => this.#isListed(page)) >= ALL_BUT_A_FEW;
    const marks = [
      (page: BuiltPage) => page.published,
      (page: BuiltPage) => page.claimsArticle,
      (page: BuiltPage) => this.#isListed(page),
    ];
    this.#tests = marks.filter((mark) => shareOf(mark) >= bar);
    // A feed leaves old stories out, so only the pages in it are expected to have a date there.
    if (pages.some(({ feedDate }) => feedDate)) this.#tests.push(({ feeds }) => feeds.length === 0);
    if (filed.length >= Math.max(3, pages.length * (2 / 3)))
      this.#tests.push((page) => folderOf(page) || this.#isListed(page));
  }

  include(page: BuiltPage): boolean {
    if (this.#sections.has(folderOf(page))) return true;
    if (this.#areFiled && this.#areListedBySection && !this.#isListedBySection(page)) return false;
    if (this.#areFiled && this.#areAllListed && !this.#isListed(page)) return false;
    return isDated(page) || this.#tests.every((test) => test(page));
  }

  /** Whether a page in the site's menus is there as one of its latest stories. */
  includeLatest(page: BuiltPage): boolean {
    if (this.#sections.has(folderOf(page))) return isDated(page) || this.#newest === 0;
    if (this.#areFiled || (this.#areListedBySection && !this.#isListedBySection(page))) return false;
    return this.#newest === 0
      ? Boolean(folderOf(page)) && this.#isListed(page)
      : timeOf(page) >= this.#newest && this.#isListed(page);
  }

  #isListed({ file, feeds }: BuiltPage): boolean {
    return this.#listed.has(file) || feeds.length > 0;
  }

  #isListedBySection({ file, feeds }: BuiltPage): boolean {
    return this.#listedBySection.has(file) || feeds.some(Boolean);
  }
}

/** The pages that nearly all pages of one language link to, as they do from a menu or footer. */
function linkedFromEverywhere(pages: BuiltPage[]): Set<string> {
  const found = new Set<string>();
  for (const sameLanguage of groupBy(pages, ({ language }) => language).values()) {
    const linksOf = ({ menuLinks, bodyLinks }: BuiltPage) => [...new Set([...menuLinks, ...bodyLinks])];
    const uses = tallyOf(sameLanguage.flatMap(linksOf));
    const menuUses = tallyOf(sameLanguage.flatMap(({ menuLinks }) => [...menuLinks]));
    const enough = Math.max(3, sameLanguage.length * NEARLY_ALL);
    for (const { file, bodyLinks } of sameLanguage) {
      // A menu that is not marked up as one shows in that a page links to itself.
      if (((bodyLinks.has(file) ? uses : menuUses).get(file) ?? 0) >= enough) found.add(file);
    }
  }
  return found;
}

/** The folder of a page, with any year or month as 0. It is "" at the top of the site, or of a language's part of it. */
function folderOf({ file, language }: BuiltPage): string {
  const steps = stemOf(file).toLowerCase().split("/").slice(0, -1);
  const isLanguage = steps[0]?.split("-")[0] === language?.toLowerCase().split(/[-_]/)[0];
  return steps
    .slice(isLanguage ? 1 : 0)
    .join("/")
    .replace(/\d+/g, "0");
}

function isDated({ published, feedDate, file }: BuiltPage): boolean {
  return Boolean(published ?? feedDate) || DATED_PATH.test(file);
}

function timeOf({ published, feedDate }: BuiltPage): number {
  return Date.parse(readDate(published ?? feedDate ?? "") ?? "") || 0;
}
