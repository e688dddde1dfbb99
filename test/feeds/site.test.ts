import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { importInputs } from "../../src/app/import/import-inputs.ts";
import { openAddress } from "../../src/ingest/site/open.ts";
import { PUBLIC, redirect, startWeb, testFetcher } from "../net/web.ts";
import { openWorkspace } from "../support/byway.ts";
import { article, bodyOf, FEED_LINK, frontPage, html, item, rss, titlesIn } from "./fixtures.ts";

async function read(url, options = {}) {
  const input = await openAddress(url, options, testFetcher());
  const entries = [];
  for await (const entry of input.entries) entries.push(entry);
  const stories = entries.flatMap(({ record }) => record ?? []);
  const skipped = entries.flatMap(({ reason }) => reason ?? []);
  return { stories, titles: stories.map(({ title }) => title), skipped, isWhole: input.isWholeArchive() };
}

const post = (id, fields = {}) => ({
  id,
  status: "publish",
  date_gmt: "2024-03-01T09:30:00",
  link: `https://harbour.example/story/${id}/`,
  title: { rendered: `Story ${id}` },
  content: { rendered: `<p>${bodyOf(id)}</p>`, protected: false },
  ...fields,
});

const posts = (count) => Array.from({ length: count }, (_, at) => post(at + 1));

/** Pages as the REST API Handbook has it: at most 100 a page, totals in headers, and an error past the end. */
function collection(all, { totals = true } = {}) {
  return ({ query }) => {
    const [size, page] = [Number(query.get("per_page") ?? 10), Number(query.get("page") ?? 1)];
    const pages = Math.ceil(all.length / size);
    if (size > 100 || page > Math.max(pages, 1)) return { status: 400 };
    const headers = totals ? { "x-wp-total": all.length, "x-wp-totalpages": pages } : {};
    return { headers, body: JSON.stringify(all.slice((page - 1) * size, page * size)) };
  };
}

const POSTS = "/wp-json/wp/v2/posts";
const apiLink = (href = "/wp-json/") => `<link rel="https://api.w.org/" href="${href}">`;
const wordpress = (route, more = {}) => startWeb({ "/": frontPage(apiLink()), [POSTS]: route, ...more });
const sitemap = (...paths) => `<urlset>${paths.map((path) => `<url><loc>${path}</loc></url>`).join("")}</urlset>`;
const index = (...paths) =>
  `<sitemapindex>${paths.map((path) => `<sitemap><loc>${path}</loc></sitemap>`).join("")}</sitemapindex>`;
const STORIES = { "/story/1": article(1), "/story/2": article(2) };

describe("one address", () => {
  test("a file is read by its content, through redirects and gzip", async () => {
    const body = gzipSync("headline;body\nStory 1;The fleet is back.\n");
    const web = await startWeb({
      "/export": redirect("/x.bin"),
      "/x.bin": { body },
      "/cut": { body: body.subarray(0, 25) },
    });
    expect(await read(`${web.url}/export`)).toMatchObject({ titles: ["Story 1"], isWhole: true });
    await expect(read(`${web.url}/cut`)).rejects.toThrow("damaged or cut short");
  });

  test("one page of an API is not whole", async () => {
    const body = JSON.stringify([{ title: "Story 1", text: bodyOf(1) }]);
    const web = await startWeb({ "/all": body, "/first": { headers: { link: '</second>; rel="next"' }, body } });
    const reads = await Promise.all(["/all", "/all?page=2", "/first"].map((path) => read(web.url + path)));
    expect(reads.map(({ isWhole }) => isWhole)).toEqual([true, false, false]);
  });

  test("an article is one story, though its site has an API", async () => {
    const web = await wordpress(collection(posts(3)), { "/story/1": article(1, apiLink()) });
    expect(await read(`${web.url}/story/1`)).toMatchObject({ stories: [{ text: bodyOf(1) }], isWhole: false });
    expect(web.requests).toHaveLength(1);
  });

  test("a feed is followed through its older pages, even in a circle, and is never whole", async () => {
    const next = (href) => `<atom:link rel="next" href="${href}"/>`;
    const web = await startWeb({
      "/feed": rss([item(1)], next("/old")),
      "/old": rss([item(1), item(2)], next("/feed")),
    });
    expect(await read(`${web.url}/feed`)).toMatchObject({ titles: ["Story 1", "Story 2"], isWhole: false });
    expect(web.hits("/story/1")).toBe(0);
  });

  test("a site with no way in is an error", async () => {
    const web = await startWeb({ "/": frontPage() });
    await expect(read(web.url)).rejects.toThrow("Found no stories");
  });
});

