import { SPONSORED } from "../../core/sponsored.ts";
import type { Element } from "../dom.ts";
import { type Json, objectsIn, stringOf, stringsIn } from "../values.ts";
import { parseJson } from "./json-syntax.ts";
import { showsPaywalledText } from "./page-paywall.ts";

/** What a page says about itself, in JSON-LD, Open Graph and plain tags. */
export function pageMeta(page: Element) {
  const nodes = linkedData(page);
  const article = nodes.find((node) => /Article|Posting|Report/.test(String(node["@type"]))) ?? {};
  const tags = metaTags(page);
  const meta = (...names: string[]) => names.flatMap((name) => tags.get(name) ?? [])[0];
  const attribute = (selector: string, name: string) => page.querySelector(selector)?.getAttribute(name) || undefined;
  const [lat, lon] = meta("geo.position", "icbm")?.split(/[;,]/) ?? [];
  const isLocked = showsPaywalledText(page, nodes) || meta("article:content_tier") === "locked";
  return {
    claimsArticle: "@type" in article || meta("og:type") === "article",
    canonical: attribute('link[rel="canonical"]', "href") ?? meta("og:url"),
    fields: {
      excerpt: meta("og:description", "description", "twitter:description") ?? stringOf(article.description),
      published:
        stringOf(article.datePublished) ??
        meta(
          "article:published_time",
          "datepublished",
          "article:published",
          "pubdate",
          "publishdate",
          "date",
          "dc.date",
          "dc.date.issued",
          "dcterms.created",
          "parsely-pub-date",
        ) ??
        attribute('[itemprop~="datePublished"]', "datetime") ??
        attribute("article time[datetime], time[pubdate]", "datetime"),
      revised: stringOf(article.dateModified) ?? meta("article:modified_time"),
      author: stringsIn(article.author).join(", ") || meta("author"),
      categories: [
        ...stringsIn(article.articleSection),
        ...(tags.get("article:section") ?? []),
        ...(tags.get("article:tag") ?? []),
        ...(nodes.some((node) => String(node["@type"]).includes("AdvertiserContent")) ? [SPONSORED] : []),
      ],
      language: attribute("html", "lang") ?? meta("og:locale", "content-language"),
      image: meta("og:image", "twitter:image") ?? stringOf(article.image),
      lat,
      lon,
      status: page.querySelector("form.post-password-form") ? "password" : undefined,
      access: isLocked ? "paid" : undefined,
    },
  };
}

function metaTags(page: Element): Map<string, string[]> {
  const tags = new Map<string, string[]>();
  for (const tag of page.querySelectorAll("meta[content]")) {
    const content = tag.getAttribute("content")?.trim();
    for (const attribute of ["property", "name", "itemprop", "http-equiv"]) {
      const name = tag.getAttribute(attribute)?.toLowerCase();
      if (name && content) tags.set(name, [...(tags.get(name) ?? []).slice(0, 50), content]);
    }
  }
  return tags;
}

function linkedData(page: Element): Json[] {
  return page.querySelectorAll('script[type^="application/ld+json"]').flatMap((script) => {
    try {
      const data = parseJson((script.textContent ?? "").replace(/<!\[CDATA\[|\]\]>|[\n\t]/g, " "));
      return ownNodes(data);
    } catch {
      // Broken JSON-LD is common, and the meta tags say much the same, except of a paywall.
      const [, isAccessibleForFree] = /"isAccessibleForFree"\s*:\s*"?([\w:/.]+)/.exec(script.textContent ?? "") ?? [];
      return [{ isAccessibleForFree }];
    }
  });
}

/** The nodes that describe the page itself, and not those of the stories that it lists or cites. */
function ownNodes(data: unknown, levels = 5): Json[] {
  const inner = (node: Json) =>
    [node["@graph"], node.mainEntity, node.mainEntityOfPage].flatMap((part) => ownNodes(part, levels - 1));
  return levels === 0 ? [] : objectsIn(data).flatMap((node) => [node, ...inner(node)]);
}
