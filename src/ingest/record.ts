import type { FieldMap } from "../core/field-map.ts";
import type { Entry, ReadOptions } from "../core/record.ts";
import { isSponsoredLabel, SPONSORED } from "../core/sponsored.ts";
import { dateOrderOf, inUtc, lacksZone, readDate } from "./dates.ts";
import { hasBody, listNames, matchFields, type RecordField } from "./fields.ts";
import { Finisher } from "./finisher.ts";
import { broken, type RawEntry, type RawRecord } from "./raw-record.ts";
import { type Cell, recordFields } from "./states/cells.ts";
import { StateReader } from "./states/state-reader.ts";
import { wordingOf } from "./states/verdict.ts";
import { isNo, isPlaceholder, isYes } from "./states/yes-no.ts";
import { isObject, type Json, stringOf, stringsIn, valueAt } from "./values.ts";
import { whyHidden } from "./visibility.ts";

/** How Sanity marks a document that is not the published one. */
const UNPUBLISHED_ID = /^(drafts|versions)\./;
const WORDPRESS_TYPE =
  /^(page|revision|attachment|nav_menu_item|custom_css|customize_changeset|oembed_cache|wp_\w{1,27})$/;

/** One input record, as the library and the HTTP API take it. Any question comes when `finisher` concludes. */
export function toEntry(value: unknown, at: string, options: ReadOptions, finisher = new Finisher(options)): Entry {
  const item = recordItem(value, at, options);
  if (item.kind === "raw" && !options.dateOrder && dateOrderOf(item.published ?? "") === "ambiguous") {
    return broken(
      at,
      "ambiguous date",
      `"${item.published}" could have the day or the month first. Write it as YYYY-MM-DD.`,
    );
  }
  return finisher.finish(item);
}

export function recordItem(value: unknown, at: string, options: ReadOptions): RawEntry {
  if (!isObject(value)) return broken(at, "not a record", 'A record is an object with "title" and "text" or "html".');
  const fields = fieldsOf(value, options.map);
  const other = notAPost(stringOf(value[fields.get("type")?.[0] ?? ""]), at, options);
  if (other) return other;
  const raw = toRawRecord(value, at, options.map);
  if (!hasBody(fields) && isTakeDown(raw, options)) return raw;
  if (!hasBody(fields)) {
    return broken(at, "no text", `There is no "text" or "html" among ${listNames(Object.keys(value)) || "its keys"}.`);
  }
  const body = [...(fields.get("text") ?? []), ...(fields.get("html") ?? [])].map((key) => value[key]);
  if (!raw.text && !raw.html && body.some(isObject)) return broken(at, "no text", "Its text is an object.");
  // A lone "description" is the body. It is no excerpt then, or a paid story would be quoted whole.
  if (body.length === 0) return { ...raw, text: raw.excerpt, excerpt: undefined };
  return raw.text || raw.html ? raw : { ...raw, text: raw.excerpt };
}

/** A dump of WordPress's posts table holds its pages and internal records too. */
export function notAPost(type: string | undefined, at: string, { postTypes }: ReadOptions): Entry | null {
  const isOther = type && WORDPRESS_TYPE.test(type) && !postTypes?.includes(type);
  return isOther ? { kind: "ignored", at, reason: `not a post (${type})` } : null;
}

/** Reads the fields of a JSON record, a CSV row or a page's front matter by their usual names. */
export function toRawRecord(record: Json, at: string, map?: FieldMap): RawRecord {
  const fields = fieldsOf(record, map);
  const values = (field: RecordField) => fields.get(field)?.map((key) => record[key] ?? valueAt(record, key)) ?? [];
  const columns = (field: RecordField) => values(field).map(stringsIn);
  const all = (field: RecordField) => values(field).flatMap(stringsIn);
  const given = (field: RecordField) => all(field).filter((value) => !isPlaceholder(value));
  const others = recordFields(record, fields);
  const prose = (field: RecordField) =>
    columns(field)
      .find((texts) => texts.length > 0)
      ?.join("\n\n");
  return {
    kind: "raw",
    at,
    // A data frame writes the whole numbers of a column with gaps as "12.0".
    id: given("id")[0]?.replace(/^(\d+)\.0$/, "$1"),
    url: given("url")[0],
    source: given("source")[0],
    title: all("title")[0],
    text: prose("text"),
    html: prose("html"),
    excerpt: given("excerpt")[0],
    dateline: given("dateline")[0],
    published: fields.get("published")?.flatMap((key) => datesIn(key, record[key] ?? valueAt(record, key)))[0],
    // A time that could be hours off must not make a takedown look like an old version.
    revised: given("updated").find((time) => readDate(time)?.includes("T") && !lacksZone(time)),
    author: columns("author")[0]
      ?.filter((name) => !isPlaceholder(name))
      .join(", "),
    categories: [...values("categories").flatMap(listIn), ...(marksAdvert(others.cells) ? [SPONSORED] : [])],
    language: given("language")[0],
    image: given("image")[0],
    lat: given("lat")[0],
    lon: given("lon")[0],
    status: given("id").some((id) => UNPUBLISHED_ID.test(id)) ? "draft" : undefined,
    fields: others,
  };
}

/** `is_sponsored: true`, or `type: "Advertorial"`. */
function marksAdvert(cells: Cell[]): boolean {
  return cells.some(([name, value]) =>
    isYes(value)
      ? isSponsoredLabel(name.replace(/^is[\s_]?|\?$/gi, ""))
      : /(type|kind|format|label)$/i.test(name) && isSponsoredLabel(value),
  );
}

/** A column called "published" may hold a yes, a no or a state in place of a date. */
function datesIn(key: string, value: unknown): string[] {
  const isState = (text: string) =>
    isYes(text) || isNo(text) || (!/\d/.test(text) && wordingOf(text).weight !== "none");
  const dates = stringsIn(value).filter((text) => !isPlaceholder(text) && !isState(text) && !text.startsWith("0000"));
  return /(gmt|utc)\W*$/i.test(key) ? dates.flatMap((date) => inUtc(date) ?? []) : dates;
}

/** A record with no text can still say that its story is not public. */
function isTakeDown(raw: RawRecord, options: ReadOptions): boolean {
  const { status, access } = new StateReader(options).settle(raw, options);
  return whyHidden(status, access) !== null;
}

/** A list, or one cell such as "Arts; Science" or "['Arts', 'Science']". */
function listIn(value: unknown): string[] {
  if (typeof value !== "string") return stringsIn(value);
  if (isPlaceholder(value)) return [];
  if (value.startsWith("[")) return Array.from(value.matchAll(/"([^"]*)"|'([^']*)'/g), (match) => match[1] ?? match[2]);
  return value.split(/[;|]/.test(value) ? /[;|]/ : ",");
}

let latest: { shape: string; map?: FieldMap; fields: Map<RecordField, string[]> } | undefined;

/** The records of one file mostly have the same keys, so the last match is kept. */
function fieldsOf(record: Json, map?: FieldMap): Map<RecordField, string[]> {
  const keys = Object.keys(record);
  const shape = keys.join("\0");
  if (latest?.shape !== shape || latest.map !== map) latest = { shape, map, fields: matchFields(keys, map) };
  return latest.fields;
}