describe("the WordPress API", () => {
  test("is paged through, a hundred posts at a time", async () => {
    const web = await wordpress(collection(posts(250)));
    const { stories, isWhole } = await read(web.url);
    expect([stories.length, isWhole, web.hits(POSTS)]).toEqual([250, true, 3]);
  });

  test("withdraws a post that turned private, and leaves a deleted one to --sync", async () => {
    const workspace = await openWorkspace();
    const web = await wordpress(collection(posts(3)), { [`${POSTS}/2`]: { status: 401 } });
    const warnings = [];
    const options = { defer: true, onWarning: (text) => warnings.push(text), storedIds: async () => ["1", "2", "3"] };
    const run = async () => importInputs(workspace, [await openAddress(web.url, options, testFetcher())], options);
    await run();
    web.routes[POSTS] = collection(posts(1));
    expect(await run()).toMatchObject({ withdrawn: 1, skipped: [{ reason: "private", count: 1 }] });
    expect(await titlesIn(workspace)).toEqual(["Story 1", "Story 3"]);
    expect(warnings).toEqual([expect.stringMatching(/1 story.*--sync/)]);
  });

  test("gives clean fields", async () => {
    const _embedded = {
      author: [{ name: "Ana Reis" }],
      "wp:term": [[{ taxonomy: "category", name: "Coast &amp; Sea" }], [{ taxonomy: "post_tag", name: "Fleet" }]],
      "wp:featuredmedia": [{ source_url: "https://harbour.example/a.jpg" }],
    };
    const fields = {
      title: { rendered: "It&#8217;s <em>back</em>" },
      excerpt: { rendered: "<p>Short.</p>\n" },
      _embedded,
    };
    const web = await wordpress(collection([post(7, fields)]));
    expect((await read(web.url)).stories[0]).toMatchObject({
      source: new URL(web.url).host,
      externalId: "7",
      title: "It’s back",
      excerpt: "Short.",
      published: "2024-03-01T09:30:00.000Z",
      author: "Ana Reis",
      categories: ["Coast & Sea", "Fleet"],
      image: "https://harbour.example/a.jpg",
    });
  });

  test("hides what is not public", async () => {
    const all = [
      post(1, { class_list: ["post", "tag-paywall"] }),
      post(2, { content: { rendered: "<p>marker</p>", protected: true } }),
      post(3, { meta: { _jetpack_newsletter_access: "paid_subscribers" } }),
      post(4, { class_list: ["pmpro-level-required"] }),
      post(5, { content: { rendered: '<p>Start</p><div class="mepr-unauthorized-message">Join</div>' } }),
      post(6, { status: "private" }),
    ];
    const web = await wordpress(collection(all));
    const skipped = ["password-protected", ...Array(3).fill("members-only"), "private"];
    expect(await read(web.url)).toMatchObject({ titles: ["Story 1"], skipped, isWhole: true });
    expect((await read(web.url, { includePaid: true })).stories.map(({ paid }) => paid)).toEqual([
      false,
      true,
      true,
      true,
    ]);
  });

  test("is found by header, without pretty permalinks, in a folder, and unadvertised", async () => {
    const two = collection(posts(2));
    const front = {
      ...frontPage(),
      headers: { link: '</a>; rel=preload, </blog/?rest_route=/>; rel="https://api.w.org/"' },
    };
    const blog = (request) => (request.query.get("rest_route") === "/wp/v2/posts" ? two(request) : front);
    const web = await startWeb({ "/": frontPage(), [POSTS]: two, "/blog/": blog });
    expect((await read(`${web.url}/blog/`)).stories[1].source).toBe(`${new URL(web.url).host}/blog`);
    expect(await read(web.url)).toMatchObject({ titles: ["Story 1", "Story 2"], isWhole: true });
  });

  test("its own address works, and is not whole with a filter", async () => {
    const web = await wordpress(collection(posts(101)));
    expect((await read(web.url + POSTS)).isWhole).toBe(true);
    const { stories, isWhole } = await read(`${web.url}${POSTS}?categories=3`);
    expect([stories.length, isWhole, web.requests.at(-1).query.get("categories")]).toEqual([101, false, "3"]);
    expect([(await read(`${web.url}${POSTS}/7`)).isWhole, web.requests.at(-1).query.get("include")]).toEqual([
      false,
      "7",
    ]);
  });

  test("other post types are read where they are asked for", async () => {
    const types = JSON.stringify({ post: { rest_base: "posts" }, review: { rest_base: "reviews" } });
    const web = await wordpress(collection([post(1)]), {
      "/wp-json/wp/v2/types": types,
      "/wp-json/wp/v2/reviews": collection([post(2)]),
    });
    expect((await read(web.url, { postTypes: ["post", "review"] })).titles).toEqual(["Story 1", "Story 2"]);
    await expect(read(web.url, { postTypes: ["recipe"] })).rejects.toThrow('no post type "recipe"');
  });

  const all = posts(150);
  const onPage2 = (route) => (request) => (request.query.get("page") === "2" ? route : collection(all))(request);
  test.each([
    ["a page fails", onPage2(() => ({ status: 500 })), 100],
    ["a page is not JSON", onPage2(() => html("", "Checking your browser")), 100],
    ["a page is empty", onPage2(() => ({ headers: { "x-wp-total": 150, "x-wp-totalpages": 2 }, body: "[]" })), 100],
    ["a post is deleted meanwhile", onPage2(collection(all.slice(1))), 149],
    ["a cache repeats the first page", () => collection(all)({ query: new URLSearchParams("per_page=100") }), 100],
    ["there are no totals", collection(all, { totals: false }), 150],
  ])("is not whole if %s", async (_, route, count) => {
    const { stories, isWhole } = await read((await wordpress(route)).url);
    expect([stories.length, isWhole]).toEqual([count, false]);
  });

  test("where it is closed the sitemap serves, and is not taken for whole", async () => {
    const web = await wordpress({ status: 401 }, { "/wp-sitemap.xml": sitemap("/story/1"), ...STORIES });
    expect(await read(web.url)).toMatchObject({ titles: ["Story 1"], isWhole: false });
  });

  test("a second import adds nothing, and withdraws what was locked or, with sync, deleted", async () => {
    const web = await wordpress(collection(posts(4)));
    const workspace = await openWorkspace();
    const run = async (sync) =>
      importInputs(workspace, [await openAddress(web.url, {}, testFetcher())], { sync, defer: true });
    await run();
    web.routes[POSTS] = collection([...posts(2), post(3, { content: { rendered: "", protected: true } })]);
    expect(await run()).toMatchObject({ added: 0, unchanged: 2, withdrawn: 1 });
    expect(await run(true)).toMatchObject({ withdrawn: 1 });
    expect(await titlesIn(workspace)).toEqual(["Story 1", "Story 2"]);
  });
});

