import { messageOf } from "../../core/errors.ts";
import type { ReadOptions } from "../../core/record.ts";
import { mappedFields } from "../fields.ts";
import { broken, type RawEntry } from "../raw-record.ts";
import { notAPost, recordItem } from "../record.ts";
import { isObject, type Json, stringOf } from "../values.ts";
import { withoutGatedBlocks } from "./ghost-gates.ts";
import { parseJson } from "./json-syntax.ts";
import { isNinjs, ninjsItem } from "./ninjs.ts";
import { isWordPressPost, postRawRecord } from "./wordpress-post.ts";

/** A record in a shape that is known, or else by the usual names of its fields. A `--map` of its words means the latter. */
export function jsonItem(value: unknown, at: string, options: ReadOptions): RawEntry {
  if (mappedFields(options.map).size > 0) return recordItem(value, at, options);
  if (isNinjs(value)) return ninjsItem(value, at);
  if (isWordPressPost(value)) return notAPost(stringOf(value.type), at, options) ?? { ...postRawRecord(value), at };
  return recordItem(isGhostPost(value) ? { ...value, html: withoutGatedBlocks(value.html) } : value, at, options);
}

/** As Ghost's API gives it. */
function isGhostPost(value: unknown): value is Json & { html: string } {
  return isObject(value) && typeof value.html === "string" && "uuid" in value && "slug" in value;
}

export function jsonTextItem(json: string, at: string, options: ReadOptions): RawEntry {
  let value: unknown;
  try {
    // Trimming also drops the byte-order marks of files that were joined.
    value = parseJson(json.trim());
  } catch (error) {
    return broken(at, "invalid JSON", messageOf(error));
  }
  return jsonItem(value, at, options);
}
