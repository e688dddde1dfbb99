import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { exportPicks } from "../../src/app/export/export.ts";
import { describeInBrowser, openPage, PHONE, violations } from "../support/browser.ts";
import { scratch } from "../support/byway.ts";
import { serve, startSite } from "../support/server.ts";
import { archive, story } from "../support/stories.ts";

const PATIENCE = { timeout: 30_000 };
const canonical = (id) => `<link rel="canonical" href="https://news.example/${id}">`;
const inOslo = [0, 1].map((n) => story(`oslo-${n}`, "music", { lat: 59.91, lon: 10.75 }));

function article(head, body) {
  return `<!doctype html><html lang="en"><title>News</title><meta name="color-scheme" content="light dark">
    <meta name="viewport" content="width=device-width">${head}<main><h1>News</h1>${body}</main>`;
}

/** Opens an article on a site of its own, with the widget from the server. */
async function visit({ url }, head, body, { path = "/article", ...contextOptions } = {}) {
  const page = await openPage(contextOptions);
  const site = await startSite(() => article(`${head}<script src="${url}/widget.js" async></script>`, body));
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(site + path);
  return { page, site, requests };
}

async function linksOf(page) {
  await page.locator("[ready] li").first().waitFor();
  return page.getByRole("link").evaluateAll((links) => links.map(({ href }) => href));
}

async function drawsNothing(page) {
  const box = page.locator("byway-related, byway-nearby");
  await box.evaluate((element) => element.refresh());
  return (await box.boundingBox()) === null && (await box.evaluate((element) => element.shadowRoot.innerHTML)) === "";
}

const urlsOf = ({ body }) => body.items.map(({ url }) => url);

test("the script is under 8 KB gzipped", async () => {
  const { body } = await (await serve([])).get("/widget.js");
  expect(body).toContain("byway-nearby");
  expect(gzipSync(body).length).toBeLessThan(8000);
});

