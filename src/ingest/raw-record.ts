import { BywayError } from "../core/errors.ts";
import { FIELD_LIMITS, ifWithinLimit } from "../core/field-limits.ts";
import type { Content, Coordinates, Entry, Origin, ReadOptions, RecordIdentity, StoryRecord } from "../core/record.ts";
import { DAY_MS } from "../core/time.ts";
import { webUrl } from "../core/url.ts";
import { cleanLine, cleanText } from "./clean.ts";
import { readDate, readLatest, readStartOfPeriod } from "./dates.ts";
import { readDegrees } from "./degrees.ts";
import { htmlToText, plainHeadline, plainLine, plainText } from "./html.ts";
import { languageCode } from "./language.ts";
import { inOneLanguage } from "./language-markers.ts";
import type { RecordFields } from "./states/cells.ts";
import { MEMBERS_ONLY, whyHidden } from "./visibility.ts";

const LONGEST_PLAN_DAYS = 3653;

/** A story as its format has it: the right fields, but with markup, any date spelling and relative links. */
export interface RawRecord {
  kind: "raw";
  at: string;
  file?: string;
  origin?: Origin;
  id?: string;
  guid?: string;
  version?: number;
  revised?: string;
  exported?: string;
  url?: string;
  /** What relative links start from, unless the operator gave a base. */
  base?: string;
  source?: string;
  sourceMayChange?: boolean;
  title?: string;
  text?: string;
  /** Its format says that `text` has no markup. */
  isPlain?: boolean;
  /** The body, where there is no `text`. */
  html?: string;
  excerpt?: string;
  dateline?: string;
  published?: string;
  embargo?: string;
  /** Other dates before which it is not public. */
  holds?: string[];
  /** The instant from which it is not public, as ISO 8601. */
  expires?: string;
  /** The order of day and month in its file. */
  dateOrder?: ReadOptions["dateOrder"];
  /** Readers can see it already, as with a feed's item, so a future date is a mistake and no embargo. */
  alreadyPublic?: boolean;
  author?: string;
  categories?: string[];
  language?: string;
  image?: string;
  lat?: string;
  lon?: string;
  status?: string;
  access?: string;
  /** A record's other fields, from which a `StateReader` sets `status`, `access` and `holds`. */
  fields?: RecordFields;
}

/** What a format's reader yields. */
export type RawEntry = RawRecord | Entry;

/** Every format's stories pass through here, so that all are hidden, cleaned and dated by the same rules. */
export function finish(given: RawEntry, options: ReadOptions): Entry {
  if (given.kind !== "raw") return given;
  const item = inOneLanguage(given);
  const { at, file } = item;
  // An embargo whose end cannot be read has not ended.
  const isHeld = item.embargo?.trim() && readLatest(item.embargo, options) === null;
  const reason = whyHidden(isHeld ? "embargoed" : item.status, item.access);
  const paid = reason === MEMBERS_ONLY && options.includePaid === true;
  try {
    if (reason && !paid) return hiddenEntry(item, reason, options);
    const record = recordOf(item, paid, options);
    return record.title || record.text
      ? { kind: "story", at, file, record }
      : { kind: "ignored", at, reason: "no title or text" };
  } catch (error) {
    if (!(error instanceof BywayError)) throw error;
    // A paid story that cannot be read must not leave its free version in view.
    return reason ? hiddenEntry(item, reason, options) : broken(at, "past a limit", error.message);
  }
}

export function broken(at: string, reason: string, detail: string): Entry {
  return { kind: "broken", at, reason, detail: cleanLine(detail) };
}

/** Whether a position such as "the file" or "the page" means a whole document, and not a line or item of it. */
export function isWholeDocument(at: string): boolean {
  return at.startsWith("the ");
}

/** Public or not. */
export function isStory(entry: Entry): entry is Extract<Entry, { kind: "story" | "hidden" }> {
  return entry.kind === "story" || entry.kind === "hidden";
}

function hiddenEntry(raw: RawRecord, reason: string, options: ReadOptions): Entry {
  const notice = {
    kind: "hidden",
    at: raw.at,
    file: raw.file,
    reason,
    identity: identityOf(raw, options),
  } as const;
  try {
    return { ...notice, content: contentOf(raw, options) };
  } catch (error) {
    // A body that is past a limit must not keep the story's public version in view.
    if (error instanceof BywayError) return notice;
    throw error;
  }
}

