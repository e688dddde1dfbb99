import type { FileInfo } from "./decoded-file.ts";
import { findHeader } from "./formats/csv-header.ts";
import { firstLines } from "./formats/remarks.ts";

/** What a file's format is detected from. The name counts only where the content is ambiguous. */
export interface FileHead extends FileInfo {
  head: string;
  /** The first element's name in lower case and without a prefix, if the text starts as XML or HTML. */
  root: string | undefined;
}

const JSON_START = /^(\{\s*["}]|\[\s*([{[\]"]|null|\d+\s*[,\]]))/;
const HTML_ROOT = /^(html|head|body|meta|title|article|main|div|section|h1|p)$/;
/** A server may print a warning before its feed. */
const LATE_FEED = /^[^{["]{0,2000}<\?xml[^>]*>\s*<(rss|feed)\b/;

/** Comments and the values of a DTD's entities may hold tags too. */
export function rootOf(head: string): string | undefined {
  if (!head.trimStart().startsWith("<")) return undefined;
  for (const [, name] of head.matchAll(
    /<!--.*?(?:-->|$)|<!ENTITY(?:"[^"]*"|'[^']*'|[^"'>])*|<(?:[\w-]+:)?([a-z][\w.-]*)/gis,
  )) {
    if (name) return name.toLowerCase();
  }
  return undefined;
}

export function isNitf({ root }: Pick<FileHead, "root">): boolean {
  return root === "nitf";
}

export function isNewsml({ root = "" }: Pick<FileHead, "root">): boolean {
  return ["newsitem", "newsmessage", "packageitem"].includes(root);
}

export function isMarkdownName(name: string): boolean {
  return /\.(md|markdown|mdx|mdown)$/i.test(name);
}

export function isMarkdown({ head, name }: FileHead): boolean {
  return isMarkdownName(name) || /^\s*(---|\+\+\+)\w* *\n/.test(head);
}

export function isWxr({ root, head }: Pick<FileHead, "root" | "head">): boolean {
  return (
    root === "rss" && /<wp:(wxr_version|post_type|status)>|xmlns:\w+=.https?:\/\/wordpress\.org\/export\//.test(head)
  );
}

export function isXmlFeed({ root = "", head }: Pick<FileHead, "root" | "head">): boolean {
  return ["rss", "feed", "rdf"].includes(root) || (root !== "html" && LATE_FEED.test(head));
}

export function isMediumPost({ head }: Pick<FileHead, "head">): boolean {
  return /<article class="h-entry">/.test(head) && /<section data-field="body"/.test(head);
}

export function isHtml({ root = "", head, name, contentType = "" }: FileHead): boolean {
  if (HTML_ROOT.test(root) || /^\s*<!doctype html/i.test(head)) return true;
  return /\.x?html?$/i.test(name) ? !/^\s*[{[]/.test(head) : root !== "" && contentType.includes("html");
}

/** Most lines start an object and some end it too. The first line may be the broken one. */
export function isJsonLines({ head, name }: FileHead): boolean {
  const lines = firstLines(head);
  if (lines.length === 0 || /^(\[|\{\s*$)/.test(lines[0]) || /[[{]\s*$/.test(lines[0].slice(-20))) return false;
  const objects = lines.filter((line) => line.startsWith("{"));
  const isMostlyObjects =
    objects.length > 1 &&
    objects.length * 2 >= lines.length &&
    objects.some((line) => /\},?\s*$/.test(line.slice(-20)));
  return isMostlyObjects || (objects.length > 0 && /\.(jsonl|ndjson)(\.gz)?$/i.test(name));
}

export function isJson({ head }: FileHead): boolean {
  return JSON_START.test(firstLines(head).slice(0, 2).join(""));
}

/** Spreadsheets save tab-separated tables as .txt too. */
export function isProse({ head, name }: FileHead): boolean {
  return /\.(txt|text)$/i.test(name) && findHeader(head).known < 2 && !/^[^\n\t]+\t[^\n]*\n[^\n\t]+\t/.test(head);
}

/** CSV has no mark of its own, so it is what remains. */
export function mayBeCsv({ root }: FileHead): boolean {
  return root === undefined;
}
