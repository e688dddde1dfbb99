import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratch } from "../support/byway.ts";

export const SITE = "https://gazette.example";
/** Finding places is no part of identity, and takes most of a small import's time. */
export const QUICK = { defer: true };

export const fixture = (path) => fileURLToPath(new URL(`fixtures/${path}`, import.meta.url));
export const titles = async (byway) => (await byway.list()).map(({ title }) => title).sort();

export async function importAll(byway, inputs, options = {}) {
  let report = null;
  for (const input of inputs) report = await byway.import(input, { ...QUICK, ...options });
  return report;
}

export function ordersOf(items) {
  if (items.length < 2) return [items];
  return items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

/** A file that was saved at `time`. */
export function saved(name, content, time = undefined, folder = scratch()) {
  const path = join(folder, name);
  writeFileSync(path, content);
  if (time !== undefined) utimesSync(path, new Date(time), new Date(time));
  return path;
}

export const jsonLines = (records) => records.map((record) => JSON.stringify(record)).join("\n");

const tag = (name, value) => (value === undefined ? "" : `<${name}>${value}</${name}>`);
const httpDate = (time) => time && new Date(time).toUTCString();
const sqlDate = (time) => time && new Date(time).toISOString().slice(0, 19).replace("T", " ");

export function rss(items) {
  const itemOf = ({ title, url, guid, published, text }) =>
    tag("title", title) +
    tag("link", url) +
    tag("guid", guid) +
    tag("pubDate", httpDate(published)) +
    tag("description", text);
  return `<rss version="2.0"><channel><title>Gazette</title><link>${SITE}/</link>${items.map((item) => tag("item", itemOf(item))).join("")}</channel></rss>`;
}

/** A WordPress export. */
export function wxr(posts, exported = undefined) {
  const meta = (key, value) => tag("wp:postmeta", tag("wp:meta_key", key) + tag("wp:meta_value", value));
  const itemOf = ({ id, title, url, published, revised, text, image, status = "publish", paid }) =>
    tag("title", title) +
    tag("link", url) +
    tag("guid", `${SITE}/?p=${id}`) +
    tag("content:encoded", `<![CDATA[${image ? `<img src="${image}">` : ""}<p>${text}</p>]]>`) +
    tag("wp:post_id", id) +
    tag("wp:post_date_gmt", sqlDate(published)) +
    tag("wp:post_modified_gmt", sqlDate(revised)) +
    tag("wp:status", status) +
    tag("wp:post_type", "post") +
    (paid ? meta("_jetpack_newsletter_access", "paid_subscribers") : "");
  const head = `<title>Gazette</title><link>${SITE}</link>${tag("pubDate", httpDate(exported))}<wp:wxr_version>1.2</wp:wxr_version>`;
  return `<rss version="2.0"><channel>${head}${posts.map((post) => tag("item", itemOf(post))).join("")}</channel></rss>`;
}

export function page({ title, url, published, revised, text, paid }) {
  const iso = (time) => time && new Date(time).toISOString();
  const data = {
    "@type": "NewsArticle",
    headline: title,
    datePublished: iso(published),
    dateModified: iso(revised),
    isAccessibleForFree: !paid,
  };
  const head = `<title>${title}</title><link rel="canonical" href="${url}"><script type="application/ld+json">${JSON.stringify(data)}</script>`;
  return `<!doctype html><html><head>${head}</head><body><article><h1>${title}</h1><p>${text}</p></article></body></html>`;
}
