// What membership and translation plugins leave in a WordPress export.
import { languageCode } from "../language.ts";
import { MEMBERS_TAG } from "../states/cells.ts";
import { childrenOf, childText, textOf, type XmlElement } from "../xml.ts";

export type Metadata = Map<string | undefined, string | undefined>;

/** How Jetpack and the common membership plugins mark a post, or a part of it, as restricted. */
const GATE_BLOCK = /<!-- wp:(jetpack\/paywall|premium-content\/|pmpro\/membership|memberpress\/protected)/;
const GATE_SHORTCODE =
  /\[\/(?!team)([a-z\d]+[_-])?(members(hip)?|member(ful)?(?=\])|restrict(ed)?|paywall|premium|private|protected|subscribers?|logged[_-]?in|mepr|s2if)([_-][\w-]+)?\]/i;
const GATE_KEYS = [
  "_jetpack_newsletter_access",
  "_members_access_role",
  "_is_paid",
  "rcp_access_level",
  "rcp_subscription_level",
  "rcp_user_level",
  "_wpmem_block",
  "pms-content-restrict-user-status",
  "pms-content-restrict-subscription-plan",
  "s2member_ccaps_req",
  "groups-read",
];
/** As a word, or as a list that PHP has serialised. */
const OPEN = /^(|0|everybody|none|all|a:0:\{\}|a:1:\{i:0;s:\d:"(all)?";\})$/i;
/** Restrict Content's settings for a category or tag. */
const GATED_TERM = /"paid_only";(b:1|i:1|s:\d+:"[^"0])|"subscriptions";a:[1-9]|"access_level";(i:|s:\d+:")[1-9]/;

export function metadataOf(element: XmlElement, name: "wp:postmeta" | "wp:termmeta"): Metadata {
  return new Map(
    childrenOf(element, name).map((pair) => [childText(pair, "wp:meta_key"), childText(pair, "wp:meta_value")]),
  );
}

/** The slug of a category or tag whose posts are for members. */
export function gatedSlug(term: XmlElement): string | undefined {
  const isGated = GATED_TERM.test(metadataOf(term, "wp:termmeta").get("rcp_restricted_meta") ?? "");
  return isGated ? childText(term, "wp:category_nicename", "wp:tag_slug", "wp:term_slug") : undefined;
}

export function isGated(item: XmlElement, html: string, meta: Metadata, gatedSlugs: Set<string>): boolean {
  return (
    GATE_BLOCK.test(html) ||
    GATE_SHORTCODE.test(html) ||
    GATE_KEYS.some((key) => !OPEN.test(meta.get(key) ?? "")) ||
    childrenOf(item, "category").some(
      (term) => gatedSlugs.has(term.attributes.nicename ?? "") || MEMBERS_TAG.test(textOf(term)),
    )
  );
}

/**
 * Polylang files a post under its language. WPML keeps that in a table of its own, so where the post or its address
 * only shows that the site has several, the language is left to be detected.
 */
export function languageOf(
  item: XmlElement,
  meta: Metadata,
  site: { url?: string; language?: string },
): string | undefined {
  const term = childrenOf(item, "category").find(({ attributes }) => attributes.domain === "language");
  const link = URL.parse(childText(item, "link") ?? "");
  const stated = [
    term?.attributes.nicename,
    textOf(term),
    meta.get("_wpml_import_language_code") ?? meta.get("_wpml_language"),
    link?.searchParams.get("lang"),
  ].find((name) => name && languageCode(name));
  if (stated) return stated;
  const home = URL.parse(site.url ?? "");
  const isElsewhere =
    link &&
    home &&
    (link.host !== home.host || /^\/?[a-z]{2}(-\w{2,4})?\//.test(link.pathname.slice(home.pathname.length)));
  return term || isElsewhere || [...meta.keys()].some((key) => /^_?(wpml|icl)_/.test(key ?? ""))
    ? undefined
    : site.language;
}
