import { messageOf } from "../../core/errors.ts";
import type { ReadOptions } from "../../core/record.ts";
import { groupBy } from "../../math/tally.ts";
import { inUtc, readDate } from "../dates.ts";
import { fillPermalink, underBase } from "../permalink.ts";
import { broken, type RawEntry, type RawRecord } from "../raw-record.ts";
import { sectionName } from "../source.ts";
import { type Json, objectsIn, stringOf } from "../values.ts";
import { ghostHtml } from "./ghost-body.ts";

/** A Ghost export, from 0.x on. */
export interface GhostExport {
  /** Its database tables, as lists of rows. */
  data: Json;
  exported?: string;
}

export function* ghostItems({ data, exported }: GhostExport, options: ReadOptions): Generator<RawEntry> {
  const rawRecordOf = postReader({ data, exported }, options);
  for (const [index, post] of objectsIn(data.posts).entries()) {
    const at = `post ${index + 1}`;
    if (post.page || (post.type ?? "post") !== "post") {
      yield { kind: "ignored", at, reason: "not a post (page)" };
      continue;
    }
    const raw = rawRecordOf(post, at);
    try {
      yield { ...raw, html: ghostHtml(post) };
    } catch (error) {
      yield raw.status === "published" ? broken(at, "unreadable body", messageOf(error)) : raw;
    }
  }
}

function postReader(
  { data, exported }: GhostExport,
  { baseUrl, permalink }: ReadOptions,
): (post: Json, at: string) => RawRecord {
  const settings = new Map(objectsIn(data.settings).map((row) => [row.key, stringOf(row.value)]));
  const setting = (...keys: string[]) => keys.map((key) => settings.get(key)).find(Boolean);
  const tagsOf = joined(data.posts_tags, "tag_id", data.tags);
  const authorsOf = joined([...objectsIn(data.posts_authors), ...oldAuthorLinks(data)], "author_id", data.users);
  const dayOf = dayReader(setting("timezone", "active_timezone", "activeTimezone"));
  const emailOnly = new Set(objectsIn(data.posts_meta).flatMap((row) => (row.email_only ? [row.post_id] : [])));
  const pattern = permalink ?? setting("permalinks") ?? "/:slug/";

  return (post, at) => {
    const tags = tagsOf(post).filter(isPublicTag);
    const authors = authorsOf(post);
    const published = inUtc(stringOf(post.published_at));
    const author = stringOf(authors[0]?.slug) ?? "";
    const own = {
      slug: stringOf(post.slug) ?? "",
      id: String(post.id),
      primary_tag: stringOf(tags[0]?.slug) ?? "all",
      primary_author: author,
      author,
    };
    const status = emailOnly.has(post.id) ? "sent" : (stringOf(post.status) ?? "missing");
    const image = stringOf(post.feature_image ?? post.image);
    return {
      kind: "raw",
      at,
      // Before 1.0, ids were small numbers that every site shares.
      id: typeof post.id === "string" ? post.id : stringOf(post.uuid ?? post.id),
      revised: inUtc(stringOf(post.updated_at)),
      exported,
      url: own.slug && underBase(fillPermalink(pattern, dayOf(published), own), baseUrl),
      source: sectionName(baseUrl) ?? setting("title"),
      sourceMayChange: true,
      title: stringOf(post.title),
      excerpt: stringOf(post.custom_excerpt),
      published,
      author: authors.flatMap(({ name }) => stringOf(name) ?? []).join(", "),
      categories: tags.flatMap(({ name }) => stringOf(name) ?? []),
      language: stringOf(post.locale ?? post.language) ?? setting("locale", "lang", "default_locale", "defaultLang"),
      image: underBase(image?.replace("__GHOST_URL__", ""), baseUrl),
      status: setting("is_private", "isPrivate") === "true" ? "password" : status,
      access: stringOf(post.visibility),
    };
  };
}

export function isPublicTag(tag: Json): boolean {
  return tag.visibility !== "internal" && !stringOf(tag.name)?.startsWith("#");
}

function oldAuthorLinks(data: Json): Json[] {
  return objectsIn(data.posts).map(({ id, author_id }) => ({ post_id: id, author_id }));
}

/** Follows a link table, such as posts_tags, from a post to its rows. */
function joined(links: unknown, key: string, table: unknown): (post: Json) => Json[] {
  const rows = new Map(objectsIn(table).map((row) => [row.id, row]));
  const ordered = objectsIn(links).sort((a, b) => Number(a.sort_order ?? 0) - Number(b.sort_order ?? 0));
  const byPost = groupBy(ordered, (link) => link.post_id);
  return (post) => [...new Set(byPost.get(post.id)?.flatMap((link) => objectsIn(rows.get(link[key]))))];
}

/** Ghost dates its permalinks in the site's time zone. Swedish writes a day as YYYY-MM-DD. */
function dayReader(zone: string | undefined): (published?: string) => string | undefined {
  const timeZone = zone && /^[A-Za-z]+\/[\w/+-]+$/.test(zone) ? zone : "UTC";
  const format = new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short" });
  return (published) => {
    const instant = readDate(published ?? "");
    return instant ? format.format(new Date(instant)) : undefined;
  };
}
