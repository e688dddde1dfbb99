import type { Entry, ReadOptions } from "../core/record.ts";
import { dateOrderOf, readDate } from "./dates.ts";
import { Doubts } from "./doubts.ts";
import { broken, type Draft, finish, type Item } from "./draft.ts";
import { type Field, type FieldMap, hasBody, listNames, matchFields } from "./fields.ts";
import { isObject, type Json, objectsIn, stringOf, stringsIn, valueAt } from "./values.ts";
import { isHidingStatus, whyHidden } from "./visibility.ts";

/** How spreadsheets and data frames write an empty cell. In a title, a body or a status these are taken at their word. */
const PLACEHOLDER = /^\s*(null|NULL|None|NaN|nan|NaT|#?N\/A|n\/a|NA|\\N|-)\s*$/;
const YES = /^\s*(true|yes|y|t|1)\s*$/i;
const NO = /^\s*(false|no|n|f|0)\s*$/i;
const WORDPRESS_TYPE =
  /^(page|revision|attachment|nav_menu_item|custom_css|customize_changeset|oembed_cache|wp_\w{1,27})$/;

/** One input record, as the library and the HTTP API take it. */
export function toEntry(value: unknown, at: string, options: ReadOptions, doubts = new Doubts()): Entry {
  const item = recordItem(value, at, options);
  if (item.kind === "draft" && !options.dateOrder && dateOrderOf(item.published ?? "") === "ambiguous") {
    return broken(
      at,
      "ambiguous date",
      `"${item.published}" could have the day or the month first. Write it as YYYY-MM-DD.`,
    );
  }
  return doubts.note(item, finish(item, options));
}

export function recordItem(value: unknown, at: string, options: ReadOptions): Item {
  if (!isObject(value)) return broken(at, "not a record", 'A record is an object with "title" and "text" or "html".');
  const fields = fieldsOf(value, options.map);
  const other = notAPost(stringOf(value[fields.get("type")?.[0] ?? ""]), at, options);
  if (other) return other;
  const draft = recordDraft(value, at, options.map);
  if (whyHidden(draft.status, draft.access) && !hasBody(fields)) return draft;
  if (!hasBody(fields)) {
    return broken(at, "no text", `There is no "text" or "html" among ${listNames(Object.keys(value)) || "its keys"}.`);
  }
  const body = [...(fields.get("text") ?? []), ...(fields.get("html") ?? [])].map((key) => value[key]);
  if (!draft.text && !draft.html && body.some(isObject)) return broken(at, "no text", "Its text is an object.");
  // A lone "description" is the body. It is no excerpt then, or a paid story would be quoted whole.
  if (body.length === 0) return { ...draft, text: draft.excerpt, excerpt: undefined };
  return draft.text || draft.html ? draft : { ...draft, text: draft.excerpt };
}

/** A dump of WordPress's posts table holds its pages and internal records too. */
export function notAPost(type: string | undefined, at: string, { postTypes }: ReadOptions): Entry | null {
  const isOther = type && WORDPRESS_TYPE.test(type) && !postTypes?.includes(type);
  return isOther ? { kind: "ignored", at, reason: `not a post (${type})` } : null;
}

/** Reads the fields of a JSON record, a CSV row or a page's front matter by their usual names. */
export function recordDraft(record: Json, at: string, map: FieldMap): Draft {
  const fields = fieldsOf(record, map);
  const values = (field: Field) => fields.get(field)?.map((key) => record[key] ?? valueAt(record, key)) ?? [];
  const columns = (field: Field) => values(field).map(stringsIn);
  const all = (field: Field) => values(field).flatMap(stringsIn);
  const given = (field: Field) => all(field).filter((value) => !PLACEHOLDER.test(value));
  const prose = (field: Field) =>
    columns(field)
      .find((texts) => texts.length > 0)
      ?.join("\n\n");
  return {
    kind: "draft",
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
    published: given("published").find((value) => !YES.test(value) && !NO.test(value) && !value.startsWith("0000")),
    embargo: given("embargo").find((value) => !NO.test(value)),
    author: columns("author")[0]
      ?.filter((name) => !PLACEHOLDER.test(name))
      .join(", "),
    categories: values("categories").flatMap(listIn),
    language: given("language")[0],
    image: given("image")[0],
    lat: given("lat")[0],
    lon: given("lon")[0],
    ...restrictions((field) => values(field).flatMap(signsIn)),
  };
}

/** Any one sign that a record is not public is enough. */
function restrictions(signs: (field: Field) => string[]): Pick<Draft, "status" | "access"> {
  const isOn = (field: Field) => signs(field).some((value) => !NO.test(value) && !PLACEHOLDER.test(value));
  const isOff = (field: Field) => signs(field).some((value) => NO.test(value));
  if (isOn("draft") || isOff("live") || isOff("published")) return { status: "draft" };
  if (signs("deleted").some(isDeletion)) return { status: "deleted" };
  if (isOn("private")) return { status: "private" };
  if (isOn("password")) return { status: "password" };
  return {
    // A "state" may as well be Ohio, so only a value that is known to hide a story counts.
    status: signs("status").find((status) => whyHidden(status)) ?? signs("state").find(isHidingStatus),
    access:
      signs("access").find((access) => whyHidden("", access)) ?? (isOn("paid") || isOff("free") ? "paid" : undefined),
  };
}

/** A yes, or the time of the deletion. Databases write "never" as the year 0, 1 or 1970. */
function isDeletion(value: string): boolean {
  return YES.test(value) || Number(value) === 1 || (readDate(value, "dmy") ?? "") >= "1971";
}

/** An object that cannot be read, such as `{"tier": 2}`, must not pass for a missing value. */
function signsIn(value: unknown): string[] {
  const signs = stringsIn(value);
  return signs.length === 0 && objectsIn(value).length > 0 ? ["{…}"] : signs;
}

/** A list, or one cell such as "Arts; Science" or "['Arts', 'Science']". */
function listIn(value: unknown): string[] {
  if (typeof value !== "string") return stringsIn(value);
  if (PLACEHOLDER.test(value)) return [];
  if (value.startsWith("[")) return Array.from(value.matchAll(/"([^"]*)"|'([^']*)'/g), (match) => match[1] ?? match[2]);
  return value.split(/[;|]/.test(value) ? /[;|]/ : ",");
}

let latest: { shape: string; map: FieldMap; fields: Map<Field, string[]> } | undefined;

/** The records of one file mostly have the same keys, so the last match is kept. */
function fieldsOf(record: Json, map: FieldMap): Map<Field, string[]> {
  const keys = Object.keys(record);
  const shape = keys.join("\0");
  if (latest?.shape !== shape || latest.map !== map) latest = { shape, map, fields: matchFields(keys, map) };
  return latest.fields;
}
