import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf, read, readPath, rss } from "../ingest/read.ts";
import { zipOf } from "../ingest/zip.ts";
import { openByway } from "../support/byway.ts";
import { prose } from "../support/stories.ts";

const SITE = "https://quay.example";
const NAMES = ["Ferry", "Herring", "Lighthouse"];
const TITLES = NAMES.map((name) => `${name} report`);
const textOf = (name) => prose("fishing", name.length, 3);

const pageOf = (name, head = "", after = "") =>
  `<html><head>${head}</head><body><article><h1>${name} report</h1><p>${textOf(name)}</p>${after}</article></body></html>`;
const canonical = (href) => `<link rel="canonical" href="${href}">`;

/** A site of three articles under /news/. `more` adds or replaces files. */
function siteOf(more = {}, headOf = () => "") {
  const articles = NAMES.map((name) => [`news/${name}.html`, pageOf(name, headOf(name))]);
  const files = Object.entries({ "index.html": "<h1>Quay</h1>", ...Object.fromEntries(articles), ...more });
  return join(folderOf(Object.fromEntries(files.map(([name, text]) => [`htdocs/${name}`, text]))), "htdocs");
}

const urlsOf = ({ stories }) => stories.map(({ url }) => url);
const under = (root, ending = ".html") => NAMES.map((name) => `${root}/news/${name}${ending}`);

describe("addresses", () => {
  const sitemap = (urls) => `<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join("")}</urlset>`;

  test.each([
    ["canonical links", {}, (name) => canonical(`${SITE}/blog/news/${name}.html`)],
    ["a sitemap", { "sitemap.xml": sitemap(under(`${SITE}/blog`)) }],
    [
      "a feed of one story",
      { "feed.xml": rss([`<title>Ferry report</title><link>${SITE}/blog/news/Ferry.html</link>`]) },
    ],
    [
      "most canonical links",
      {},
      (name) => canonical(name === "Ferry" ? "https://other.example/news/Ferry" : `${SITE}/blog/news/${name}.html`),
    ],
    ["a home page that all pages name", { "index.html": canonical(`${SITE}/blog/`) }, () => canonical(`${SITE}/blog/`)],
  ])("come from %s", async (_, files, headOf) => {
    expect(urlsOf(await readPath(siteOf(files, headOf)))).toEqual(under(`${SITE}/blog`));
  });

  test("are spelled as the site spells them", async () => {
    expect(urlsOf(await readPath(siteOf({ "sitemap.xml": sitemap(under(SITE, "")) })))).toEqual(under(SITE, ""));
  });

  test("are never guessed", async () => {
    const { stories, warnings } = await readPath(siteOf());
    expect([urlsOf({ stories }), warnings]).toEqual([[null, null, null], [expect.stringContaining("--base-url")]]);
  });

  test("of a preview are refused, unless --base-url gives the real ones", async () => {
    const root = siteOf({}, (name) => canonical(`http://localhost:4000/blog/news/${name}.html`));
    await expect(readPath(root)).rejects.toThrow("may hold drafts");
    expect(urlsOf(await readPath(root, { baseUrl: SITE }))).toEqual(under(`${SITE}/blog`));
  });

  test("in one folder of a site are those of the whole site", async () => {
    const root = siteOf({ "news/index.html": "<h1>News</h1>" });
    const part = await readPath(join(root, "news"), { baseUrl: SITE });
    expect([urlsOf(part), part.isWhole]).toEqual([under(SITE), false]);
  });
});

describe("a box of picks is no part of the text", () => {
  const link = (name) => `<a href="${SITE}/news/${name}.html">${name} report</a>`;
  const why = "Also about the fleet, the quota and the harbour, but through the choir.";
  test.each([
    ["marked", `<div data-byway-ignore><p>${prose("music", 1)}</p></div>`],
    ["empty", "<h2>You may also like</h2><ul></ul>"],
    [
      "a list",
      `<h2>You may also like</h2><ul><li>${link("Herring")} ${why}</li><li><a href="https://other.example/">Gone</a> ${why}</li></ul>`,
    ],
    ["paragraphs", `<div><h3>Mehr</h3><p>${link("Herring")} ${why}</p><p>Siehe auch: ${link("Lighthouse")}</p></div>`],
    [
      "headings",
      `<section><h3>${link("Herring")}</h3><p>${why}</p><h3>${link("Lighthouse")}</h3><p>${why}</p></section>`,
    ],
  ])("%s", async (_, box) => {
    const { stories } = await readPath(siteOf({ "news/Ferry.html": pageOf("Ferry", "", box) }), { baseUrl: SITE });
    expect(stories[0]).toMatchObject({ title: "Ferry report", text: textOf("Ferry") });
  });

  test("but a sentence that links to a story is", async () => {
    const after = `<p>As our ${link("Herring")} showed, the fleet is back.</p>`;
    const { stories } = await readPath(siteOf({ "news/Ferry.html": pageOf("Ferry", "", after) }), { baseUrl: SITE });
    expect(stories[0].text).toContain("As our Herring report showed");
  });
});

test("copies, unlisted pages, drafts for review and members' pages are no stories", async () => {
  const dated = '<meta property="article:published_time" content="2024-03-05">';
  const site = await readPath(
    siteOf({
      "amp/Ferry.html": pageOf("Ferry", canonical("/news/Ferry.html")),
      "drafts/Plan.html": pageOf("Plan", dated),
      "news/Quiet.html": pageOf("Quiet", '<meta name="robots" content="nofollow, noindex">'),
      "news/Paid.html": pageOf("Paid", '<meta property="article:content_tier" content="locked">'),
    }),
  );
  expect(site).toMatchObject({ titles: TITLES, hidden: [{ at: "news/Paid.html" }, { at: "news/Quiet.html" }] });
});

