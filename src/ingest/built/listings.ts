import { BywayError } from "../../core/errors.ts";
import { isJsonFeed, parseJsonFeed } from "../formats/feed-json.ts";
import type { FeedItem } from "../formats/feed-model.ts";
import { parseXmlFeed } from "../formats/feed-xml.ts";
import { parseJson } from "../formats/json-syntax.ts";
import { kindOf } from "../site/sniff.ts";
import { childText } from "../xml.ts";
import { parseXml } from "../xml-parser.ts";
import { NO_HOST, pathOfFile } from "./addresses.ts";

/** What a feed says of a page, without its text. */
export type ListedItem = Pick<FeedItem, "title" | "published"> & { url: string };

/** A sitemap or a feed of a built site. */
export interface Listing {
  file: string;
  isFeed: boolean;
  items: ListedItem[];
}

export function mayBeListing(name: string): boolean {
  return /\.(xml|rss|atom)(\.gz)?$|(^|\/)(feed|index)\.json$/i.test(name);
}

/** Undefined for any other file, and for a broken one: the pages tell enough without it. */
export function readListing(file: string, text: string): Listing | undefined {
  const base = `${NO_HOST}/${pathOfFile(file)}`;
  try {
    const kind = kindOf(text);
    if (kind === "sitemap") return { file, isFeed: false, items: sitemapItems(text, base) };
    return kind === "feed" ? { file, isFeed: true, items: feedItems(text, base) } : undefined;
  } catch (error) {
    if (error instanceof BywayError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function sitemapItems(text: string, base: string): ListedItem[] {
  return parseXml(text, ["url"]).detached.flatMap((element) => {
    const url = URL.parse(childText(element, "loc") ?? "", base)?.href;
    return url ? { url } : [];
  });
}

function feedItems(text: string, base: string): ListedItem[] {
  const json = text.trimStart().startsWith("{") ? parseJson(text) : undefined;
  const { items } = isJsonFeed(json) ? parseJsonFeed(json, base) : parseXmlFeed(text, base);
  return items.flatMap(({ url, title, published }) => (url ? structuredClone({ url, title, published }) : []));
}
