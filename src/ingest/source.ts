import { webUrl } from "../core/url.ts";

/** Hosts where the path, and not the host, says whose site it is. */
const SHARED_HOST =
  /(^|\.)(medium\.com|reddit\.com|youtube\.com|feedburner\.com|github\.(com|io)|gitlab\.io|dev\.to|note\.com|anchor\.fm|buttondown\.(com|email)|sites\.google\.com|bsky\.app)$/;

/** A site's name as a source: its host, which outlasts titles and taglines. On a shared host, its path as well. */
export function siteName(address: string | null | undefined): string | undefined {
  const url = parse(address);
  if (!url) return undefined;
  return SHARED_HOST.test(url.hostname) || /^\/[@~]/.test(url.pathname) ? sectionName(address) : host(url);
}

/** Host and path, for a site that may share its host with another whose ids are the same small numbers. */
export function sectionName(address: string | null | undefined): string | undefined {
  const url = parse(address);
  return url ? host(url) + url.pathname.replace(/\/(index\.\w+)?$/, "") : undefined;
}

/** The source of one page: its host, and on a shared host the folder that names its owner. */
export function pageSiteName(address: string | null | undefined): string | undefined {
  const url = parse(address);
  return url ? siteName(url.origin + (/^\/[^/]+\//.exec(url.pathname)?.[0] ?? "/")) : undefined;
}

/** The agency in a wire item's id: "dpa.com" in "urn:newsml:dpa.com:…", or the host of an address. */
export function wireSource(id: string | undefined): string | undefined {
  return /^(?:urn:newsml:|tag:)([\w.-]+)/i.exec(id ?? "")?.[1].toLowerCase() ?? pageSiteName(id);
}

/** The source that a file stands for: its name or path without ".csv" or ".jsonl.gz". */
export function fileSource(name: string): string {
  return name.replace(/(?<=.)(\.[a-z][a-z\d]{1,7})?(\.gz)?$/i, "");
}

function parse(address: string | null | undefined): URL | null {
  return URL.parse(webUrl(address ?? "") ?? "");
}

function host(url: URL): string {
  return url.host.replace(/^www\./, "");
}
