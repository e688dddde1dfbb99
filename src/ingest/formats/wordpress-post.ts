import { inUtc } from "../dates.ts";
import { firstImage } from "../html.ts";
import type { RawRecord } from "../raw-record.ts";
import { isObject, type Json, objectsIn, stringOf, stringsIn, valueAt } from "../values.ts";

/** The classes that Jetpack and the common membership plugins put on a restricted post, or on their notice in it. */
const GATE =
  /paywall|premium-content|members(hip)?[-_](only|content|access)|access-restricted|is-restricted|rcp[-_]restricted|restriction-message|pmpro[-_](no-access|level-required|content_message)|mepr[-_](unauthorized|error)|wpmem_restricted/;
const OPEN = /^(everybody|public)$/;

export function isWordPressPost(value: unknown): value is Json {
  return (
    isObject(value) &&
    "id" in value &&
    ["title", "content"].every((key) => typeof valueAt(value, `${key}.rendered`) === "string")
  );
}

/** A post of the WordPress REST API, with its author, terms and picture embedded. */
export function postRawRecord(post: Json, source?: string): RawRecord {
  const field = (path: string) => stringOf(valueAt(post, path));
  const html = field("content.rendered") ?? "";
  const isProtected = [field("content.protected"), field("excerpt.protected")].includes("true") || field("password");
  const terms = [valueAt(post, "_embedded.wp:term")].flat().flatMap(objectsIn);
  const excerpt = field("excerpt.rendered");
  return {
    kind: "raw",
    at: `post ${field("id")}`,
    id: field("id"),
    guid: field("guid.rendered"),
    revised: inUtc(field("modified_gmt")),
    url: field("link"),
    source,
    title: field("title.rendered"),
    html,
    // Where the author wrote none, WordPress cuts an excerpt from the body, which may be for members.
    excerpt: /(&hellip;|&#8230;|…)\]?\s*(<a\b|<\/p>|$)/.test(excerpt ?? "") ? undefined : excerpt,
    published: inUtc(field("date_gmt")) ?? field("date"),
    author: field("_embedded.author.0.name"),
    categories: stringsIn(terms.filter(({ taxonomy }) => taxonomy === "category" || taxonomy === "post_tag")).filter(
      (name) => name !== "Uncategorized",
    ),
    // Polylang's field, and WPML's.
    language: field("lang") ?? field("wpml_current_locale"),
    image: field("_embedded.wp:featuredmedia.0.source_url") ?? field("jetpack_featured_media_url") ?? firstImage(html),
    status: isProtected ? "password" : field("status"),
    access: isGated(post, html) ? "members" : undefined,
  };
}

function isGated(post: Json, html: string): boolean {
  const access = stringOf(valueAt(post, "meta._jetpack_newsletter_access"));
  // A story that is tagged "paywall" is about one.
  const own = stringsIn(Object.values(post.class_list ?? [])).filter((name) => !/^(tag|category)-/.test(name));
  const inBody = [...html.matchAll(/<\w+\s[^<>]*?\bclass=["']([^"'<>]*)/g)].map(([, names]) => names);
  return (access !== undefined && !OPEN.test(access)) || [...own, ...inBody].some((names) => GATE.test(names));
}
