import { expect, test } from "vitest";
import { WidgetCounter } from "../../src/app/widget/counter.ts";
import { wilsonInterval } from "../../src/math/wilson.ts";
import { MOST_MISSED_PAGES } from "../../src/store/widget.ts";
import { openWorkspace } from "../support/byway.ts";
import { serve } from "../support/server.ts";
import { story } from "../support/stories.ts";

test("Wilson intervals match those of Newcombe (1998)", () => {
  for (const [successes, trials, low, high] of [
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ]) {
    expect(wilsonInterval(successes, trials)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  }
});

test("servers add to the same totals, a split is kept apart, and no revision is taken", async () => {
  let now = Date.parse("2026-03-01T12:00:00Z");
  const workspace = await openWorkspace({ clock: () => new Date(now) });
  const counters = [new WidgetCounter(workspace), new WidgetCounter(workspace)];
  const arm = { widget: "related", ranker: "cosine" };
  for (const counter of counters) {
    for (const event of ["view", "view", "click"]) counter.count(event, arm);
    await counter.flush();
  }
  now += 86_400_000;
  counters[0].count("click", { ...arm, versus: "bridge" });
  const split = { ...arm, versus: "bridge", views: 1, clicks: 1, rate: 1 };
  expect(await counters[0].clickRates(2)).toMatchObject([
    { ...arm, versus: null, views: 4, clicks: 2, rate: 0.5 },
    split,
  ]);
  expect(await counters[1].clickRates(1)).toMatchObject([split]);
  expect((await workspace.store.state()).revision).toBe(0);
});

test("while another process writes, counts are kept and nothing waits", async () => {
  const workspace = await openWorkspace();
  const other = await openWorkspace(workspace.location);
  const counter = new WidgetCounter(workspace);
  counter.count("view", { widget: "related", ranker: "cosine" });
  counter.miss("https://news.example/new");
  await other.store.change(async () => expect(await counter.clickRates(1)).toEqual([]));
  expect(await counter.clickRates(1)).toMatchObject([{ views: 1 }]);
  expect(await counter.missedPages()).toMatchObject([{ views: 1 }]);
});

test("the list of missed pages is bounded, and keeps those that are seen most", async () => {
  const counter = new WidgetCounter(await openWorkspace());
  for (let round = 0; round < 3; round++) {
    for (const _ of [1, 2]) counter.miss("https://news.example/popular");
    for (let page = 0; page < 600; page++) counter.miss(`https://news.example/${round}/${page}`);
    await counter.flush();
  }
  const pages = await counter.missedPages();
  expect(pages).toHaveLength(MOST_MISSED_PAGES);
  expect(pages[0]).toMatchObject({ url: "https://news.example/popular", views: 6 });
});

test("of a missed page only the site and path are kept, until it has a story", async () => {
  const { send, admin } = await serve([]);
  const report = (event) => send("POST", "/api/v1/events", event, { Origin: "https://news.example" });
  await report({ event: "miss", page: "https://me:pw@news.example/late?email=me@home.example#top" });
  await report({ event: "miss", page: "javascript:alert(1)" });
  expect((await admin("GET", "/api/v1/widget/misses")).body).toMatchObject([{ url: "https://news.example/late" }]);
  await admin("POST", "/api/v1/stories", story("late", "music"));
  expect((await admin("GET", "/api/v1/widget/misses")).body).toEqual([]);
  expect((await report({ event: "view", widget: "related", ranker: "made-up" })).body.field).toBe("ranker");
  expect((await report({ event: "miss", page: "x".repeat(70_000) })).status).toBe(413);
});
