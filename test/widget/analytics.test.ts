import { expect, test } from "vitest";
import { describeInBrowser, openPage, violations } from "../support/browser.ts";
import { serve, startSite } from "../support/server.ts";
import { archive, story } from "../support/stories.ts";
import { eventually, visitAsEditor } from "../web/visit.ts";

const clock = () => new Date("2024-05-30T12:00:00Z");
const RECORDS = [
  ...archive(4).map((record, at) => ({ ...record, published: `2024-05-${10 + at}`, categories: [`c${at % 2}`] })),
  story("loner", [], { title: "Quasars", text: "Astronomers measured distant quasars.", language: "en" }),
];

/** A page that notes each `byway:click`, and stays where it is. */
async function pageWith(server, box) {
  const script = `window.clicks = []; addEventListener("byway:click", ({ detail }) => clicks.push(detail));
    addEventListener("click", (event) => event.preventDefault());`;
  const site = await startSite(
    () => `<!doctype html><html lang="en"><title>News</title><script>${script}</script>
      <script src="${server.url}/widget.js"></script><main><h1>News</h1>${box}</main>`,
  );
  const page = await openPage();
  await page.goto(site);
  await page.locator("[ready]").waitFor();
  return page;
}

const linksOf = (page) => page.getByRole("link").evaluateAll((links) => links.map(String));

describeInBrowser("a box", () => {
  test("tags its links, tells the page of each click, and has its most clicked picks in Newsroom", async () => {
    const server = await serve(RECORDS);
    const box = '<byway-related story="crossing-0" exclude-category="c0" campaign="utm_source=byway"></byway-related>';
    const page = await pageWith(server, box);
    const { items } = (await server.get("/api/v1/related?story=crossing-0&excludeCategory=c0")).body;
    expect(await linksOf(page)).toEqual(items.map(({ url }) => `${url}?utm_source=byway`));
    for (const at of [1, 1, 0]) await page.getByRole("link").nth(at).click();
    const { id, title, url } = items[1];
    expect(await page.evaluate("clicks")).toMatchObject([
      { id, title, url, position: 2, widget: "related", ranker: "bridge" },
      { position: 2 },
      { position: 1 },
    ]);
    for (const pick of [id, "made-up"]) await server.send("POST", "/api/v1/events", { event: "pick", pick });
    const counts = async (path) => (await server.admin("GET", `/api/v1/widget/${path}`)).body;
    await eventually(() => counts("picks")).toMatchObject([
      { id, clicks: 2 },
      { id: items[0].id, clicks: 1 },
    ]);
    await eventually(() => counts("clicks")).toMatchObject([{ views: 1, clicks: 1 }]);
    const newsroom = await visitAsEditor(server, "/newsroom/widget");
    await newsroom.getByRole("row", { name: new RegExp(`${title} .* 2$`) }).waitFor();
  });

  test("puts no heading for picks over a fallback, and counts it for no ranker", async () => {
    const server = await serve(RECORDS);
    const page = await pageWith(server, '<byway-related story="loner" heading="Related" fallback></byway-related>');
    expect(await page.locator("h2").textContent()).toBe("Latest stories");
    await page.getByRole("link").first().click();
    await eventually(async () => (await server.admin("GET", "/api/v1/widget/picks")).body.length).toBe(1);
    expect((await server.admin("GET", "/api/v1/widget/clicks")).body).toEqual([]);
  });

  test("shows what was unexpected this week", async () => {
    const server = await serve(RECORDS, { clock });
    const page = await pageWith(server, '<byway-unexpected limit="3"></byway-unexpected>');
    const { body } = await server.get("/api/v1/unexpected?maxAge=1w&limit=3");
    expect(await linksOf(page)).toEqual(body.map(({ url }) => url));
    expect(await page.locator("h2").textContent()).toBe("Unexpected this week");
    expect(await violations(page)).toEqual([]);
    const rates = async () => (await server.admin("GET", "/api/v1/widget/clicks")).body;
    await eventually(rates).toMatchObject([{ widget: "unexpected", views: 1 }]);
    await page.goto(`${server.url}/feeds/unexpected.html?limit=3`);
    expect(await linksOf(page)).toEqual(body.map(({ url }) => url));
  });
});
