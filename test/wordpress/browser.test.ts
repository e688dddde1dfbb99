import { afterEach, beforeAll, expect, test } from "vitest";
import { describeInBrowser, openPage, violations } from "../support/browser.ts";
import { describeUnless } from "../support/needs.ts";
import { eventually, TOKEN } from "../support/running.ts";
import { prose } from "../support/stories.ts";
import { Newsroom, paragraphs } from "./newsroom.ts";
import { missingForWordPress, ZIP } from "./wordpress.ts";

let room: Newsroom;

async function openAdmin(path) {
  const { url, admin } = room.wordpress;
  const page = await openPage({ viewport: { width: 1280, height: 1000 } });
  page.setDefaultTimeout(100_000);
  const cookies = admin.cookies.map((cookie) => cookie.split("=")).map(([name, value]) => ({ name, value, url }));
  await page.context().route(/^(?!http:\/\/127\.0\.0\.1:)/, (route) => route.abort());
  await page.context().addCookies(cookies);
  await page.goto(`${url}/wp-admin/${path}`);
  return page;
}

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** In WordPress's own parts of a page, axe has complaints that are not the plugin's. */
const ownViolations = async (page) => (await violations(page)).filter((line) => /byway/.test(line));

function suite() {
  beforeAll(async () => {
    room = new Newsroom();
    await room.start();
  });

  afterEach(() => expect(room.errors()).toEqual([]));

  test("the zip is uploaded, the site is connected, and the first sync shows its progress", async () => {
    const page = await openAdmin("plugin-install.php?tab=upload");
    await page.locator("#pluginzip").setInputFiles(ZIP);
    await press(page, "Install Now");
    await page.getByRole("link", { name: "Activate Plugin" }).click();
    await page.getByRole("link", { name: "Byway’s settings" }).click();

    async function connect(address, token, answer) {
      await page.getByLabel("Address").fill(address);
      await page.getByLabel("Token").fill(token);
      await press(page, "Connect");
      await page.locator(".notice", { hasText: answer }).waitFor();
    }
    const { body: other } = await room.api("POST", "/tokens", { site: "https://other.example" });
    await connect(room.wordpress.url, TOKEN, "is not from Byway");
    await connect(room.address, "a-guess", "Byway does not know this token.");
    await connect(room.address, other.token, "This token is for https://other.example");
    await connect(`${room.address}/`, ` ${TOKEN} `, "Connected to Byway.");

    const status = page.locator("#byway-progress");
    await status.getByText("Byway is learning their topics").waitFor();
    await status.getByRole("progressbar").waitFor();
    await room.train();
    await status.getByText("Up to date. Byway has 34 public posts.").waitFor();
    expect(await page.content()).not.toMatch(new RegExp(`${TOKEN}|byway_[\\da-f]{64}`));
    expect(await ownViolations(page)).toEqual([]);

    room.line = "down";
    await press(page, "Test connection");
    await page.locator(".notice", { hasText: "Byway cannot be reached" }).waitFor();
    room.line = "up";
    await press(page, "Test connection");
    await page.getByText("The connection works.").waitFor();

    await page.getByLabel("Number of picks").fill("3");
    await page.getByLabel("Heading").fill("Off the track");
    await press(page, "Save Changes");
    await page.getByText("Settings saved.").waitFor();
    await status.getByText("Up to date.").waitFor();
  }, 240_000);

  test("a reader's view and click are counted, with no request to another host", async () => {
    const page = await openPage();
    const hosts = new Set();
    page.on("request", (request) => hosts.add(new URL(request.url()).host));
    await page.goto((await room.post("Report music-1")).link);
    expect(await page.locator(".byway h2").textContent()).toBe("Off the track");
    expect(await page.locator(".byway-pick").count()).toBe(3);
    expect(await ownViolations(page)).toEqual([]);
    const events = [];
    await page.exposeFunction("track", (detail) => events.push(detail));
    await page.evaluate(() => addEventListener("byway:click", ({ detail }) => window.track(detail)));
    const link = page.locator(".byway-pick a").nth(1);
    const url = await link.getAttribute("href");
    await link.click();
    expect(await eventually(() => events[0])).toMatchObject({ url, position: 2, ranker: "bridge" });
    const counts = await eventually(async () =>
      (await room.api("GET", "/widget/clicks")).body.find(({ clicks }) => clicks),
    );
    expect(counts).toMatchObject({ ranker: "bridge", clicks: 1 });
    expect(JSON.stringify((await room.api("GET", "/widget/picks")).body)).toContain(url);
    expect(counts.views).toBeGreaterThan(0);
    expect([...hosts].filter(Boolean)).toEqual([new URL(room.wordpress.url).host]);
  });

  test("the editor's panel has picks for an unsaved draft, to link, pin or block", async () => {
    const page = await openAdmin("post-new.php");
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /^Close/ })
      .click();
    const content = paragraphs(prose("railway", 321));
    await page.evaluate((html) => {
      window.wp.data.dispatch("core/editor").editPost({ title: "Night trains return" });
      window.wp.data.dispatch("core/block-editor").resetBlocks(window.wp.blocks.parse(html));
    }, content);
    await press(page, "Byway");
    await press(page, "Find picks");
    const picks = page.locator(".byway-panel li");
    await picks.first().waitFor();
    const links = await picks.locator("a").evaluateAll((all) => all.map(({ href, text }) => ({ href, text })));
    expect(links.map(({ text }) => text)).toEqual(links.map(() => expect.stringMatching(/^Report railway/)));
    const [linked, blocked, pinned] = [links[0], links[1], links.at(-1)];

    await press(picks.first(), "Link");
    const editor = (await page.locator("iframe[name=editor-canvas]").count())
      ? page.frameLocator("[name=editor-canvas]")
      : page;
    await editor
      .locator("p[data-block]")
      .first()
      .dblclick({ position: { x: 4, y: 10 } });
    await press(picks.nth(2), "Link");
    const isBlocked = async () => !(await room.stories()).some(({ url }) => url === blocked.href);
    await press(picks.nth(1), "Block");
    await picks.getByText("Blocked").waitFor();
    expect(await isBlocked()).toBe(true);
    await press(picks.nth(1), "Unblock");
    await picks.getByText("Blocked").waitFor({ state: "detached" });
    expect(await isBlocked()).toBe(false);
    await press(picks.last(), "Pin");
    await picks.getByText("Pinned under this post.").waitFor();

    await page.evaluate(async () => {
      const { blocks, data } = window.wp;
      data.dispatch("core/block-editor").insertBlock(blocks.createBlock("byway/picks", { heading: "All aboard" }));
      data.dispatch("core/editor").editPost({ status: "publish" });
      await data.dispatch("core/editor").savePost();
    });
    await room.settled();
    const published = await room.visit((await room.post("Night trains return")).link);
    expect([...published.querySelectorAll(".entry-content p a")].map(({ outerHTML }) => outerHTML)).toEqual([
      `<a href="${links[2].href}">${prose("railway", 321).split(" ")[0]}</a>`,
      `<a href="${linked.href}">${linked.text}</a>`,
    ]);
    expect([...published.querySelectorAll(".byway h2")].map(({ textContent }) => textContent)).toEqual(["All aboard"]);
    expect(published.querySelector(".byway-pick a").textContent).toBe(pinned.text);
    expect((await room.api("GET", "/rules")).body).toMatchObject([{ kind: "pin" }]);
  }, 240_000);

  test("the classic editor has the panel too, and a published post is not its own pick", async () => {
    const post = await room.post("Night trains return");
    const page = await openAdmin(`post.php?post=${post.id}&action=edit&classic`);
    await press(page, "Find picks");
    await press(page, "Unpin");
    await page.getByText("Pinned under this post.").waitFor({ state: "detached" });
    expect((await room.api("GET", "/rules")).body).toEqual([]);
    expect(await page.locator(".byway-panel li > a").allTextContents()).not.toContain("Night trains return");
    const last = page.locator(".byway-panel li").last();
    await press(last, "Link");
    const text = await page.evaluate(() => window.tinymce.get("content").getContent());
    expect(text).toContain(`>${await last.locator("a").textContent()}</a>`);

    room.line = "down";
    await press(page, "Find picks");
    await page.getByRole("alert").getByText("Byway cannot be reached").waitFor();
  });
}

describeInBrowser("the WordPress plugin", () =>
  describeUnless(missingForWordPress, "in a browser", suite, () => room?.stop()),
);
