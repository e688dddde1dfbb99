import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, dirname, join, sep } from "node:path";
import { filesIn } from "../folder.ts";
import { marksExport } from "../platform-exports.ts";
import { isMarkdownName } from "../sniff.ts";
import { fileBytes } from "../streams.ts";
import { buildFirst, findSiteSource, findSiteSourceBelow, type SiteSource } from "./site-source.ts";

const OUTPUT_NAME = /^(public|_site|dist|build|out|output|site)$/;
const ARCHIVE_NAME = /\.(csv|tsv|xlsx|jsonl|ndjson|wxr)(\.gz)?$/i;
const HEAD_BYTES = 16 * 1024;
const ROOT_FILES = ["index.html", "sitemap.xml", "sitemap-index.xml"];

export function isPageName(name: string): boolean {
  return /\.x?html?$/i.test(name);
}

/**
 * The root of the built site that an absolute path is, or is a folder of. Undefined for any other file or folder.
 * Throws if the path is a site's source, or holds pages of one.
 */
export async function findBuiltSite(path: string): Promise<string | undefined> {
  const isFolder = (await stat(path)).isDirectory();
  if (!isFolder && !isMarkdownName(path) && !isPageName(path)) return undefined;
  const source = await findSiteSource(isFolder ? path : dirname(path));
  if (source?.root === path) throw buildFirst(source);
  const { pages, sources, archives, isExport } = await contentsOf(isFolder ? filesIn(path) : [path]);
  // A built site may have a few files that its generator only copied.
  const root =
    isFolder && !isExport && pages > Math.max(sources.length, archives) ? rootAround(path, pages, source) : undefined;
  if (root || sources.length === 0) return root;
  const owner = source ?? (isFolder ? await findSiteSourceBelow(path, sources.map(dirname)) : undefined);
  if (owner) throw buildFirst(owner);
  return undefined;
}

function rootAround(path: string, pages: number, source: SiteSource | undefined): string | undefined {
  const output = source && join(source.root, source.generator.output);
  if (output && `${path}${sep}`.startsWith(output + sep)) return output;
  const hasRootFile = (folder: string) => ROOT_FILES.some((name) => existsSync(join(folder, name)));
  // Each section of a site has an "index.html" too, so the root is the last folder on the way up that has one.
  let root = hasRootFile(path) && pages > 1 ? path : undefined;
  for (let folder = path; folder !== source?.root && folder !== dirname(folder); folder = dirname(folder)) {
    if (OUTPUT_NAME.test(basename(folder)) && (folder === path || hasRootFile(folder))) return folder;
    if (root && dirname(root) === folder && hasRootFile(folder)) root = folder;
  }
  return root;
}

interface Contents {
  /** How many pages are finished. */
  pages: number;
  /** The Markdown files and templates that a generator would make others of. */
  sources: string[];
  /** How many files may hold many stories each. */
  archives: number;
  /** It is Substack's or Medium's export, whose drafts are finished pages too. */
  isExport: boolean;
}

async function contentsOf(files: AsyncIterable<string> | string[]): Promise<Contents> {
  const contents: Contents = { pages: 0, sources: [], archives: 0, isExport: false };
  for await (const file of files) {
    const head = isPageName(file) || file.endsWith(".csv") ? await headOf(file) : "";
    contents.isExport ||= marksExport(basename(file), head);
    if (ARCHIVE_NAME.test(file)) contents.archives++;
    else if (isMarkdownName(file) || /^\s*(---|\+\+\+)/.test(head)) contents.sources.push(file);
    else if (isPageName(file)) contents.pages++;
  }
  return contents;
}

async function headOf(file: string): Promise<string> {
  try {
    for await (const chunk of fileBytes(file)) return Buffer.from(chunk).toString("utf8", 0, HEAD_BYTES);
  } catch {
    // The file is reported when it is read.
  }
  return "";
}
