import { isObject, type Json, objectsIn, stringOf, stringsIn } from "../values.ts";
import { type RawFeed, resolve } from "./feed-model.ts";

export function isJsonFeed(value: unknown): value is Json {
  if (!isObject(value)) return false;
  const hasFeedKeys = Array.isArray(value.items) && ("feed_url" in value || "home_page_url" in value);
  return hasFeedKeys || stringOf(value.version)?.includes("jsonfeed.org") === true;
}

/** JSON Feed 1 and 1.1. */
export function parseJsonFeed(feed: Json, url: string | undefined): RawFeed {
  const selfUrl = url ?? resolve(feed.feed_url);
  const siteUrl = resolve(feed.home_page_url, selfUrl);
  return {
    title: stringOf(feed.title),
    siteUrl,
    selfUrl,
    nextUrl: resolve(feed.next_url, selfUrl),
    items: objectsIn(feed.items).map((item) => ({
      id: stringOf(item.id),
      url: stringOf(item.url) ?? resolve(item.id),
      base: url ?? siteUrl ?? selfUrl,
      title: stringOf(item.title),
      content: stringOf(item.content_html) ?? stringOf(item.content_text),
      isPlain: !stringOf(item.content_html) && stringOf(item.content_text) !== undefined,
      summary: stringOf(item.summary),
      published: stringOf(item.date_published) ?? stringOf(item.date_modified),
      revised: stringOf(item.date_modified),
      author: stringsIn(item.authors ?? item.author ?? feed.authors ?? feed.author).join(", "),
      categories: stringsIn(item.tags),
      language: stringOf(item.language ?? feed.language),
      image: stringOf(item.image ?? item.banner_image),
    })),
  };
}
