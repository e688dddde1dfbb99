import { describe, expect, test } from "vitest";
import { addFeed, addOpml } from "../../src/app/feeds/add.ts";
import { exportOpml, listFeeds, removeFeed } from "../../src/app/feeds/feeds.ts";
import { pollAllFeeds } from "../../src/app/feeds/poll.ts";
import { listRules } from "../../src/app/rules/rules.ts";
import { PUBLIC, startWeb, testFetcher } from "../net/web.ts";
import { openWorkspace } from "../support/byway.ts";
import { FEED_LINK, frontPage, item, opml, rss, titlesIn } from "./fixtures.ts";

const fetcher = testFetcher();

describe("adding an address", () => {
  test("a site's address leads to its feed of stories, once", async () => {
    const comments = '<link rel="alternate" type="application/rss+xml" title="Comments Feed" href="/talk">';
    const web = await startWeb({ "/": frontPage(comments + FEED_LINK), "/feed": rss([item(1)]), "/talk": rss([]) });
    const workspace = await openWorkspace();
    const { feeds } = await addFeed(workspace, web.url, { fetcher });
    expect(feeds).toMatchObject([{ url: `${web.url}/feed`, title: "Harbour Post", health: "new" }]);
    expect(await addFeed(workspace, `${web.url}/feed`, { fetcher })).toMatchObject({ added: 0, existing: 1 });
  });

  test("a feed at a usual address is found, and a site with none is refused", async () => {
    const web = await startWeb({ "/": frontPage(), "/notes": "plain words" });
    const workspace = await openWorkspace();
    await expect(addFeed(workspace, web.url, { fetcher })).rejects.toThrow("names no feed");
    await expect(addFeed(workspace, `${web.url}/notes`, { fetcher })).rejects.toThrow("is not an RSS");
    await expect(addFeed(workspace, `${web.url}/typo`, { fetcher })).rejects.toThrow("404");
    expect(await listFeeds(workspace)).toEqual([]);
    web.routes["/index.xml"] = rss([item(1)]);
    expect((await addFeed(workspace, web.url, { fetcher })).feeds[0].url).toBe(`${web.url}/index.xml`);
  });

  test("a busy server is subscribed to, and left alone for as long as it asks", async () => {
    const web = await startWeb({ "/feed": { status: 503, headers: { "retry-after": "600" } } });
    const workspace = await openWorkspace();
    expect((await addFeed(workspace, `${web.url}/feed`, { fetcher })).feeds[0].health).toBe("failing");
    await pollAllFeeds(workspace, { fetcher, force: true });
    expect(web.requests).toHaveLength(1);
  });

  test("a public page or list cannot subscribe anyone to a private address", async () => {
    const inside = await startWeb({ "/feed": rss([item(1)]) });
    const page = frontPage(FEED_LINK.replace("/feed", `${inside.url}/feed`));
    const outside = await startWeb({ "/": page, "/list": opml(`<outline xmlUrl="${inside.url}/feed"/>`) }, PUBLIC);
    const workspace = await openWorkspace();
    await expect(addFeed(workspace, outside.url, { fetcher })).rejects.toThrow("private address");
    await addFeed(workspace, `${outside.url}/list`, { fetcher });
    expect((await pollAllFeeds(workspace, { fetcher })).feeds[0].error).toContain("private address");
    expect(inside.requests).toEqual([]);
  });

  test("a login is sent, and is in no list, export or story", async () => {
    const isAnn = ({ headers }) => headers.authorization === `Basic ${btoa("ann:hunter2")}`;
    const web = await startWeb({ "/feed": (request) => (isAnn(request) ? rss([item(1)]) : { status: 401 }) });
    const workspace = await openWorkspace();
    const added = await addFeed(workspace, `${web.url.replace("//", "//ann:hunter2@")}/feed`, { fetcher });
    const polled = await pollAllFeeds(workspace, { fetcher, defer: true });
    const stories = await workspace.store.db.selectFrom("stories").selectAll().execute();
    expect(stories).toHaveLength(1);
    expect(JSON.stringify([added, polled, stories, await exportOpml(workspace)])).not.toContain("hunter2");
  });
});