function contentOf({ title = "", text = "", isPlain, html, published = "" }: RawRecord, options: ReadOptions): Content {
  return {
    title: plainHeadline(title),
    text: (isPlain ? cleanText(text) : plainText(text)) || (html ? htmlToText(html) : ""),
    published: readDate(published, options.dateOrder, options.timeZone),
  };
}

function identityOf(raw: RawRecord, options: ReadOptions): RecordIdentity {
  const instant = (date?: string) => (date && readDate(date, options.dateOrder, options.timeZone)) || undefined;
  return {
    origin: raw.origin,
    source: line(raw.source),
    sourceMayChange: raw.sourceMayChange,
    externalId: cleanLine(raw.id ?? "") || null,
    guid: cleanLine(raw.guid ?? "") || undefined,
    url: address(raw.url, raw.base ?? options.baseUrl),
    version: Number.isSafeInteger(raw.version) ? raw.version : undefined,
    revised: instant(raw.revised),
    exported: instant(raw.exported),
  };
}

function recordOf(raw: RawRecord, paid: boolean, options: ReadOptions): StoryRecord {
  const identity = identityOf(raw, options);
  const { title, text, published } = contentOf(raw, options);
  checkLengths({ headline: title, id: identity.externalId, source: identity.source, url: identity.url });
  return {
    title,
    text,
    excerpt: line(raw.excerpt),
    dateline: line(raw.dateline),
    published,
    embargo: embargoOf(raw, published, options),
    expires: raw.expires,
    author: line(raw.author?.replace(/^\s*(by\s|https?:\S+$)/i, "")),
    categories: [...new Set(raw.categories?.map(plainLine))].filter(Boolean),
    language: languageCode(raw.language ?? ""),
    image: ifWithinLimit("image", address(raw.image, identity.url ?? raw.base ?? options.baseUrl)),
    coordinates: coordinatesOf(raw),
    paid,
    ...identity,
  };
}

/** Without any of these a story would be another one, so the whole record is refused. */
function checkLengths(fields: Partial<Record<keyof typeof FIELD_LIMITS, string | null>>): void {
  for (const [field, limit] of Object.entries(FIELD_LIMITS)) {
    if ((fields[field as keyof typeof fields]?.length ?? 0) <= limit) continue;
    throw new BywayError("bad-input", `Its ${field} is past the limit of ${limit.toLocaleString("en")} characters.`);
  }
}

function line(value: string | undefined): string | null {
  return (value && plainLine(value)) || null;
}

function address(value: string | undefined, base: string | undefined): string | null {
  const link = value && cleanLine(value).replaceAll("&amp;", "&");
  if (!link) return null;
  // People type "www.example.org/story" and "example.org/story" for an address.
  const lacksScheme = /^(www\.|([a-z\d-]+\.)+[a-z]{2,}\/)/i.test(link);
  return webUrl(lacksScheme ? `https://${link}` : link, base && (webUrl(base) ?? undefined));
}

/** The last of a story's dates, if that has not surely come. */
function embargoOf(raw: RawRecord, published: string | null, options: ReadOptions): string | null {
  const own = raw.alreadyPublic || !raw.published ? null : published ? raw.published : plannedStart(raw.published);
  const dates = [own, raw.embargo, ...(raw.holds ?? [])];
  const latest = Math.max(...dates.map((date) => (date && readLatest(date, options)) || 0));
  return latest > Date.now() ? new Date(latest).toISOString() : null;
}

/**
 * The start of a date's month or year. For a mistyped date, such as 30 February, only the year is trusted. A year too
 * far ahead for a planned story is ignored: it is more likely a time of day, or a year of another calendar.
 */
function plannedStart(date: string): string | null {
  const year = /\b2\d{3}\b/.exec(date)?.[0];
  const start = readStartOfPeriod(date) ?? (year && `${year}-01-01`);
  return start && Date.parse(start) < Date.now() + LONGEST_PLAN_DAYS * DAY_MS ? start : null;
}

function coordinatesOf(raw: RawRecord): Coordinates | null {
  const [lat, lon] = [readDegrees(raw.lat ?? "", "lat"), readDegrees(raw.lon ?? "", "lon")];
  // 0,0 is how many systems write "no position".
  return lat !== null && lon !== null && (lat !== 0 || lon !== 0) ? { lat, lon } : null;
}
