import { extname, sep } from "node:path";
import { BywayError } from "../../core/errors.ts";
import { decode } from "../decode.ts";
import type { SitePage } from "../document.ts";
import { faultOf, parseSettings, splitFrontMatter } from "../formats/front-matter.ts";
import { LIMITS } from "../limits.ts";
import { fileBytes, unixLines, wholeText } from "../streams.ts";
import type { Json } from "../values.ts";

export const PAGE = /\.(md|markdown|mdx|mdown|html?)$/i;

/** A static site generator. Its configuration is read as data, and never run. */
export interface Generator {
  /** The files that mark a site's root. */
  configs: string[];
  readConfig(path: string): Promise<Json>;
  layoutOf(root: string, config: Json): Layout;
}

export interface Layout {
  url: string | undefined;
  /** The folder that stories' ids and addresses are relative to. */
  content: string;
  /** Whether a path below the root is in a folder of stories. */
  holds(path: string): boolean;
  /** What the site makes of a file in `content`, or null if it is no story. */
  pageAt(name: string): Promise<SitePage | null>;
}

/** A file of YAML, TOML or JSON, or a Markdown file's front matter. */
export async function readSettings(path: string): Promise<Json> {
  try {
    const decoded = await decode(fileBytes(path), {});
    const text = await wholeText(unixLines(decoded.text), "The file", LIMITS.markdown);
    return path.endsWith(".md") ? splitFrontMatter(text).data : parseSettings(text, extname(path).slice(1));
  } catch (cause) {
    throw new BywayError("bad-input", `Cannot read the site's settings in ${path}: ${faultOf(cause)}`, { cause });
  }
}

export function isWithin(folder: string, path: string): boolean {
  return `${path}${sep}`.startsWith(folder + sep);
}