describeInBrowser("<byway-related>", () => {
  test.each(["light", "dark"])("shows the canonical story's picks on a %s phone, accessibly", async (colorScheme) => {
    const server = await serve();
    const policy = `<meta http-equiv="Content-Security-Policy" content="default-src ${server.url}">`;
    const box = '<byway-related limit="3" surprise="0.8" show="why excerpt source"></byway-related>';
    const { page, site, requests } = await visit(server, policy + canonical("fishing-0"), box, {
      ...PHONE,
      colorScheme,
    });
    expect(await linksOf(page)).toEqual(
      urlsOf(await server.get("/api/v1/related?story=fishing-0&limit=3&surprise=0.8")),
    );
    expect(await page.locator("ul").evaluate((list) => getComputedStyle(list).display)).toBe("grid");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    expect(await violations(page)).toEqual([]);
    expect(new Set(requests.map((url) => new URL(url).origin))).toEqual(new Set([site, server.url]));
    expect(await page.context().cookies()).toEqual([]);
    expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  });

  test("gives a pick's date once", async () => {
    const script = `<script>addEventListener("byway:picks", ({ detail }) => detail.items.forEach((pick, at) =>
      Object.assign(pick, { published: "2025-04-03" }, [
        { why: "Published in April 2025.", reason: { form: "plain" } },
        { why: "Also on Expo 2025.", reason: { form: "subject" } },
      ][at])))</script>`;
    const { page } = await visit(await serve(), script, '<byway-related story="music-0" limit="2"></byway-related>');
    await linksOf(page);
    const [plain, other] = await page.locator("li").allTextContents();
    expect(plain).toMatch(/Published in April 2025\.$/);
    expect(other).toMatch(/Expo 2025\.April 3, 2025$/);
  });

  test("takes a theme, a site's own wording and a new story", async () => {
    const server = await serve();
    const script = `<script>addEventListener("byway:picks", ({ detail }) => {
      for (const pick of detail.items) pick.why = "Auch über " + pick.reason.shared[0];
    })</script>`;
    const box = '<byway-related story="music-0" heading="Mehr" heading-level="3" style="--byway-accent: red">';
    const { page } = await visit(server, script, box);
    const heading = page.getByRole("heading", { level: 3, name: "Mehr" });
    expect(await heading.evaluate((element) => getComputedStyle(element).color)).toBe("rgb(255, 0, 0)");
    expect(await page.getByText("Auch über").count()).toBe(5);
    await page.locator("byway-related").evaluate((element) => element.setAttribute("story", "railway-0"));
    await expect.poll(async () => (await linksOf(page))[0], PATIENCE).toContain("railway");
  });

  test("promises no surprise under a sensitive story", async () => {
    const server = await serve();
    await server.admin("POST", "/api/v1/rules", { kind: "sensitive", story: "music-0" });
    const boxes = '<byway-related story="music-0"></byway-related><byway-related story="music-1"></byway-related>';
    const { page } = await visit(server, "", boxes);
    const headings = () => page.getByRole("heading", { level: 2 }).allTextContents();
    await expect.poll(headings, PATIENCE).toEqual(["Related stories", "You didn’t expect this"]);
  });

  test("counts a view once it is on screen and a click by keyboard, for the arm that was drawn", async () => {
    const server = await serve();
    const rates = async () => (await server.admin("GET", "/api/v1/widget/clicks")).body;
    const script = `<script>Math.random = () => Number(location.hash.slice(1)); onclick = (event) => event.preventDefault()</script>`;
    const body = '<p style="height: 300vh"></p><byway-related ranker="cosine, bridge"></byway-related>';
    const { page } = await visit(server, script + canonical("music-0"), body, { path: "/#0.9" });
    await linksOf(page);
    expect(await rates()).toEqual([]);
    for (const key of ["Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
    await (await visit(server, script + canonical("music-0"), body, { path: "/#0.1" })).page.locator("ul").hover();
    await expect.poll(rates, PATIENCE).toMatchObject([
      { ranker: "bridge", versus: "cosine", views: 1, clicks: 1 },
      { ranker: "cosine", versus: "bridge", views: 1, clicks: 0 },
    ]);
  });

  test("draws nothing with no picks, no story or no server, and reports the page with no story", async () => {
    const server = await serve();
    const strict = await visit(server, canonical("music-0"), '<byway-related min-similarity="1">');
    expect(await drawsNothing(strict.page)).toBe(true);
    const unknown = await visit(server, "", "<byway-related>", { path: "/about?reader=7" });
    expect(await drawsNothing(unknown.page)).toBe(true);
    const misses = async () => (await server.admin("GET", "/api/v1/widget/misses")).body;
    await expect.poll(misses, PATIENCE).toMatchObject([{ url: `${unknown.site}/about` }]);

    const { page } = await visit(server, canonical("music-0"), "<byway-related>");
    await linksOf(page);
    await server.close();
    expect(await drawsNothing(page)).toBe(true);
  });

  test("keeps a story's words as text, and links only to web addresses", async () => {
    const server = await serve();
    const markup = '<img src="x" onerror="document.title = 1">';
    const fields = { title: markup, source: markup, url: "javascript:alert(1)", image: "javascript:alert(1)" };
    await server.workspace.store.change((db, revision) =>
      db
        .updateTable("stories")
        .set({ ...fields, revision })
        .execute(),
    );
    const { page } = await visit(server, "", '<byway-related story="music-0" limit="1" show="image source">');
    expect(await linksOf(page)).toEqual([]);
    expect(await page.getByText(markup).count()).toBe(2);
    expect(await page.locator("img").count()).toBe(0);
  });
});

describeInBrowser("<byway-nearby>", () => {
  test("asks for the position only on request, and sends it rounded", async () => {
    const server = await serve([...archive(), ...inOslo]);
    const reader = { geolocation: { latitude: 59.912345, longitude: 10.756789 }, permissions: ["geolocation"] };
    const { page, requests } = await visit(server, "", '<byway-nearby strategy="nearest">', reader);
    await page.getByRole("button").waitFor();
    expect(await violations(page)).toEqual([]);
    expect(requests.join()).not.toContain("lat=");
    await page.getByRole("button").press("Enter");
    expect((await linksOf(page)).sort()).toEqual(inOslo.map(({ url }) => url));
    expect(requests.join()).toContain("lat=59.91&lon=10.76&");
    expect(await page.locator("a:focus").count()).toBe(1);
  });

  test("says so when the browser gives no position", async () => {
    const { page } = await visit(await serve(), "", "<byway-nearby>", { permissions: [] });
    await page.getByRole("button").click();
    await expect.poll(() => page.getByRole("status").innerText(), PATIENCE).toContain("did not give your position");
  });
});

describeInBrowser("the widget's words", () => {
  test("follow the locale, and the page's language until there is a story", async () => {
    const server = await serve([...archive(), ...inOslo]);
    const head = `${canonical("fishing-0")}<script>document.documentElement.lang = "fr-CA"</script>`;
    const { page } = await visit(server, head, '<byway-related locale="de"></byway-related><byway-nearby>');
    const headings = () => page.getByRole("heading", { level: 2 }).allTextContents();
    await expect.poll(headings, PATIENCE).toEqual(["Damit haben Sie nicht gerechnet", "Insolite dans les environs"]);
    expect(await page.getByRole("button").innerText()).toBe("Voir les articles autour de moi");
    expect(await page.locator("[part=why]").first().getAttribute("lang")).toBe("de");
  });
});

describeInBrowser("a static export", () => {
  test("gives the same widget the same picks with no server", async () => {
    const server = await serve([...archive(), ...inOslo]);
    const folder = scratch();
    await exportPicks(server.workspace, folder, { place: ["Oslo"] });
    const expected = urlsOf(await server.get("/api/v1/related?story=fishing-0"));
    const aroundOslo = urlsOf(await server.get("/api/v1/nearby?place=Oslo"));
    await server.close();

    const script = '<script src="/byway/widget.js" data-static async></script>';
    const pages = {
      "/canonical": article(script + canonical("fishing-0/"), "<byway-related>"),
      "/by-id": article(script, '<byway-related story="fishing-0">'),
      "/fishing-0": article(script, "<byway-related>"),
      "/oslo": article(script, '<byway-nearby place="oslo">'),
      "/unknown": article(script, '<byway-related story="constructor">'),
    };
    const fileAt = (path) => join(folder, path.replace("/byway", ""));
    const site = await startSite(
      (path) => pages[path] ?? (existsSync(fileAt(path)) ? readFileSync(fileAt(path)) : undefined),
    );
    const page = await openPage(PHONE);
    for (const [path, links] of Object.entries({
      "/canonical": expected,
      "/by-id": expected,
      "/fishing-0": expected,
      "/oslo": aroundOslo,
    })) {
      await page.goto(site + path);
      expect(await linksOf(page)).toEqual(links);
    }
    expect(await violations(page)).toEqual([]);
    await page.goto(`${site}/unknown`);
    expect(await drawsNothing(page)).toBe(true);
  });
});
