import { squeezeName } from "../fields.ts";
import { isObject, type Json, objectsIn, stringsIn } from "../values.ts";
import { documentedRole, isStateName, meaningOf } from "./names.ts";
import { isPlaceholder } from "./yes-no.ts";

/** As deep as Notion's `properties.Status.status.name`. */
const DEEPEST_PATH = 4;

/** A field that may hold a state, by its name or path. An empty one has the value "". */
export type Cell = [name: string, value: string];

/** A record's fields, apart from the values that its story is made of. */
export interface RecordFields {
  /** The keys that were read, each with the field that it was read as. */
  read: Map<string, string>;
  cells: Cell[];
  /** It is a database's row whose date of publication was never set, as Strapi's and Webflow's drafts are. */
  lacksPublication: boolean;
  /** In front matter, a key that is left out has its default. In a table it may be an unticked box. */
  hasDefaults?: boolean;
}

export function recordFields(record: Json, fields: Map<string, string[]>): RecordFields {
  const read = new Map<string, string>();
  for (const [field, keys] of fields) for (const key of keys) read.set(key, field);
  const cells: Cell[] = [];
  for (const [key, value] of Object.entries(record)) {
    // "published" holds a date, or else a yes or a no.
    const mayBeFlag = read.get(key) === "published" && meaningOf(key)?.role === "live";
    if (mayBeFlag || !read.has(key)) addCells(cells, key, value, 1);
  }
  return {
    read,
    cells: cells.filter(([name]) => !read.has(name) || read.get(name) === "published"),
    lacksPublication: lacksPublication(record),
  };
}

function addCells(cells: Cell[], name: string, value: unknown, depth: number): void {
  const texts = stringsIn(value);
  if (texts.length === 0 && objectsIn(value).length > 0 && documentedRole(name)) {
    // An object that cannot be read, such as `{"tier": 2}`, must not pass for a missing value.
    cells.push([name, "{…}"]);
  } else if (isObject(value) && !(value instanceof Date) && !(texts.length > 0 && isStateName(name))) {
    if (depth === DEEPEST_PATH) return;
    for (const [key, inner] of Object.entries(value)) addCells(cells, `${name}.${key}`, inner, depth + 1);
  } else if (objectsIn(value).length > 0 && Array.isArray(value) && meaningOf(name)?.role === "paid") {
    // Ghost lists its tiers on every post, public or not.
    cells.push([name, ""]);
  } else {
    for (const text of texts.length > 0 ? texts : [""]) cells.push([name, text.trim()]);
  }
}

function lacksPublication(record: Json): boolean {
  const named = (pattern: RegExp) =>
    Object.keys(record).find((key) => /^\W*[cp]/i.test(key) && pattern.test(squeezeName(key)));
  const key = named(/^published(at|on)$/);
  if (key === undefined) return false;
  const isEmpty = (value: unknown) => stringsIn(value).every(isPlaceholder);
  return record[key] === null || (isEmpty(record[key]) && !isEmpty(record[named(/^created(at|on)$/) ?? ""]));
}
