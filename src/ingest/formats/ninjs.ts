import type { RawEntry } from "../raw-record.ts";
import { toRawRecord } from "../record.ts";
import { wireSource } from "../source.ts";
import { isStateName } from "../states/names.ts";
import { isObject, type Json, lowerKeys, objectsIn, stringOf, stringsIn } from "../values.ts";
import { wireVersion } from "./wire-version.ts";

const OWN_KEYS = [
  "headlines",
  "bodies",
  "body_text",
  "body_html",
  "body_xhtml",
  "versioncreated",
  "versionCreated",
  "pubstatus",
  "pubStatus",
];

export function isNinjs(value: unknown): value is Json {
  return (
    isObject(value) &&
    ("uri" in value || ("guid" in value && "versioncreated" in value)) &&
    OWN_KEYS.some((key) => key in value)
  );
}

/** IPTC News in JSON, 1.x to 3.x. Version 2 made lists of headlines and bodies, and version 3 wrote its keys in camel case. */
export function ninjsItem(value: Json, at: string): RawEntry {
  const item = lowerKeys(value);
  if (!/^(text|composite)$/.test(stringOf(item.type) ?? "text"))
    return { kind: "ignored", at, reason: "not a text item" };
  const id = stringOf(item.uri ?? item.guid);
  const bodies = objectsIn(item.bodies).map(lowerKeys);
  const body = (type: RegExp) =>
    stringOf(bodies.find(({ contenttype = "text/plain" }) => type.test(String(contenttype))));
  const headlines = objectsIn(item.headlines);
  const title =
    stringOf(item.headline) ??
    stringOf(headlines.find(({ role }) => role === "main") ?? headlines) ??
    stringOf(item.title);
  const text = stringOf(item.body_text) ?? body(/plain/) ?? stringOf(item.text);
  // Its link, status and access are read as any record's are. Its "expires" only ends the item's news value.
  const raw = toRawRecord(value, at);
  const cells = raw.fields?.cells.filter(([name]) => isStateName(name) && !/^expires$|\./.test(name)) ?? [];
  return {
    ...raw,
    fields: raw.fields && { ...raw.fields, cells },
    id,
    version: wireVersion(stringOf(item.version), stringOf(item.pubstatus)),
    revised: stringOf(item.versioncreated),
    source: wireSource(id) ?? stringOf(item.copyrightholder ?? item.source),
    title,
    // Some agencies repeat the headline, and put each paragraph on one line.
    text: text?.startsWith(`${title}\n`) ? text.slice(title?.length).replaceAll("\n", "\n\n") : text,
    html: stringOf(item.body_html ?? item.body_xhtml) ?? body(/html/) ?? body(/./),
    excerpt: stringOf(item.description_text ?? item.description_html ?? item.descriptions),
    dateline: stringOf(item.located),
    published: stringOf(item.firstcreated ?? item.contentcreated ?? item.versioncreated ?? item.published),
    embargo: stringOf(item.embargoed ?? item.embargoeduntil),
    author: stringOf(item.byline ?? item.by),
    categories: stringsIn(item.subjects ?? item.subject),
    language: stringOf(item.language),
    image: pictureOf(item.associations),
  };
}

/** The rendition of the first picture whose width best suits a card. */
function pictureOf(associations: unknown): string | undefined {
  const members = (value: unknown) => objectsIn(isObject(value) ? Object.values(value) : value);
  const misfit = ({ width }: Json) => Math.abs(Number(width ?? 0) - 800);
  const picture = members(associations).find(({ type }) => type === "picture");
  return stringOf(members(picture?.renditions).sort((a, b) => misfit(a) - misfit(b))[0]?.href);
}
