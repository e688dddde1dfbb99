import type { ReadOptions } from "../../core/record.ts";
import { webUrl } from "../../core/url.ts";
import { cleanLine } from "../clean.ts";
import { inUtc } from "../dates.ts";
import type { DecodedFile, Extent } from "../decoded-file.ts";
import { firstImage } from "../html.ts";
import { broken, type RawEntry, type RawRecord } from "../raw-record.ts";
import { sectionName } from "../source.ts";
import { childrenOf, childText, find, htmlOf, textOf, type XmlElement } from "../xml.ts";
import { streamXml } from "../xml-parser.ts";
import { gatedSlug, isGated, languageOf, metadataOf } from "./wxr-plugins.ts";

/** Taken out of the tree as they close. */
const PARTS = ["item", "wp:author", "wp:comment", "wp:category", "wp:tag", "wp:term"];
/** A featured image is an item of its own, mostly soon after its post. Posts wait this many items for it. */
const LOOK_AHEAD = 200;
const REMEMBERED_IMAGES = 100_000;

interface WxrSite {
  source?: string;
  url?: string;
  language?: string;
  exported?: string;
  authors: Map<string | undefined, string | undefined>;
  /** The categories and tags whose posts are for members. */
  gatedSlugs: Set<string>;
}

interface Post extends RawRecord {
  imageId?: number;
}

/** A WordPress export (WXR 1.0 to 1.2). */
export async function* readWxr(
  { text }: DecodedFile,
  { postTypes = ["post"] }: ReadOptions,
): AsyncGenerator<RawEntry, Extent> {
  const site: WxrSite = { authors: new Map(), gatedSlugs: new Set() };
  const images = new Map<number | undefined, string | null>();
  const withImage = (item: RawEntry | Post) =>
    "imageId" in item ? { ...item, image: images.get(item.imageId) ?? item.image } : item;
  const waiting: (RawEntry | Post)[] = [];
  let count = 0;

  const parts = streamXml(text, PARTS);
  let next = await parts.next();
  for (; !next.done; next = await parts.next()) {
    const [element, preamble] = next.value;
    if (element.name === "wp:author") {
      site.authors.set(childText(element, "wp:author_login"), childText(element, "wp:author_display_name"));
    }
    const gated = gatedSlug(element);
    if (gated) site.gatedSlugs.add(gated);
    if (element.name !== "item") continue;
    if (count === 0) Object.assign(site, siteOf(find(preamble, "channel")));
    const at = `item ${++count}`;
    const type = childText(element, "wp:post_type") ?? "post";
    if (type === "attachment") {
      if (images.size >= REMEMBERED_IMAGES) images.clear();
      images.set(
        Number(childText(element, "wp:post_id")),
        webUrl(childText(element, "wp:attachment_url", "guid") ?? ""),
      );
    }
    const reason = `not a post (${cleanLine(type).slice(0, 30)})`;
    waiting.push(postTypes.includes(type) ? postOf(element, at, site) : { kind: "ignored", at, reason });
    yield* waiting.splice(0, waiting.length - LOOK_AHEAD).map(withImage);
  }
  yield* waiting.map(withImage);
  if (next.value.isCutShort)
    yield broken(`item ${count + 1}`, "cut short", "The export stops before its end. Export it again.");
  return "archive";
}

function siteOf(channel: XmlElement | undefined): Omit<WxrSite, "authors" | "gatedSlugs"> {
  const fields = channel && { ...channel, children: fieldsOf(channel) };
  const url = childText(fields, "link", "wp:base_blog_url", "wp:base_site_url");
  return {
    url,
    source: sectionName(url) ?? childText(fields, "title"),
    language: childText(fields, "language"),
    exported: childText(fields, "pubdate"),
  };
}

/** A channel's fields hold only text, so an element inside one is a later field, swallowed for want of a closing tag. */
function fieldsOf(parent: XmlElement): XmlElement[] {
  return childrenOf(parent)
    .filter(({ name }) => name !== "image" && !PARTS.includes(name))
    .flatMap((field) => {
      const end = field.children.findIndex((child) => typeof child !== "string");
      return end < 0 ? [field] : [{ ...field, children: field.children.slice(0, end) }, ...fieldsOf(field)];
    });
}

function postOf(item: XmlElement, at: string, site: WxrSite): Post {
  const meta = metadataOf(item, "wp:postmeta");
  const html = htmlOf(childrenOf(item, "content:encoded")[0]);
  const login = childText(item, "dc:creator");
  const showsPosition = meta.get("geo_public") !== "0";
  return {
    kind: "raw",
    at,
    id: childText(item, "wp:post_id", "guid"),
    guid: childText(item, "guid"),
    revised: inUtc(childText(item, "wp:post_modified_gmt")),
    exported: site.exported,
    url: childText(item, "link"),
    base: site.url,
    source: site.source,
    title: childText(item, "title"),
    html: asRendered(html),
    excerpt: childText(item, "excerpt:encoded"),
    published: [
      inUtc(childText(item, "wp:post_date_gmt")),
      childText(item, "pubdate"),
      childText(item, "wp:post_date"),
    ].find((date) => date && !/^0000|-0001/.test(date)),
    author: site.authors.get(login) ?? login,
    categories: childrenOf(item, "category")
      .filter(({ attributes }) => /^(category|post_tag|tag)$/.test(attributes.domain ?? "category"))
      .map(textOf)
      .filter((name) => name !== "Uncategorized"),
    language: languageOf(item, meta, site),
    imageId: Number(meta.get("_thumbnail_id") ?? -1),
    image: firstImage(html),
    lat: showsPosition ? meta.get("geo_latitude") : undefined,
    lon: showsPosition ? meta.get("geo_longitude") : undefined,
    status: childText(item, "wp:post_password") ? "password" : (childText(item, "wp:status") ?? "missing"),
    access: isGated(item, html, meta, site.gatedSlugs) ? "members" : undefined,
  };
}

/** WordPress embeds an address that stands alone on its line, and the classic editor's line feeds are line breaks. */
function asRendered(html: string): string {
  const prose = html.replace(/^https?:\/\/[^\s<]+$/gm, "");
  return prose.includes("<p") ? prose : prose.replace(/(?<=[^>\n])\n(?!\n)/g, "<br>");
}
