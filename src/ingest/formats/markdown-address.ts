import { posix } from "node:path";
import { plainLine } from "../html.ts";
import { fillPermalink, slugify } from "../permalink.ts";
import { type Json, stringOf, stringsIn } from "../values.ts";

const DATED_NAME = /^(\d{4}-\d\d?-\d\d?)-(.+)/;
const FOLDER_PERMALINK = "/:sections/:slug/";

/** What a page's path within its folder says about it. */
export interface PageFile {
  id: string;
  folder: string;
  filename: string;
  day?: string;
  /** The file's name without that day. */
  undated: string;
}

interface PageAddressInput {
  file: PageFile;
  data: Json;
  title?: string;
  day?: string;
}

/** "posts/harbour/index.md" is named "harbour", and "2024-03-05-harbour.md" carries its date. */
export function pageFile(name: string): PageFile {
  const id = name.replace(/\.\w+$/, "").replace(/\/index$/, "");
  const folder = posix.dirname(id).replace(/^\.$/, "");
  const filename = posix.basename(id);
  const [, date, undated = filename] = DATED_NAME.exec(filename) ?? [];
  const day = date?.replace(/\b\d\b/g, "0$&");
  return { id, folder, filename, day, undated };
}

/** The path that the page's front matter gives, or else the operator's pattern. */
export function pagePath(page: PageAddressInput, permalink: string | undefined): string | undefined {
  // A template is never run.
  const own = stringsIn([page.data.url, page.data.permalink]).find((link) => !link.includes("{{"));
  if (own && !/\/:[a-z]/.test(own)) return own;
  const pattern = own ?? permalink ?? FOLDER_PERMALINK;
  return fillPermalink(pattern, page.day, permalinkParts(page, pattern.includes("year")));
}

function permalinkParts({ file, data, title = "" }: PageAddressInput, isDated: boolean): Record<string, string> {
  const ownSlug = stringOf(data.slug);
  const filename = slugify(file.filename);
  const slug = ownSlug ?? (isDated ? slugify(file.undated) : filename);
  const headline = slugify(plainLine(title));
  const sections = slugify(file.folder);
  const categories = stringsIn(data.categories ?? data.category)
    .join("/")
    .toLowerCase();
  return {
    slug,
    slugortitle: slugify(ownSlug ?? headline),
    slugorfilename: slugify(ownSlug ?? filename),
    slugorcontentbasename: slugify(ownSlug ?? filename),
    title: headline,
    filename,
    contentbasename: filename,
    section: sections.split("/")[0],
    sections,
    categories,
    slugified_categories: slugify(categories),
    output_ext: ".html",
  };
}