describe("OPML", () => {
  const LIST = opml(`
    <outline text="Coast &amp; Sea"><outline text="Ports">
      <outline text="Tides & &quot;Tables&quot; &lt;3" xmlUrl="https://tides.example/rss?a=1&b=2" htmlUrl="https://tides.example/"/>
    </outline></outline>
    <outline title="港新聞" XMLURL=" feed://minato.example/rss "></outline>
    <outline text="Again" xmlUrl="https://tides.example/rss?a=1&amp;b=2"/>
    <outline text="Local" xmlUrl="file:///feed.xml"/>`);
  const FEEDS = [
    { title: 'Tides & "Tables" <3', url: "https://tides.example/rss?a=1&b=2", folder: "Coast & Sea / Ports" },
    { title: "港新聞", url: "http://minato.example/rss", folder: null },
  ];

  test.each([
    ["UTF-8", Buffer.from(LIST)],
    ["UTF-16", Buffer.from(`\uFEFF${LIST}`, "utf16le")],
  ])("a sloppy list in %s goes in, and comes out the same", async (_, bytes) => {
    const [workspace, other, warnings] = [await openWorkspace(), await openWorkspace(), []];
    expect((await addOpml(workspace, bytes, { onWarning: (text) => warnings.push(text) })).feeds).toMatchObject(FEEDS);
    expect(warnings).toEqual([expect.stringContaining("file:///feed.xml")]);
    expect(await addOpml(workspace, bytes)).toMatchObject({ added: 0, existing: 2 });
    expect((await addOpml(other, Buffer.from(await exportOpml(workspace)))).feeds).toMatchObject(FEEDS);
  });

  test("a feed that a stray quotation mark hides is reported", async () => {
    const list = opml(
      '<outline\u00A0xmlUrl="https://a.example/"/><outline text="5" <b>nails</b>" xmlUrl="https://b.example/"/>',
    );
    const warnings = [];
    const { added } = await addOpml(await openWorkspace(), Buffer.from(list), {
      onWarning: (text) => warnings.push(text),
    });
    expect([added, warnings[0]]).toEqual([1, expect.stringContaining("1 feed cannot be read")]);
  });

  test.each([
    [Buffer.from(rss([])), "not OPML"],
    [Buffer.from(opml("")), "lists no feed"],
    [Buffer.from(opml("<outline>".repeat(5000))), "nesting limit"],
    ["no-such-list.opml", "no such file"],
  ])("what is no list is refused (%#)", async (file, cause) => {
    await expect(addOpml(await openWorkspace(), file)).rejects.toThrow(cause);
  });
});

test("a cap becomes a rule on the feed's source as soon as that is known", async () => {
  const web = await startWeb({ "/feed": rss([item(1)]) });
  const workspace = await openWorkspace();
  await expect(addFeed(workspace, `${web.url}/feed`, { cap: 0 })).rejects.toThrow("--cap must be");
  await addOpml(workspace, Buffer.from(opml(`<outline xmlUrl="${web.url}/feed"/>`)), { cap: 2 });
  await pollAllFeeds(workspace, { fetcher, defer: true });
  expect(await listRules(workspace)).toMatchObject([{ kind: "cap-source", source: new URL(web.url).host, picks: 2 }]);
  expect((await addFeed(workspace, `${web.url}/feed`, { cap: 1 })).feeds[0].cap).toBe(1);
  await expect(addFeed(workspace, `${web.url}/feed`, { source: "other" })).rejects.toThrow("stored twice");
});

test("a feed is removed by any name that is its alone, and its stories stay", async () => {
  const web = await startWeb({ "/a": rss([item(1)]), "/b": rss([item(2)]) });
  const workspace = await openWorkspace();
  for (const path of ["/a", "/b"]) await addFeed(workspace, web.url + path, { fetcher });
  await pollAllFeeds(workspace, { fetcher, defer: true });
  await expect(removeFeed(workspace, "harbour post")).rejects.toThrow("fits 2 feeds");
  await removeFeed(workspace, `${web.url}/a/`);
  await removeFeed(workspace, "harbour post");
  await expect(removeFeed(workspace, `${web.url}/b`)).rejects.toMatchObject({ kind: "not-found" });
  expect(await titlesIn(workspace)).toEqual(["Story 1", "Story 2"]);
});
