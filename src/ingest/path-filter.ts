import picomatch from "picomatch";
import type { ReadOptions } from "../core/record.ts";

export const LEFT_OUT = "left out by --include or --exclude";

/** Whether `include` and `exclude` let in a path within a folder or site. A pattern that names a folder covers all of it. */
export function pathFilter({ include = [], exclude = [] }: ReadOptions): (path: string) => boolean {
  const [isIncluded, isExcluded] = [include, exclude].map(matcherOf);
  return (path) => (include.length === 0 || isIncluded(path)) && !isExcluded(path);
}

function matcherOf(patterns: string[]): (path: string) => boolean {
  const globs = patterns.map(trimmed).flatMap((glob) => (glob ? [glob, `${glob}/**`] : "**"));
  const matches = picomatch(globs, { dot: true });
  // "about" names the page "about.html" too.
  return (path) => [trimmed(path), trimmed(path).replace(/\.\w+$/, "")].some((form) => matches(form));
}

export function trimmed(path: string): string {
  return path.replace(/^\.?\/+|\/+$/g, "").normalize("NFC");
}

export function decodedPath(path: string): string {
  try {
    return decodeURIComponent(path).normalize("NFC");
  } catch {
    // A lone "%" stands for itself.
    return path;
  }
}
