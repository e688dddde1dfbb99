import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { addFeed, addOpml } from "../../src/app/feeds/add.ts";
import { dueFeeds, listFeeds } from "../../src/app/feeds/feeds.ts";
import { pollAllFeeds, pollDueFeeds, pollNamedFeeds } from "../../src/app/feeds/poll.ts";
import { importInputs } from "../../src/app/import/import-inputs.ts";
import { openAddress } from "../../src/ingest/site/open.ts";
import { PUBLIC, redirect, startWeb, testFetcher } from "../net/web.ts";
import { openWorkspace } from "../support/byway.ts";
import { prose } from "../support/stories.ts";
import { article, bodyOf, html, item, opml, rss, textAt, titlesIn } from "./fixtures.ts";

/** Subscribes to each route that starts with /feed, on a clock that the test moves. */
async function subscribed(routes, { host, ...settings } = {}) {
  const web = await startWeb(routes, host);
  let now = Date.parse("2024-05-01T10:00:00Z");
  const workspace = await openWorkspace({ clock: () => new Date(now) });
  const paths = Object.keys(routes).filter((path) => path.startsWith("/feed"));
  const list = opml(paths.map((path) => `<outline xmlUrl="${web.url}${path}"/>`).join(""));
  await addOpml(workspace, Buffer.from(list), settings);
  const options = { fetcher: testFetcher(), defer: true };
  return {
    web,
    workspace,
    options,
    poll: (more = {}) => pollAllFeeds(workspace, { ...options, ...more }),
    feed: async () => (await listFeeds(workspace))[0],
    minutesToNext: async () => (Date.parse((await listFeeds(workspace))[0].nextPoll) - now) / 60_000,
    pass(minutes) {
      now += minutes * 60_000;
    },
  };
}

const tagged =
  (body, etag = '"v1"') =>
  ({ headers }) =>
    headers["if-none-match"] === etag
      ? { status: 304 }
      : { headers: { etag, "last-modified": "Wed, 01 May 2024 09:00:00 GMT" }, body };