describe("sitemaps", () => {
  test("an index from robots.txt is read through, for its articles alone", async () => {
    const web = await startWeb({
      "/": frontPage(),
      "/robots.txt": "Sitemap: /maps.xml",
      "/maps.xml": index("/maps.xml", "/a.xml.gz", "/b.xml", "/sitemap-tags.xml"),
      "/a.xml.gz": { body: gzipSync(sitemap("/", "/story/1", "/about/", "/tags/sea/", "/deleted")) },
      "/b.xml": sitemap("/story/1?utm_source=x", "/story/2", "/a.pdf", "http://unknown.test/story/3"),
      "/a.pdf": { headers: { "content-type": "application/pdf" }, body: "%PDF" },
      ...STORIES,
    });
    const list = "address of a list or standing page";
    const skipped = [list, list, "page that is gone", "not an article page"];
    expect(await read(web.url)).toMatchObject({ titles: ["Story 1", "Story 2"], skipped, isWhole: true });
    expect([web.hits("/story/1"), web.hits("/about/"), web.hits("/sitemap-tags.xml")]).toEqual([1, 0, 0]);
  });

  test("articles at /category/slug are imported, and the lists beside them are counted", async () => {
    const web = await startWeb({
      "/sitemap.xml": sitemap("/category/ferry-returns", "/category/sport", "/tag/sea"),
      "/category/ferry-returns": article(1),
      "/category/sport": html("<title>Sport</title>", `<h1>Sport</h1><p>${bodyOf(2)}</p>`),
    });
    expect(await read(`${web.url}/sitemap.xml`)).toMatchObject({ titles: ["Story 1"], skipped: { length: 2 } });
  });

  test("--include and --exclude choose among its paths", async () => {
    const web = await startWeb({
      "/sitemap.xml": sitemap("/story/1", "/story/2", "/author/ferry", "/other"),
      "/author/ferry": article(3),
      ...STORIES,
    });
    const { titles } = await read(`${web.url}/sitemap.xml`, { include: ["story", "/author/"], exclude: ["story/2"] });
    expect([titles, web.hits("/other")]).toEqual([["Story 1", "Story 3"], 0]);
  });

  const both = sitemap("/story/1", "/story/2");
  test.each([
    ["a page fails", { "/story/2": { status: 500 } }],
    ["a page is blank", { "/story/2": "" }],
    ["a page is disallowed", { "/robots.txt": "User-agent: *\nDisallow: /story/2" }],
    ["one of them is missing", { "/sitemap.xml": index("/a.xml", "/b.xml"), "/a.xml": sitemap("/story/1") }],
    ["one is cut short", { "/sitemap.xml": both.slice(0, -25) }],
    [
      "they hold only recent news",
      { "/sitemap.xml": sitemap("/story/1").replace("</url>", "<news:news>x</news:news></url>") },
    ],
    [
      "they hold only recent news, under another prefix",
      {
        "/sitemap.xml":
          '<urlset xmlns:n="http://www.google.com/schemas/sitemap-news/0.9"><url><loc>/story/1</loc><n:news><n:title>Story 1</n:title></n:news></url></urlset>',
      },
    ],
  ])("are not whole if %s", async (_, routes) => {
    const web = await startWeb({ "/": frontPage(), "/sitemap.xml": both, ...STORIES, ...routes });
    expect(await read(web.url)).toMatchObject({ titles: ["Story 1"], isWhole: false });
  });

  test("a section, or one sitemap of several, is only a part", async () => {
    const routes = {
      "/story/": html("<title>Stories</title>", ""),
      "/sitemap.xml": sitemap("/story/1", "/storybook/3"),
    };
    const web = await startWeb({ ...routes, "/2024.xml": both, "/storybook/3": article(3), ...STORIES });
    expect(await read(`${web.url}/story/`)).toMatchObject({ titles: ["Story 1"], isWhole: false });
    expect((await read(`${web.url}/2024.xml`)).isWhole).toBe(false);
    expect((await read(`${web.url}/sitemap.xml`)).isWhole).toBe(true);
  });

  test("the crawl ends when the server asks for a long rest", async () => {
    const busy = { status: 429, headers: { "retry-after": "3600" } };
    const web = await startWeb({ "/sitemap.xml": sitemap("/story/1", "/busy", "/story/2"), "/busy": busy, ...STORIES });
    expect(await read(`${web.url}/sitemap.xml`)).toMatchObject({ titles: ["Story 1"], isWhole: false });
    expect(web.hits("/story/2")).toBe(0);
  });
});

test("a site with only a WordPress feed is counted through, and its teasers completed", async () => {
  const generator = "<generator>https://wordpress.org/?v=6.5</generator>";
  const feed = ({ query }) =>
    query.get("paged") === "3" ? { status: 404 } : rss([item(query.get("paged") ?? 1)], generator);
  const web = await startWeb({ "/": frontPage(FEED_LINK), "/feed": feed, ...STORIES });
  expect(await read(web.url)).toMatchObject({
    stories: [{ text: bodyOf(1) }, { text: bodyOf(2) }],
    skipped: [],
    isWhole: false,
  });
});

test("no way into a public site leads to a private address", async () => {
  const inside = await startWeb();
  const routes = {
    "/": frontPage(apiLink(`${inside.url}/wp-json/`) + FEED_LINK),
    "/robots.txt": `Sitemap: ${inside.url}/sitemap.xml`,
    "/feed": rss([item(1, "Teaser", `${inside.url}/story/1`)], `<atom:link rel="next" href="${inside.url}/feed"/>`),
  };
  expect((await read((await startWeb(routes, PUBLIC)).url)).titles).toEqual(["Story 1"]);
  expect(inside.requests).toEqual([]);
});
