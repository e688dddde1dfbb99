import { BywayError } from "../../core/errors.ts";
import { pageSiteName } from "../source.ts";
import { childrenOf, childText, find, findAll, htmlOf, localName, textOf, type XmlElement } from "../xml.ts";
import { parseXml } from "../xml-parser.ts";
import { type FeedItem, type RawFeed, resolve } from "./feed-model.ts";

/** RSS 0.9x, 1.0 and 2.0 and Atom 0.3 and 1.0. Real feeds mix their elements, so one reader knows them all. */
export function parseXmlFeed(text: string, url: string | undefined): RawFeed {
  const { document, detached, isCutShort } = parseXml(text, ["item", "entry"]);
  const root = find(document, "rss") ?? find(document, "feed") ?? find(document, "rdf") ?? find(document, "rdf:rdf");
  if (!root) throw new BywayError("bad-input", "This is not an RSS, Atom or JSON feed. Check the address or the file.");
  const channel = find(root, "channel") ?? root;
  const selfUrl = url ?? resolve(linkOf(channel, "self"));
  const feedBase = baseOf(channel, baseOf(root, selfUrl));
  const siteUrl = resolve(childText(channel, "link") ?? linkOf(channel, "alternate"), feedBase);
  const language = childText(channel, "language", "dc:language") ?? root.attributes["xml:lang"];
  const base = channel.attributes["xml:base"] || root.attributes["xml:base"] ? feedBase : (url ?? siteUrl ?? selfUrl);
  return {
    title: childText(channel, "title"),
    siteUrl,
    selfUrl,
    nextUrl: resolve(linkOf(channel, "next") ?? linkOf(channel, "prev-archive"), feedBase),
    items: [
      ...detached.map((item) => itemOf(item, baseOf(item, base), language, authorOf(channel))),
      ...childrenOf(channel).flatMap((child) => (localName(child) === "deleted-entry" ? tombstoneOf(child, base) : [])),
    ],
    isCutShort,
  };
}

function itemOf(item: XmlElement, base?: string, language?: string, feedAuthor?: string): FeedItem {
  const point = textOf(find(item, "georss:point") ?? find(item, "gml:pos"))
    .trim()
    .split(/[\s,]+/);
  return {
    id: idOf(item),
    url: childText(item, "feedburner:origlink", "link") ?? pageOf(item, base) ?? permalinkOf(item),
    base,
    title: markupOf(item, "title", "dc:title", "media:title"),
    content: markupOf(
      item,
      "content:encoded",
      "content",
      "atom:content",
      "xhtml:body",
      "body",
      "yandex:full-text",
      "full-text",
    ),
    summary:
      markupOf(item, "description", "summary", "dc:description", "atom:summary", "itunes:summary") ??
      textOf(find(item, "media:description")),
    published: childText(
      item,
      "pubdate",
      "published",
      "issued",
      "dc:issued",
      "dc:date",
      "atom:published",
      "created",
      "updated",
      "modified",
      "atom:updated",
    ),
    revised: childText(item, "updated", "modified", "atom:updated", "dc:modified"),
    author: authorOf(item) ?? feedAuthor,
    categories: [...childrenOf(item, "category"), ...childrenOf(item, "dc:subject")].map(
      (category) => category.attributes.label ?? category.attributes.term ?? textOf(category),
    ),
    language: item.attributes["xml:lang"] ?? childText(item, "dc:language") ?? language,
    image: imageOf(item),
    lat: point.length > 1 ? point[0] : textOf(find(item, "geo:lat")),
    lon: point.length > 1 ? point[1] : textOf(find(item, "geo:long") ?? find(item, "geo:lon")),
    status: statusOf(item),
  };
}

/** RFC 6721. */
function tombstoneOf(tombstone: XmlElement, base: string | undefined): FeedItem {
  const { ref, when } = tombstone.attributes;
  return { id: ref, url: linkOf(tombstone, "alternate"), base, revised: when, status: "deleted" };
}

function idOf(item: XmlElement): string | undefined {
  return childText(item, "guid", "id") ?? item.attributes["rdf:about"];
}

function markupOf(item: XmlElement, ...names: string[]): string | undefined {
  const markup = (element: XmlElement) => {
    const { mode, type = "text" } = element.attributes;
    if (!/text|html|xml/.test(type)) return "";
    return mode === "base64" ? Buffer.from(textOf(element), "base64").toString() : htmlOf(element);
  };
  return names.flatMap((name) => childrenOf(item, name).map(markup)).find((text) => text.trim());
}

function linkOf(parent: XmlElement, relation: string): string | undefined {
  const links = [...childrenOf(parent, "link"), ...childrenOf(parent, "atom:link")].filter(
    ({ attributes }) => attributes.href && (attributes.rel ?? "alternate") === relation,
  );
  return (links.find(({ attributes }) => attributes.type?.includes("html")) ?? links[0])?.attributes.href;
}

/** A link blog's "alternate" is the page that it comments on, and "related" is its own. */
function pageOf(item: XmlElement, base: string | undefined): string | undefined {
  const [alternate, related] = [linkOf(item, "alternate"), linkOf(item, "related")];
  const isOwn = (link?: string) => base !== undefined && pageSiteName(resolve(link, base)) === pageSiteName(base);
  return isOwn(related) && !isOwn(alternate) ? related : alternate;
}

/** An RSS guid is the item's address unless it says otherwise. */
function permalinkOf(item: XmlElement): string | undefined {
  const [guid] = childrenOf(item, "guid");
  if (guid?.attributes.ispermalink?.toLowerCase() === "false") return undefined;
  return resolve(idOf(item));
}

function authorOf(parent: XmlElement): string | undefined {
  const creators = childrenOf(parent, "dc:creator");
  const names = (creators.length > 0 ? creators : childrenOf(parent, "author"))
    .map((author) => (childrenOf(author).length > 0 ? (childText(author, "name") ?? "") : textOf(author).trim()))
    // RSS has "desk@example.org (Ana Reis)". An address alone is no byline.
    .map((name) => name.replace(/^[^\s@]+@\S+(?: \((.*)\))?$/, "$1"));
  return names.filter(Boolean).join(", ") || undefined;
}

function imageOf(item: XmlElement): string | undefined {
  const isImage = ({ attributes: { type, medium, url = "" } }: XmlElement) =>
    (medium ?? type)?.startsWith("image") ?? /\.(jpe?g|png|webp|gif|avif)(\?|$)/i.test(url);
  const linked = childrenOf(item, "link").filter((link) => link.attributes.rel === "enclosure");
  const image =
    [...findAll(item, "media:content"), ...childrenOf(item, "enclosure"), ...linked].find(isImage) ??
    find(item, "media:thumbnail") ??
    find(item, "itunes:image");
  return image?.attributes.url ?? image?.attributes.href;
}

/** AtomPub, and so a Blogger backup, lists drafts beside published posts. */
function statusOf(item: XmlElement): string | undefined {
  return textOf(find(item, "app:draft")).trim() === "yes" ? "draft" : childText(item, "blogger:status", "wp:status");
}

function baseOf(element: XmlElement, outer: string | undefined): string | undefined {
  return resolve(element.attributes["xml:base"], outer) ?? outer;
}
