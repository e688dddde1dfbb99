import { resolve } from "node:path";
import { counted } from "../../core/count.ts";
import type { Input, ReadOptions } from "../../core/record.ts";
import { tallyOf } from "../../math/tally.ts";
import { cleanLine } from "../clean.ts";
import type { Extent } from "../decoded-file.ts";
import { folderName, nameIn } from "../folder.ts";
import { articleIn, garbled, withoutHeadline } from "../formats/page.ts";
import { htmlToText } from "../html.ts";
import { inputOf } from "../input.ts";
import { LEFT_OUT, pathFilter, trimmed } from "../path-filter.ts";
import type { RawEntry } from "../raw-record.ts";
import { sectionName } from "../source.ts";
import { classify, STANDING } from "./classify.ts";
import type { BuiltPage } from "./page.ts";
import { readPageSignals } from "./page-signals.ts";
import { type BuiltSite, inspectSite } from "./site.ts";

const MOST_NAMED = 10;

/** Opens the articles at or below `path` in the built site at `root`. */
export function openBuiltSite(root: string, path: string, options: ReadOptions): Input {
  const origin = { label: path, fallbackSource: folderName(root) };
  return inputOf(readSite(root, nameIn(root, resolve(path)), options), origin, options);
}

async function* readSite(root: string, folder: string, options: ReadOptions): AsyncGenerator<RawEntry, Extent> {
  const site = await inspectSite(root, options);
  const { overruled, root: address } = site.addresses;
  if (overruled) yield warning(`It was built for ${overruled}, and is taken to be at ${address}, as --base-url says.`);
  yield* site.faults;

  const reasonAgainst = judge(site.pages, options);
  const pages = site.pages.filter(({ file }) => folder === "" || file.startsWith(`${folder}/`));
  const articles = pages.filter((page) => !reasonAgainst(page));
  const excerpts = tallyOf(site.pages.map(({ excerpt }) => excerpt));
  // A site that keeps search engines out altogether says nothing of any one story.
  const heedsNoindex = !site.pages.every(({ isNoindex, isRedirect }) => isNoindex || isRedirect);
  for (const page of pages) {
    const reason = reasonAgainst(page);
    if (reason) yield { kind: "ignored", at: cleanLine(page.file), reason };
    else yield* readArticle(site, page, { heedsNoindex, hasOwnExcerpt: excerpts.get(page.excerpt) === 1 });
  }

  const standing = pages.filter((page) => reasonAgainst(page) === STANDING).map(({ file }) => cleanLine(file));
  if (standing.length > 0) {
    const names = standing.slice(0, MOST_NAMED).join(", ") + (standing.length > MOST_NAMED ? " and more" : "");
    yield warning(
      `Took ${counted(standing.length, "page")} for no story: ${names}. --include names the paths of stories.`,
    );
  }
  if (articles.length === 0) yield warning("It holds no articles. If it does, name their paths with --include.");
  return folder === "" ? "archive" : "part";
}

/**
 * Gives the reason to skip a page. Where `include` is set, only lists and the like are skipped, and never a file that
 * it names.
 */
function judge(pages: BuiltPage[], options: ReadOptions): (page: BuiltPage) => string | undefined {
  const reasons = classify(pages);
  const isWanted = pathFilter(options);
  const named = new Set(options.include?.map(trimmed));
  return ({ file }) => {
    if (!isWanted(file)) return LEFT_OUT;
    const reason = reasons.get(file);
    return named.has(file) || (reason === STANDING && named.size > 0) ? undefined : reason;
  };
}

async function* readArticle(
  site: BuiltSite,
  { file, feedDate, isNoindex }: BuiltPage,
  { heedsNoindex, hasOwnExcerpt }: { heedsNoindex: boolean; hasOwnExcerpt: boolean },
): AsyncGenerator<RawEntry> {
  const at = cleanLine(file);
  const { page, damage } = await site.open(file);
  const { fields } = readPageSignals(page, file, site);
  const article = articleIn(page);
  if (!article) return yield garbled(at);
  if (damage) yield warning(`${at}: ${damage}`);
  const title = site.headlines.get(file) ?? "";
  yield {
    ...fields,
    kind: "raw",
    at,
    // The path is the id only if the page has no address, since paths change with the site's permalinks.
    id: site.addresses.root ? undefined : file,
    url: site.addresses.addressOf(file),
    base: site.addresses.root,
    source: sectionName(site.addresses.root),
    title,
    text: withoutHeadline(htmlToText(article.html), title),
    // A description that other pages have too is the site's.
    excerpt: hasOwnExcerpt ? fields.excerpt : undefined,
    published: fields.published ?? feedDate,
    // A build is the latest version, whatever date it shows.
    revised: undefined,
    author: fields.author ?? article.byline,
    status: fields.status ?? (isNoindex && heedsNoindex ? "unlisted" : undefined),
    alreadyPublic: true,
  };
}

function warning(message: string): RawEntry {
  return { kind: "warning", message };
}
