import { messageOf } from "../../core/errors.ts";
import type { ReadOptions } from "../../core/record.ts";
import type { DecodedFile, Extent } from "../decoded-file.ts";
import { hasBody, matchFields } from "../fields.ts";
import { broken, type RawEntry } from "../raw-record.ts";
import { isRestriction, wordingOf } from "../states/verdict.ts";
import { isObject, type Json, objectsIn, stringOf } from "../values.ts";
import { isJsonFeed, parseJsonFeed } from "./feed-json.ts";
import type { GhostExport } from "./ghost.ts";
import { jsonItem, jsonTextItem } from "./json-record.ts";
import { splitJson } from "./json-split.ts";
import { parseJson } from "./json-syntax.ts";
import { firstLines } from "./remarks.ts";

/** A wrapper with one of these is a page of an API's results, and not the whole archive. */
const PAGING = /"(next|next_?(page|url|cursor)|cursor|has_?more)":(?!null|false|"")/i;

/** An array of records, or objects one after another: records, a JSON Feed, a Ghost export, or a wrapper around a list. */
export async function* readJson(document: DecodedFile, options: ReadOptions): AsyncGenerator<RawEntry, Extent> {
  const isArray = firstLines(document.head)[0].startsWith("[");
  const extents: Extent[] = [];
  for await (const { json, line } of splitJson(document.text, isArray)) {
    if (isArray) yield jsonTextItem(json, `line ${line}`, options);
    else extents.push(yield* readObject(json, `line ${line}`, document, options));
  }
  if (extents.includes("part")) return "part";
  return extents.length === 1 ? extents[0] : "archive";
}

async function* readObject(
  json: string,
  at: string,
  { url }: DecodedFile,
  options: ReadOptions,
): AsyncGenerator<RawEntry, Extent> {
  let value: unknown;
  try {
    value = parseJson(json);
  } catch (error) {
    yield broken(at, "invalid JSON", messageOf(error));
    return "part";
  }
  if (isJsonFeed(value)) {
    yield* (await import("./feed.ts")).feedItems(parseJsonFeed(value, url));
    return "part";
  }
  const ghost = ghostData(value);
  if (ghost) {
    yield* (await import("./ghost.ts")).ghostItems(ghost, options);
    return "archive";
  }
  const records = wrappedRecords(value, options, 3);
  if (!records) {
    yield jsonItem(value, at, options);
    return "story";
  }
  for (const [index, record] of records.entries()) yield jsonItem(record, `record ${index + 1}`, options);
  return PAGING.test(JSON.stringify(value, (_, inner) => (inner === records ? null : inner))) ? "part" : "archive";
}

function ghostData(value: unknown): GhostExport | undefined {
  const database = isObject(value) && Array.isArray(value.db) ? value.db[0] : value;
  if (!isObject(database) || !isObject(database.data) || !Array.isArray(database.data.posts)) return undefined;
  const isGhostPost = (post: Json) =>
    "slug" in post && ["html", "mobiledoc", "lexical", "markdown"].some((key) => key in post);
  if (database === value && !objectsIn(database.data.posts).some(isGhostPost)) return undefined;
  return { data: database.data, exported: stringOf(objectsIn(database.meta)[0]?.exported_on) };
}

/** In `{"posts": [...], "drafts": [...]}`, a list's name is all that marks its records. */
function withListName(list: unknown[], name: string): unknown[] {
  if (!isRestriction(wordingOf(name).verdict)) return list;
  return list.map((record) => (isObject(record) ? { Group: name, ...record } : record));
}

/** The list in `{"articles": [...]}` or `{"response": {"docs": [...]}}`, or the values of `{"id1": {...}, "id2": {...}}`. */
function wrappedRecords(value: unknown, options: ReadOptions, levels: number): unknown[] | undefined {
  if (!isObject(value) || levels === 0) return undefined;
  const fieldsOf = (member: unknown) => matchFields(isObject(member) ? Object.keys(member) : [], options.map);
  const isStory = (member: unknown) => fieldsOf(member).has("title") && hasBody(fieldsOf(member));
  const own = [...(fieldsOf(value).get("text") ?? []), ...(fieldsOf(value).get("html") ?? [])];
  if (own.some((key) => typeof value[key] === "string") || "uri" in value) return undefined;

  const members = Object.values(value);
  const lists = Object.entries(value).flatMap(([key, list]) =>
    Array.isArray(list) && list.some(isObject) ? [withListName(list, key)] : [],
  );
  const stories = lists.filter((list) => list.some(isStory));
  if (stories.length > 0) return stories.length === 1 ? stories[0] : stories.flat();
  if (members.length === 1 && isStory(members[0])) return members;
  if (members.length > 1 && members.every(isStory)) {
    return Object.entries(value).map(([id, story]) => (fieldsOf(story).has("id") ? story : { id, ...(story as Json) }));
  }
  const inner = members.map((member) => wrappedRecords(member, options, levels - 1)).find(Boolean);
  return inner ?? (fieldsOf(value).has("title") ? undefined : lists[0]);
}