describe("polling", () => {
  test("asks only for changes, and keeps stories that leave the feed", async () => {
    const { web, workspace, poll } = await subscribed({ "/feed": tagged(rss([item(1), item(2)])) });
    expect(await poll({ defer: false, places: false })).toMatchObject({ added: 2, feeds: [{ outcome: "fetched" }] });
    expect(await poll()).toMatchObject({ added: 0, feeds: [{ outcome: "not-modified" }] });
    expect(web.requests[1].headers["if-modified-since"]).toBe("Wed, 01 May 2024 09:00:00 GMT");
    web.routes["/feed"] = tagged(rss([item(2), item(3)]), '"v2"');
    expect(await poll()).toMatchObject({ added: 1, unchanged: 1, withdrawn: 0 });
    expect(await titlesIn(workspace)).toHaveLength(3);
  });

  test("validators are saved only once the stories are", async () => {
    const { workspace, poll } = await subscribed({ "/feed": tagged(rss([item(1)])) });
    await sql`alter table texts rename to away`.execute(workspace.store.db);
    await expect(poll()).rejects.toThrow("texts");
    await sql`alter table away rename to texts`.execute(workspace.store.db);
    expect(await poll()).toMatchObject({ added: 1 });
  });

  test("a 304 that names an encoding is not modified", async () => {
    const { web, poll, feed } = await subscribed({ "/feed": tagged(rss([item(1)])) });
    await poll();
    for (const encoding of ["gzip", "br"]) {
      web.routes["/feed"] = { status: 304, headers: { "content-encoding": encoding } };
      expect(await poll()).toMatchObject({ feeds: [{ outcome: "not-modified" }] });
      expect(await feed()).toMatchObject({ health: "ok" });
    }
  });

  test("a feed that was cut short is incomplete, and is fetched in full next time", async () => {
    const whole = rss([item(1), item(2)]);
    const { web, poll, feed } = await subscribed({ "/feed": tagged(whole.slice(0, -60)) });
    expect(await poll()).toMatchObject({ added: 1, feeds: [{ error: expect.stringContaining("stops before") }] });
    expect(await feed()).toMatchObject({ health: "incomplete", failures: 0 });
    web.routes["/feed"] = tagged(whole);
    expect(await poll()).toMatchObject({ added: 1 });
    expect(await feed()).toMatchObject({ health: "ok", error: null });
  });

  test("a quiet feed is due less and less often", async () => {
    const { web, workspace, options, feed, pass, minutesToNext } = await subscribed({ "/feed": rss([item(1)]) });
    await pollDueFeeds(workspace, options);
    await pollDueFeeds(workspace, options);
    expect([web.requests.length, await minutesToNext()]).toEqual([1, 30]);
    pass(100 * 24 * 60);
    expect(await dueFeeds(workspace)).toHaveLength(1);
    await pollDueFeeds(workspace, options);
    expect([(await feed()).health, await minutesToNext()]).toEqual(["quiet", 720]);
  });

  test("a failing feed backs off, costs the others nothing, and recovers", async () => {
    const { web, poll, feed, pass, minutesToNext } = await subscribed({
      "/feed": { status: 500 },
      "/feed2": rss([item(1)]),
    });
    expect(await poll()).toMatchObject({ added: 1, feeds: [{ outcome: "failed" }, { outcome: "fetched" }] });
    for (const minutes of [15, 30, 60]) {
      expect(await minutesToNext()).toBe(minutes);
      expect((await poll()).feeds[0].outcome).toBe("waiting");
      pass(minutes);
      await poll();
    }
    expect(await feed()).toMatchObject({ health: "failing", failures: 4, error: expect.stringContaining("500") });
    web.routes["/feed"] = rss([]);
    await poll({ force: true });
    expect(await feed()).toMatchObject({ health: "ok", failures: 0, error: null });
  });

  test("a page in the place of the feed is a failure", async () => {
    const { poll } = await subscribed({ "/feed": html("", "This domain is for sale") });
    expect((await poll()).feeds[0]).toMatchObject({ outcome: "failed", error: expect.stringContaining("not an RSS") });
  });

  test("Retry-After holds every feed of the host, even against force", async () => {
    const busy = { status: 429, headers: { "retry-after": "7200" } };
    const { web, workspace, options, poll, feed, pass } = await subscribed({ "/feed": busy, "/feed2": rss([item(1)]) });
    await poll();
    pass(119);
    await poll({ force: true });
    expect((await pollNamedFeeds(workspace, [(await feed()).id], options)).feeds[0].outcome).toBe("waiting");
    expect([web.requests.length, await dueFeeds(workspace)]).toEqual([1, []]);
    pass(1);
    web.routes["/feed"] = rss([item(2)]);
    expect(await pollDueFeeds(workspace, options)).toMatchObject({ added: 2 });
  });

  test("a feed that is gone is never due again", async () => {
    const { workspace, poll, feed, pass } = await subscribed({ "/feed": { status: 410 } });
    await poll();
    pass(1e6);
    expect([(await feed()).health, await dueFeeds(workspace)]).toEqual(["gone", []]);
  });

  test.each([
    [301, "/new"],
    [302, "/feed"],
  ])("after a %i the feed is at %s", async (status, path) => {
    const { web, poll, feed } = await subscribed({ "/feed": redirect("/new", status), "/new": rss([item(1)]) });
    await poll();
    expect((await feed()).url).toBe(web.url + path);
  });

  test("of two that poll the same data at once, one fetches", async () => {
    const { web, workspace, options, poll } = await subscribed({ "/feed": rss([item(1)]) });
    const other = await openWorkspace({ ...workspace.location, clock: workspace.clock });
    const reports = await Promise.all([poll(), pollDueFeeds(other, options)]);
    expect([reports[0].added + reports[1].added, web.requests.length]).toEqual([1, 1]);
  });

  test("an abort stops a request in flight, and leaves the feed due", async () => {
    const controller = new AbortController();
    const { workspace, poll } = await subscribed({ "/feed": () => controller.abort(new Error("stop")) });
    await expect(poll({ signal: controller.signal })).rejects.toThrow("stop");
    expect(await dueFeeds(workspace)).toMatchObject([{ failures: 0 }]);
  });
});

