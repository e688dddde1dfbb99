import type { FieldMap } from "./field-map.ts";
import type { ImportContext } from "./source-settings.ts";

export interface Coordinates {
  lat: number;
  lon: number;
}

/** How a record arrived: through the API or the library, in a file of records, as a web page, or as a feed's item. */
export type Origin = "push" | "archive" | "page" | "feed";

/** Which story a record is about, and which version of it. */
export interface RecordIdentity {
  /** By default, "archive". */
  origin?: Origin;
  /** The record's, feed's or site's own name for its source. */
  source: string | null;
  /** The name comes from a title or from `baseUrl`, so like a file's name it may differ in the next import. */
  sourceMayChange?: boolean;
  externalId: string | null;
  /** A second id, which no other site gives out and which the site's feed goes by. */
  guid?: string;
  /** An absolute http(s) address. */
  url: string | null;
  /** A wire item's version number. */
  version?: number;
  /** When the story was last changed, and when the export that holds it was made, as ISO 8601. */
  revised?: string;
  exported?: string;
}

/** The version of a cancellation that has no number. Nothing comes after it. */
export const FINAL_VERSION = Number.MAX_SAFE_INTEGER;

/** What a record says of its story, but for the text. */
export interface StoryFields extends Pick<RecordIdentity, "externalId" | "url"> {
  title: string;
  excerpt: string | null;
  dateline: string | null;
  /** ISO 8601: a UTC instant, or a day alone where the input gives no time. */
  published: string | null;
  /** The ISO 8601 UTC instant before which the story stays hidden. */
  embargo: string | null;
  /** The instant from which it is hidden again, if there is one. */
  expires?: string;
  author: string | null;
  categories: string[];
  /** A lower-case ISO 639 code with no region. */
  language: string | null;
  /** An absolute http(s) address. */
  image: string | null;
  coordinates: Coordinates | null;
}

/** A published story from any format, as plain text with no markup. */
export interface StoryRecord extends RecordIdentity, StoryFields {
  /** Paragraphs are separated by a blank line. */
  text: string;
  /** For members only: the body may be matched but never quoted. */
  paid: boolean;
}

/** What tells a hidden story from another with its id, and finds it where it has no id or its file was renamed. */
export type Content = Pick<StoryRecord, "title" | "text" | "published">;

/**
 * One item of an input. `at` says where it is ("line 12"), and `reason` is a short phrase that items are counted by.
 * `file` is the file of a folder that lists it, unless it is a file to itself.
 */
export type Entry =
  | { kind: "story"; at: string; file?: string; record: StoryRecord }
  /** A draft, private or members-only story. An earlier, public version of it has to go. */
  | { kind: "hidden"; at: string; file?: string; reason: string; identity: RecordIdentity; content?: Content }
  /** Not an article at all, such as a menu item. */
  | { kind: "ignored"; at: string; reason: string }
  /** Unreadable. It may have been any story, so the input no longer counts as a whole archive. */
  | { kind: "broken"; at: string; reason: string; detail: string }
  | { kind: "warning"; message: string };

/** An opened file, folder, stream or address. */
export interface Input {
  /** How messages refer to it. */
  label: string;
  /** The source of records that name none: the file's name without its endings, or a folder's site or name. */
  fallbackSource: string;
  /** When its file was last written, in milliseconds since 1970. Anything else is as of the moment that it is read. */
  modified?: number;
  /** Throws a `BywayError` if the input as a whole cannot be read. */
  entries: AsyncIterable<Entry>;
  /** Asked after the last entry: was this everything the source has, and not a feed, a page or a partial read? */
  isWholeArchive(): boolean;
}

export interface ReadOptions {
  /** The site's address, for relative links and for formats that hold only slugs. */
  baseUrl?: string;
  /** How a slug becomes a path, such as `/:year/:month/:slug/`. */
  permalink?: string;
  /** Patterns such as `posts/**`: the only paths of a folder or site to read, and those to leave out. */
  include?: string[];
  exclude?: string[];
  /** The encoding of an input that declares none. */
  encoding?: string;
  /** Byway's field names, each with the input's own column or key for it. */
  map?: FieldMap;
  /** How to read dates such as 01/02/2024. */
  dateOrder?: "dmy" | "mdy";
  /** The zone of times that name none, such as "Europe/Berlin". An import remembers it for the source. */
  timeZone?: string;
  /** Set by the import itself. */
  context?: ImportContext;
  /** Take members-only stories in, marked as paid. */
  includePaid?: boolean;
  /** The WordPress post types that are stories. By default, `post`. */
  postTypes?: string[];
}
