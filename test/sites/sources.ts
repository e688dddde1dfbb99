// The sources of small sites, for real generators to build.

import { execFile } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { folderOf } from "../ingest/read.ts";
import { describeUnless } from "../support/needs.ts";
import { CLI } from "../support/running.ts";
import { prose } from "../support/stories.ts";

export const SITE = "https://example.org";

const isInstalled = (name) => process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, name)));

export function describeWithGenerators(name, suite) {
  const missing = ["hugo", "jekyll"].find((program) => !isInstalled(program));
  describeUnless(missing && `there is no ${missing} on the PATH`, name, suite, () => {});
}

/** Writes a site's source. `run` runs a shell script there, with `byway` on the PATH and a data folder of its own. */
export function siteOf(files) {
  const home = folderOf(Object.fromEntries(Object.entries(files).map(([name, text]) => [`source/${name}`, text])));
  const [root, bin, data] = ["source", "bin", "data"].map((name) => join(home, name));
  mkdirSync(bin);
  writeFileSync(join(bin, "byway"), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, { mode: 0o755 });
  writeFileSync(join(home, "package.json"), "{}");
  symlinkSync(fileURLToPath(new URL("../../node_modules", import.meta.url)), join(home, "node_modules"));
  const env = {
    ...process.env,
    PATH: bin + delimiter + process.env.PATH,
    TZ: "UTC",
    BYWAY_DATA: data,
    BYWAY_DATABASE_URL: "",
  };
  return { root, run: async (script) => (await promisify(execFile)("sh", ["-ec", script], { cwd: root, env })).stdout };
}

export const page = (title, more = "", body = prose("farming", title.length)) =>
  `---\ntitle: ${JSON.stringify(title)}\n${more}\n---\n${body}\n`;

/** Twelve posts, more than a feed or a page of a list holds. */
export const POSTS = Array.from({ length: 12 }, (_, at) => ({
  slug: `post-${at}`,
  title: `Bericht ${at} vom Hafen`,
  day: `2024-03-${10 + at}`,
  text: prose(["fishing", "music"][at % 2], at),
}));

const postFiles = (nameOf) =>
  Object.fromEntries(
    POSTS.map((post) => [nameOf(post), page(post.title, `date: ${post.day}\ntags: [meer]`, post.text)]),
  );

const MENU = '<nav><a href="/">Start</a> <a href="/wir/">Wir</a></nav>';
const FOOTER = '<footer><a href="/datenschutz/">Datenschutz</a></footer>';

/** `box` goes under each article. A theme has menus, dates, summaries and Hugo's own tags, and a bare site has none. */
export function hugo({ theme = false, box = "", settings = "" } = {}) {
  const head =
    '<link rel="canonical" href="{{ .Permalink }}">{{ template "_internal/opengraph.html" . }}{{ template "_internal/schema.html" . }}';
  const frame = (main) =>
    theme
      ? `<!doctype html><html lang="de"><head><title>{{ .Title }} | Hafenpost</title>${head}</head><body><header><h1><a href="/">Hafenpost</a></h1>${MENU}</header><main>${main}</main><div class="side"><h3>Neu</h3><ul>{{ range first 3 site.RegularPages }}<li><a href="{{ .RelPermalink }}">{{ .Title }}</a></li>{{ end }}</ul></div>${FOOTER}</body></html>`
      : `<html><body>${main}</body></html>`;
  const date = '<time datetime="{{ .Date.Format "2006-01-02" }}"></time>';
  const teaser = theme
    ? `<article><h2>{{ .Title }}</h2>${date}<p>{{ .Summary }}</p><a href="{{ .Permalink }}"></a></article>`
    : '<h2><a href="{{ .RelPermalink }}">{{ .Title }}</a></h2>{{ .Summary }}';
  return {
    "hugo.toml": `baseURL = "${SITE}/"\ntitle = "Hafenpost"\nignoreFiles = ["/content/internal/"]\n${settings}\n[permalinks]\ndated = "/:year/:month/:slug/"`,
    "layouts/_default/single.html": frame(
      `<article><h1>{{ .Title }}</h1>${theme ? date : ""}{{ .Content }}${box}</article>`,
    ),
    "layouts/_default/list.html": frame(
      `<h1>{{ .Title }}</h1>{{ .Content }}{{ range .Paginator.Pages }}${teaser}{{ end }}`,
    ),
    "layouts/404.html": frame("<h1>Nicht gefunden</h1><p>Diese Seite gibt es nicht, oder nicht mehr.</p>"),
    ...postFiles(({ slug }) => `content/posts/${slug}.md`),
    "content/posts/_index.md": page("Berichte"),
    "content/wir.md": page("Wir"),
    "content/datenschutz.md": page("Privacy policy", "date: 2024-06-01"),
    "content/posts/odd.md": page("Own address", "date: 2024-01-01\nurl: /anderswo\naliases: [/alt/]"),
    "content/posts/license.md": page(
      "The ferry's licence",
      "date: 2024-01-02\nstatus: developing\npermalink: /not/used/",
    ),
    "content/dated/x.md": page("Rates: up 5% — für C++ #1", "date: 2024-01-03\npublishDate: 2024-02-02"),
    "content/posts/draft.md": page("Draft", "date: 2024-01-01\ndraft: true"),
    "content/posts/future.md": page("Future", "date: 2024-01-01\npubdate: 2900-01-01"),
    "content/posts/link.md": page("Only a link", "date: 2024-01-01\n_build: {render: link}\nbuild: {render: link}"),
    "content/internal/a.md": page("Ignored", "date: 2024-01-01"),
    "content/parts/index.md": page("Headless", "headless: true"),
    "content/notes/_index.md": page(
      "Notes",
      "cascade:\n  _build: {render: never, list: local}\n  build: {render: never, list: local}",
    ),
    "content/notes/a.md": page("In a headless section", "date: 2024-01-01"),
  };
}