describe("full text", () => {
  const fullText = true;

  test("no page is fetched unless it is asked for", async () => {
    const { web, poll } = await subscribed({ "/feed": rss([item(1)]), "/story/1": article(1) });
    await poll();
    expect(web.requests.map(({ path }) => path)).toEqual(["/feed"]);
  });

  test("a page is fetched again only when its item is edited, and no teaser replaces it", async () => {
    const routes = { "/feed": rss([item(1)]), "/feed2": rss([item(1)]), "/story/1": article(1) };
    const { web, workspace, poll } = await subscribed(routes, { fullText });
    expect(await poll()).toMatchObject({ added: 1, updated: 0 });
    expect(await poll()).toMatchObject({ added: 0, updated: 0, unchanged: 2 });
    web.routes["/feed"] = rss([item(1, "Another teaser").replace("Story 1", "Corrected")]);
    web.routes["/feed2"] = rss([]);
    expect(await poll()).toMatchObject({ updated: 1 });
    web.routes["/feed"] = rss(Array(2).fill(item(1, "Twice").replace("Story 1", "Corrected")));
    await poll();
    expect(await titlesIn(workspace)).toEqual(["Corrected"]);
    expect(await textAt(workspace, `${web.url}/story/1`)).toBe(bodyOf(1));
    expect(web.hits("/story/1")).toBe(2);
  });

  test("a teaser under a new id is the story that is stored", async () => {
    const { web, workspace, poll } = await subscribed(
      { "/feed": rss([item(1)]), "/story/1": article(1) },
      { fullText },
    );
    await poll();
    web.routes["/feed"] = rss([item(1).replace("urn:story", "urn:moved")]);
    await poll();
    expect([await titlesIn(workspace), web.hits("/story/1")]).toEqual([["Story 1"], 1]);
  });

  test("whole items, shared pages and disallowed pages are left alone", async () => {
    const items = [item(1, bodyOf(1) + bodyOf(2)), item(2, "Noon", "/live#2"), item(3, "Night", "/live#3"), item(4)];
    const routes = { "/feed": rss(items), "/robots.txt": "User-agent: *\nDisallow: /story/4" };
    const { web, poll } = await subscribed(routes, { fullText });
    expect(await poll()).toMatchObject({ added: 4 });
    expect(web.requests.map(({ path }) => path)).toEqual(["/feed", "/robots.txt"]);
  });

  test("a page that fails is tried again though the feed is unchanged, three times at most", async () => {
    const routes = {
      "/feed": tagged(rss([item(1), item(2)])),
      "/story/1": { status: 500 },
      "/story/2": { status: 500 },
    };
    const { web, workspace, poll } = await subscribed(routes, { fullText });
    expect(await poll()).toMatchObject({ added: 2 });
    web.routes["/story/1"] = article(1);
    for (let round = 0; round < 3; round++) await poll();
    expect((await poll()).feeds[0].outcome).toBe("not-modified");
    expect(await textAt(workspace, `${web.url}/story/1`)).toBe(bodyOf(1));
    expect([web.hits("/story/1"), web.hits("/story/2")]).toEqual([2, 3]);
  });

  test("a page's Retry-After ends the fetching and holds the feed", async () => {
    const routes = {
      "/feed": rss([item(1), item(2)]),
      "/story/1": { status: 429, headers: { "retry-after": "7200" } },
    };
    const { web, poll, minutesToNext } = await subscribed(routes, { fullText });
    expect(await poll()).toMatchObject({ added: 2 });
    expect([web.hits("/story/2"), await minutesToNext()]).toEqual([0, 120]);
  });

  test("another site's Retry-After holds that site's pages and not the feed", async () => {
    const other = await startWeb({ "/story/1": { status: 429, headers: { "retry-after": "7200" } } }, PUBLIC);
    const items = [item(1, "Teaser", `${other.url}/story/1`), item(2)];
    const { web, poll, pass } = await subscribed({ "/feed": rss(items), "/story/2": article(2) }, { fullText });
    await poll();
    await poll();
    expect([other.hits("/story/1"), web.hits("/story/2"), web.hits("/feed")]).toEqual([1, 1, 2]);
    pass(120);
    other.routes["/story/1"] = article(1);
    expect(await poll()).toMatchObject({ updated: 1 });
  });

  test("a story whose page is for members stays out at every poll, until such stories are wanted", async () => {
    const locked = article(1, '<meta property="article:content_tier" content="locked">');
    const { web, workspace, poll } = await subscribed({ "/feed": rss([item(1)]), "/story/1": locked }, { fullText });
    const hidden = { added: 0, skipped: [{ reason: "members-only", count: 1 }] };
    expect([await poll(), await poll()]).toMatchObject([hidden, hidden]);
    expect(web.hits("/story/1")).toBe(1);
    await addFeed(workspace, `${web.url}/feed`, { includePaid: true });
    expect([await poll(), await poll()]).toMatchObject([{ added: 1 }, { unchanged: 1 }]);
  });

  test.each([
    ["public", PUBLIC],
    ["private", undefined],
  ])("an item of a %s feed cannot lead to another, private host", async (_, host) => {
    const inside = await startWeb({ "/story/1": article(1) });
    const feed = rss([item(1, "Teaser", `http://inside.test:${inside.port}/story/1`)]);
    const { poll } = await subscribed({ "/feed": feed }, { fullText, host });
    expect(await poll()).toMatchObject({ added: 1 });
    expect(inside.requests).toEqual([]);
  });
});

test.each([
  ["a teaser that breaks off", undefined],
  ["a summary", prose("fishing", 77, 2)],
])("%s with no GUID does not replace the text of the story's page", async (_, description) => {
  const feed = rss([item(1, description).replace(/<guid.*<\/guid>/, "")]);
  const { web, workspace, poll } = await subscribed({ "/feed": feed, "/story/1": article(1) });
  await importInputs(workspace, [await openAddress(`${web.url}/story/1`, {}, testFetcher())], { defer: true });
  await poll();
  expect(await titlesIn(workspace)).toEqual(["Story 1"]);
  expect(await textAt(workspace, `${web.url}/story/1`)).toBe(bodyOf(1));
});

