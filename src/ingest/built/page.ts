import type { PageSignals } from "./page-signals.ts";

/** A page of a built site, with what the rest of the site says of it. */
export interface BuiltPage extends PageSignals {
  file: string;
  headline: string;
  /** The article that its canonical link names, if that is another page of the site. */
  original: string | undefined;
  /** The folders of the feeds that list it, "" being the site's own. */
  feeds: string[];
  isInSitemap: boolean;
  feedDate: string | undefined;
  /** It is the index of a folder that holds a feed. */
  hasFeed: boolean;
  /** It is the home page over again. */
  repeatsHome: boolean;
}

/** "news/ferry" for both "news/ferry.html" and "news/ferry/index.html". */
export function stemOf(file: string): string {
  return file.replace(/(^|\/)index\.\w+$|\.\w+$/, "");
}

/** The folders that a page is in, the nearest last. */
export function foldersAbove(file: string): string[] {
  const steps = stemOf(file).split("/");
  return steps.slice(1).map((_, depth) => steps.slice(0, depth + 1).join("/"));
}
