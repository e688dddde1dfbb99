import { isObject, type Json, objectsIn, stringsIn } from "../values.ts";
import { documentedRole, isStateName, meaningOf } from "./names.ts";
import { wordingOf } from "./verdict.ts";
import { isPlaceholder, isYes } from "./yes-no.ts";

/** As deep as Notion's `properties.Status.status.name`. */
const DEEPEST_PATH = 4;
const PUBLISHED_AT = /^published[\s_-]?(at|on)$/i;
/** A story that is tagged "paywall" or "members" may be about them, but not with these. */
export const MEMBERS_TAG = /(^|[,;|"'#])\s?((members?|subscribers?)[\s_-]?only|paywalled)\s?($|[,;|"'])/i;
const CREATED_AT = /^created[\s_-]?(at|on)$/i;

/** A field that may hold a state, by its name or path. An empty one has the value "". */
export type Cell = [name: string, value: string];

/** A record's fields, apart from the values that its story is made of. */
export interface RecordFields {
  /** The keys that were read, each with the field that it was read as. */
  read: Map<string, string>;
  cells: Cell[];
  /** Dates of publication that were never set, which is how Strapi and Webflow mark a draft. */
  unsetDates: string[];
  /** States implied by the story's own date or tags, such as a "members-only" tag. */
  signs: ("draft" | "paid")[];
  /** In front matter, a key that is left out has its default. In a table it may be an unticked box. */
  hasDefaults?: boolean;
}

export function recordFields(record: Json, fields: Map<string, string[]>): RecordFields {
  const found: RecordFields = { read: new Map(), cells: [], unsetDates: [], signs: [] };
  for (const [field, keys] of fields) for (const key of keys) found.read.set(key, field);
  addObject(found, record, "", 1);
  return found;
}

function addObject(found: RecordFields, object: Json, prefix: string, depth: number): void {
  for (const [key, value] of Object.entries(object)) {
    const name = prefix + key;
    const field = found.read.get(name);
    if (field === "categories" || field === "published") found.signs.push(...signsIn(field, stringsIn(value)));
    // "published" holds a date, or else a yes or a no.
    if (field && !(field === "published" && meaningOf(name)?.role === "live")) continue;
    if (PUBLISHED_AT.test(key) && isStateName(name) && isUnset(value, object)) found.unsetDates.push(name);
    const isNested = isObject(value) && !(value instanceof Date) && !documentedRole(name);
    if (isNested && depth < DEEPEST_PATH) addObject(found, value, `${name}.`, depth + 1);
    // Notion's `{"type": "select", "select": …}` only says where its value is.
    if (depth > 1 && key === "type" && typeof value === "string" && Object.hasOwn(object, value)) continue;
    for (const text of isNested ? stringsIn(isStateName(name) ? value : "") : textsOf(name, value))
      found.cells.push([name, text.trim()]);
  }
}

/** "Draft" where the date would be, or a tag such as "members-only". */
function signsIn(field: string, texts: string[]): RecordFields["signs"] {
  if (field === "categories") return texts.some((text) => MEMBERS_TAG.test(text)) ? ["paid"] : [];
  const wordings = field === "published" ? texts.filter((text) => !/\d/.test(text)).map(wordingOf) : [];
  return wordings.some(({ verdict, weight }) => verdict === "draft" && weight === "strong") ? ["draft"] : [];
}

function textsOf(name: string, value: unknown): string[] {
  const texts = stringsIn(value);
  const hasObjects = typeof value === "object" && !(value instanceof Date) && objectsIn(value).length > 0;
  // An object that cannot be read, such as `{"tier": 2}`, must not pass for a missing value.
  if (hasObjects && documentedRole(name)) return texts.length > 0 ? texts : ["{…}"];
  // Ghost lists its tiers on every post, public or not.
  return texts.length === 0 || (hasObjects && meaningOf(name)?.role === "paid" && !texts.some(isYes)) ? [""] : texts;
}

/** An empty cell may be an unknown date, but not in a row that knows when it was created. */
function isUnset(value: unknown, row: Json): boolean {
  const isEmpty = (cell: unknown) => stringsIn(cell).every(isPlaceholder);
  return (
    value === null ||
    (isEmpty(value) && Object.entries(row).some(([key, cell]) => CREATED_AT.test(key) && !isEmpty(cell)))
  );
}