describe("a burst of fourteen posts in a feed of ten", () => {
  const dateOf = (n) => new Date(Date.parse("2024-05-01T00:00:00Z") + n * 60_000);
  const post = (n) => item(n, bodyOf(n)).replace("</item>", `<pubDate>${dateOf(n).toUTCString()}</pubDate></item>`);
  const undated = (n) => item(n, bodyOf(n));
  const newestFirst = (count) => Array.from({ length: count }, (_, at) => count - at);
  const pageOf = (count, number = 1) => newestFirst(count).slice((number - 1) * 10, number * 10);

  /** Polls a site of 25 posts, and again once it has 39. `feedOf` gives its feed's route for a count of posts. */
  async function burst(feedOf, routes = {}) {
    const site = await subscribed({ "/feed": feedOf(25), ...routes });
    const warnings = [];
    await site.poll();
    site.pass(60);
    site.web.routes["/feed"] = feedOf(39);
    return { ...site, warnings, report: await site.poll({ onWarning: (message) => warnings.push(message) }) };
  }

  const linked =
    (count) =>
    ({ query }) => {
      const number = Number(query.get("page") ?? 1);
      return rss(pageOf(count, number).map(undated), `<atom:link rel="next" href="/feed?page=${number + 1}"/>`);
    };
  const counted =
    (count) =>
    ({ query }) =>
      rss(pageOf(count, Number(query.get("paged") ?? 1)).map(post));
  const unpaged = (count) => rss(pageOf(count).map(post));

  test.each([
    ["that it links to", linked],
    ["that WordPress counts", counted],
  ])("arrives whole through the older pages %s", async (_, feedOf) => {
    const { report, feed, web, warnings } = await burst(feedOf);
    expect(report).toMatchObject({ feeds: [{ gap: null }] });
    expect(report.added).toBe(14);
    expect([(await feed()).gap, warnings, web.hits("/feed")]).toEqual([null, [], 3]);
  });

  test("arrives whole through the site's API", async () => {
    const fromApi = (n, host) => ({
      id: n,
      guid: { rendered: `urn:story:${n}` },
      link: `http://${host}/story/${n}`,
      date_gmt: dateOf(n).toISOString().slice(0, 19),
      title: { rendered: `Story ${n}` },
      content: { rendered: bodyOf(n), protected: n === 27 },
    });
    const { report, workspace } = await burst(unpaged, {
      "/": html('<link rel="https://api.w.org/" href="/wp-json/">', ""),
      "/wp-json/wp/v2/posts": ({ headers }) => ({
        headers: { "x-wp-total": "39", "x-wp-totalpages": "1" },
        body: JSON.stringify(newestFirst(39).map((n) => fromApi(n, headers.host))),
      }),
    });
    expect(report).toMatchObject({ added: 13, feeds: [{ gap: null }] });
    expect(await titlesIn(workspace)).not.toContain("Story 27");
  });

  test.each([
    ["has no older pages", unpaged],
    ["has an old post pinned to it", (count) => rss([post(1), ...pageOf(count).map(post)])],
  ])("is reported as a gap if the feed %s", async (_, feedOf) => {
    const { report, warnings, feed, poll, pass } = await burst(feedOf);
    const gap = { since: "2024-05-01T10:00:00.000Z", until: "2024-05-01T11:00:00.000Z" };
    expect(report).toMatchObject({ added: 10, feeds: [{ gap }] });
    expect(warnings).toEqual([expect.stringContaining("may have been missed")]);
    expect(await poll()).toMatchObject({ feeds: [{ gap: null }] });
    expect((await feed()).gap).toEqual(gap);
    pass(31 * 24 * 60);
    expect((await feed()).gap).toBeNull();
  });

  test("is fetched by the next poll if an older page fails for a while", async () => {
    const busy = (count) => (request) => (request.query.has("paged") ? { status: 503 } : counted(count)(request));
    const { web, poll, feed } = await burst(busy);
    expect((await feed()).gap).not.toBeNull();
    web.routes["/feed"] = counted(39);
    expect([(await poll()).added, (await feed()).gap]).toEqual([4, null]);
  });

  test.each([
    ["nine new posts", pageOf(34).map(post)],
    [
      "its newest post deleted",
      pageOf(27)
        .filter((n) => n !== 25)
        .map(post),
    ],
    ["new GUIDs", pageOf(25).map((n) => post(n).replace("urn:story", "urn:moved"))],
  ])("a feed with %s has no gap, and takes one request", async (_, items) => {
    const { report, web } = await burst((count) => (count === 25 ? unpaged(25) : rss(items)));
    expect([report.feeds[0].gap, web.requests.length]).toEqual([null, 2]);
  });
});
