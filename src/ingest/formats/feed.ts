import { BywayError, messageOf } from "../../core/errors.ts";
import type { Entry, ReadOptions } from "../../core/record.ts";
import type { DecodedFile, Extent } from "../decoded-file.ts";
import { firstImage, plainLine } from "../html.ts";
import { LIMITS, tooLarge } from "../limits.ts";
import { broken, finish, type RawEntry, type RawRecord } from "../raw-record.ts";
import { pageSiteName, sectionName, siteName } from "../source.ts";
import { wholeText } from "../streams.ts";
import { isJsonFeed, parseJsonFeed } from "./feed-json.ts";
import type { FeedItem, RawFeed } from "./feed-model.ts";
import { parseXmlFeed } from "./feed-xml.ts";
import { parseJson } from "./json-syntax.ts";

export interface ParsedFeed {
  title: string | null;
  siteUrl: string | null;
  /** The page of older items. */
  nextUrl: string | null;
  source: string | null;
  entries: Entry[];
  /** The entries that have a summary at most, where the page may have more. */
  teasers: Set<Entry>;
}

/** An id that no other site would give out: an address, a URN, a tag URI, or a long hash. */
const GLOBAL_ID = /^(https?:|urn:|tag:)|[\da-f-]{24}/i;
/** WordPress closes each item with this advertisement. */
const FOOTER = /<p>The post <a\b.*(appeared first|first appeared) on <a\b[^<]*<\/a>\.?<\/p>\s*$/;
const FOOTER_LENGTH = 1000;
/** What WordPress puts in a feed in place of a password-protected post's text. */
const PASSWORD_PROMPT =
  /<form [^<>]*(post-password-form|action=postpass)|^\s*(<p>)?There is no excerpt because this is a protected post/;
const LONGEST_SUMMARY = 1000;

/** Reads a fetched RSS, Atom or JSON feed. */
export function readFeed(text: string, url: string | undefined, options: ReadOptions): ParsedFeed {
  if (text.length > LIMITS.feed) throw tooLarge("The feed", LIMITS.feed);
  const feed = text.trimStart().startsWith("{") ? parseJsonText(text, url) : parseXmlFeed(text, url);
  const entries = feedItems(feed).map((item) => finish(item, options));
  return {
    title: plainLine(feed.title ?? "") || null,
    siteUrl: feed.siteUrl ?? null,
    nextUrl: feed.nextUrl ?? null,
    source: sourceOf(feed) ?? null,
    entries,
    teasers: new Set(entries.filter((entry, index) => entry.kind === "story" && !feed.items[index].content)),
  };
}

export async function* readXmlFeed({ text, url }: DecodedFile): AsyncGenerator<RawEntry, Extent> {
  yield* feedItems(parseXmlFeed(await wholeText(text, "The feed", LIMITS.feed), url));
  return "part";
}

export function feedItems(feed: RawFeed): RawEntry[] {
  const source = sourceOf(feed);
  const raws = feed.items.map((item, index) => rawRecordOf(item, `item ${index + 1}`, source));
  return feed.isCutShort ? [...raws, broken("the end", "cut short", "The feed stops before its closing tag.")] : raws;
}

function parseJsonText(text: string, url: string | undefined): RawFeed {
  try {
    const value = parseJson(text);
    if (isJsonFeed(value)) return parseJsonFeed(value, url);
  } catch (error) {
    throw new BywayError("bad-input", `The feed is not valid JSON: ${messageOf(error)}`, { cause: error });
  }
  throw new BywayError("bad-input", 'This JSON is not a JSON Feed, since its "version" names no jsonfeed.org version.');
}

function rawRecordOf({ content, summary, ...item }: FeedItem, at: string, source: string | undefined): RawRecord {
  const [body, teaser] = [content, summary].map(
    (html) => html && html.slice(0, -FOOTER_LENGTH) + html.slice(-FOOTER_LENGTH).replace(FOOTER, ""),
  );
  const isExcerpt = body && teaser && teaser.length < Math.min(body.length, LONGEST_SUMMARY);
  return {
    ...item,
    kind: "raw",
    at,
    origin: "feed",
    source,
    // Feeds put plain text and HTML in the same elements. A body that is only a picture leaves the teaser.
    text: body && /\p{L}/u.test(body) ? body : teaser,
    html: teaser,
    excerpt: isExcerpt ? teaser : undefined,
    image: item.image ?? firstImage(body ?? teaser ?? ""),
    status: [body, teaser].some((html = "") => PASSWORD_PROMPT.test(html)) ? "password" : item.status,
    alreadyPublic: true,
  };
}

/** A site's feeds share a source, so that a story in two of them is one story, unless their ids could clash. */
function sourceOf({ siteUrl, selfUrl, title, items }: RawFeed): string | undefined {
  const mayClash = items.some(({ id }) => id && !GLOBAL_ID.test(id));
  const name = mayClash ? sectionName : siteName;
  return (
    name(siteUrl) ?? name(selfUrl) ?? pageSiteName(items.find(({ url }) => url)?.url) ?? (mayClash ? undefined : title)
  );
}