test("--include and --exclude overrule the evidence", async () => {
  const root = siteOf({ "essay.html": pageOf("Essay"), "news/index.html": pageOf("Guide") });
  expect(await readPath(root, { baseUrl: SITE })).toMatchObject({
    titles: TITLES,
    warnings: [expect.stringContaining("essay.html")],
  });
  const titlesWith = async (options) => (await readPath(root, options)).titles;
  expect(await titlesWith({ include: ["/news/", "essay"], exclude: ["**/[HL]*"] })).toEqual([
    "Essay report",
    "Ferry report",
  ]);
  expect(await titlesWith({ include: ["news/index.html"] })).toEqual(["Guide report"]);
});

test("a page that cannot be read costs only itself, and stops --sync", async () => {
  const root = siteOf({ "news/Deep.html": "<div>".repeat(2000), "feed.xml": "<rss><channel><item" });
  expect(await readPath(root)).toMatchObject({ titles: TITLES, broken: [{ at: "news/Deep.html" }], isWhole: false });
});

test("a page of whole posts is a list, and a link in a headline takes nothing from it", async () => {
  const card = (name) =>
    `<div class="post"><h1><a href="/news/${name}.html">${name} report</a></h1><time datetime="2024-03-05"></time><p>${prose("fishing", 1, 30)}</p></div>`;
  const root = siteOf({
    "news/older.html": NAMES.map(card).join(""),
    "news/Ferry.html": pageOf("Ferry").replace("Ferry report", '<a href="Ferry.html">Ferry report</a>'),
    "news/Herring.html": pageOf("Herring").replace("Herring report", '<a href="/fish">Herring</a> report'),
  });
  expect((await readPath(root)).titles).toEqual(TITLES);
});

test("a site may have stories both in folders and at its top", async () => {
  const dated = '<meta property="article:published_time" content="2024-03-05">';
  const names = Array.from({ length: 14 }, (_, at) => (at < 6 ? `top-${at}` : `news/filed-${at}`));
  const list = names.slice(6).map((name) => `<li><a href="/${name}.html">${name} report</a></li>`);
  const files = Object.fromEntries(names.map((name) => [`public/${name}.html`, pageOf(name, dated)]));
  const root = folderOf({ ...files, "public/news/index.html": `<ul>${list.join("")}</ul>` });
  expect((await readPath(join(root, "public"))).titles).toHaveLength(14);
});

test("a platform's export is no built site, whatever its folder is called", async () => {
  const medium = (footer) =>
    `<html><body><article class="h-entry"><h1 class="p-name">Ferry</h1><section data-field="body"><p>It sails.</p></section><footer>${footer}</footer></article></body></html>`;
  const root = folderOf({
    "medium/index.html": "<h1>Your archive</h1>",
    "medium/posts/a.html": medium('<time class="dt-published" datetime="2024-03-05T10:00:00Z"></time>'),
    "medium/posts/draft_b.html": medium(""),
    "out/posts.csv":
      "post_id,post_date,is_published,email_sent_at,type,audience,title,subtitle\n1.a,2024-03-05,true,,newsletter,everyone,Ferry,\n2.b,,false,,newsletter,everyone,Plan,\n",
    "out/posts/1.a.html": "<p>It sails.</p>",
    "out/posts/2.b.html": "<p>It may sail.</p>",
  });
  for (const name of ["medium", "out"]) {
    expect(await readPath(join(root, name))).toMatchObject({ titles: ["Ferry"], hidden: [{ reason: "draft" }] });
  }
});

test("stories that were read from a site's source stay the same stories, even from a wrong address", async () => {
  const byway = await openByway();
  const fromSource = (name, path) => ({
    source: "quay.example",
    id: `news/${name}`,
    title: `${name} report`,
    text: textOf(name),
    url: SITE + path,
  });
  await byway.import(
    [fromSource("Ferry", "/news/Ferry.html"), fromSource("Herring", "/guessed/"), fromSource("Plan", "/plan/")],
    { defer: true },
  );
  const root = siteOf();
  const options = { baseUrl: SITE, sync: true, defer: true };
  expect(await byway.import(root, options)).toMatchObject({ added: 1, withdrawn: 1 });
  expect((await byway.list()).map(({ url }) => url).sort()).toEqual(under(SITE));

  writeFileSync(join(root, "news/Again.html"), pageOf("Ferry").replace("Ferry report", "Ferry again"));
  expect(await byway.import(root, options)).toMatchObject({ added: 1, unchanged: 3, withdrawn: 0 });
});

test("a site or its source is not read file by file, from an archive or from a folder above it", async () => {
  const draft = { "content/plan.md": "---\ntitle: Plan\n---\nIt may sail." };
  const site = { "index.html": "<h1>Quay</h1>", "404.html": pageOf("Lost"), "privacy.html": pageOf("Privacy") };
  await expect(read(zipOf(site))).rejects.toThrow("It holds a built site. Import that folder");
  await expect(read(zipOf({ ...draft, "layouts/_default/single.html": "" }))).rejects.toThrow("hugo");
  const root = folderOf({ ...draft, "dist/index.html": "<h1>Quay</h1>" });
  await expect(readPath(root)).rejects.toThrow("a built site in dist");
  expect((await readPath(root, { exclude: ["dist"] })).titles).toEqual(["Plan"]);
});
