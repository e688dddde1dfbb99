import { hash } from "node:crypto";
import type { Content, Entry, RecordIdentity, StoryRecord } from "../../core/record.ts";
import { urlKey } from "../../core/url.ts";

interface Arrived {
  /** What identifies it within its source. */
  key: string;
  source: string;
  /** Whether the source is a stand-in, such as the file's name, which may change from one import to the next. */
  sourceMayChange: boolean;
  /** The stand-in that the operator's choice of source replaces. An earlier import may have used it. */
  replacedSource: string | null;
  externalId: string | null;
  url: string | null;
  urlKey: string | null;
  contentHash: string;
}

export interface ArrivedStory extends Arrived {
  record: StoryRecord;
  recordHash: string;
  at: string;
}

/** Word that a story is not public. */
export interface ArrivedNotice extends Arrived {
  record: null;
  content?: Content;
}

export type Arrival = ArrivedStory | ArrivedNotice;

export interface SourceNames {
  /** The operator's choice. */
  source?: string;
  fallbackSource: string;
}

/** 64 bits in hexadecimal. */
export function digest(...parts: (string | null)[]): string {
  return hash("sha256", parts.join("\0")).slice(0, 16);
}

/** The body's digest and then the headline's, so that a purged story can be known under a new headline. */
function hashContent({ title, text }: Content): string {
  return digest(text) + digest(title).slice(0, 8);
}

/** A story is known by its own id, or else its URL, or else its content. */
export function keyOf(story: { externalId: string | null; urlKey: string | null; contentHash: string }): string {
  if (story.externalId !== null) return digest("id", story.externalId);
  return story.urlKey === null ? story.contentHash : digest("url", story.urlKey);
}

export function identityOf({ source, key }: Pick<Arrived, "source" | "key">): string {
  return digest(source, key);
}

export function arrivedStory(record: StoryRecord, at: string, names: SourceNames): ArrivedStory {
  const contentHash = hashContent(record);
  const details = Object.entries({ ...record, source: null, sourceMayChange: null, text: null }).sort();
  const recordHash = digest(contentHash, JSON.stringify(details));
  return { ...arrived(record, contentHash, names), record, recordHash, at };
}

export function arrivedNotice(
  { identity, content }: Extract<Entry, { kind: "hidden" }>,
  names: SourceNames,
): ArrivedNotice {
  return { ...arrived(identity, content ? hashContent(content) : "", names), record: null, content };
}

function arrived(identity: RecordIdentity, contentHash: string, names: SourceNames): Arrived {
  const { source, sourceMayChange, externalId, url } = identity;
  const known = { externalId, url, urlKey: url === null ? null : urlKey(url), contentHash };
  return {
    ...known,
    key: keyOf(known),
    source: names.source ?? source ?? names.fallbackSource,
    sourceMayChange: names.source === undefined && (source === null || sourceMayChange === true),
    replacedSource: names.source !== undefined && source === null ? names.fallbackSource : null,
  };
}

/** A story as `areTwins` looks at it. */
export function filed(story: ArrivedStory) {
  return { ...story, published: story.record.published };
}

/** Whether a story's source is just the site that it is on, as for a site's own feed or export. */
export function isOwnSite({ source, urlKey }: Pick<Arrived, "source" | "urlKey">): boolean {
  return urlKey !== null && `${urlKey.replace("?", "/")}/`.startsWith(`${source}/`);
}

/** The same identity in a later import is an edit, unless the link differs. Then the text decides. */
export function seemsReused({ urlKey }: Arrival, row: { urlKey: string | null }): boolean {
  return urlKey !== null && row.urlKey !== null && urlKey !== row.urlKey;
}