/** With `theme`, it has Minima and the usual plugins. */
export function jekyll({ theme = false, box = "", settings = "" } = {}) {
  const plugins = "theme: minima\nplugins: [jekyll-feed, jekyll-seo-tag, jekyll-sitemap, jekyll-redirect-from]";
  const defaults = "defaults: [{scope: {type: posts}, values: {layout: story}}]";
  return {
    "_config.yml": `url: ${SITE}\ntitle: Hafenpost\ntimezone: America/Los_Angeles\nexclude: [unreleased]\n${defaults}\n${theme ? plugins : ""}\n${settings}`,
    "_layouts/story.html": `---\nlayout: ${theme ? "post" : "page"}\n---\n{{ content }}${box}`,
    ...(!theme && { "_layouts/page.html": "<title>{{ page.title }} - Hafenpost</title>{{ content }}" }),
    "index.html": theme
      ? "---\nlayout: home\n---\n"
      : '---\n---\n<ul>{% for post in site.posts %}<li><a href="{{ post.url | relative_url }}">{{ post.title }}</a></li>{% endfor %}</ul>',
    "404.html": page("Nicht gefunden", "layout: page"),
    "datenschutz.md": page("Privacy policy", "layout: page"),
    ...postFiles(({ slug, day }) => `_posts/${day}-${slug}.md`),
    "_posts/2024-01-06-zone.md": page("Late at night", "date: 2024-01-06 02:00:00 +0000\ncategory: news"),
    "_posts/2024-01-08-two words.md": page("Own address", "permalink: /anderswo/\nredirect_from: /alt/"),
    "_posts/2024-01-03-off.md": page("Unpublished", "published: off"),
    "_posts/2900-01-01-future.md": page("Future"),
    "_drafts/plan.md": page("Draft"),
    "unreleased/_posts/2024-01-02-x.md": page("Excluded"),
    "_archive/_posts/2024-01-02-y.md": page("In a hidden folder"),
  };
}

/** It has no feed, sitemap or canonical link. With `theme`, it has menus and dates. */
export function eleventy({ theme = false, box = "" } = {}) {
  const main = `<h1>{{ title }}</h1>${theme ? '{% if tags %}<time datetime="{{ page.date | date: "%Y-%m-%d" }}"></time>{% endif %}' : ""}{{ content }}{% if tags %}${box}{% endif %}`;
  const list = '{% for post in posts %}<p><a href="{{ post.url }}">{{ post.data.title }}</a></p>{% endfor %}';
  return {
    "eleventy.config.mjs": `export default (config) => {
      config.addGlobalData("layout", "page.liquid");
      config.addPreprocessor("drafts", "*", (data) => (data.draft || data.page.date > Date.now() + 1e8 ? false : undefined));
    };`,
    ".eleventyignore": "notes/",
    "_includes/page.liquid": theme
      ? `<!doctype html><title>Hafenpost: {{ title }}</title>${MENU}<main>${main}</main>${FOOTER}`
      : main,
    "index.liquid": page("Start", "pagination: {data: collections.meer, size: 10, alias: posts}", list),
    "404.md": page("Nicht gefunden", "permalink: 404.html"),
    "wir.md": page("Wir"),
    "datenschutz.md": page("Privacy policy"),
    ...postFiles(({ slug }) => `posts/${slug}.md`),
    "posts/odd.md": page("Own address", "date: 2024-01-01\ntags: [meer]\npermalink: /anderswo/index.html"),
    "posts/unlisted.md": page(
      "In no collection",
      "date: 2024-01-01\ntags: [meer]\neleventyExcludeFromCollections: true",
    ),
    "posts/draft.md": page("Draft", "draft: true"),
    "posts/future.md": page("Future", "date: 2900-01-01"),
    "notes/a.md": page("Ignored"),
    "wip/wip.json": '{"permalink": false}',
    "wip/a.md": page("Headless"),
  };
}
