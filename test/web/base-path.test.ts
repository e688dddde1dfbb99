import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { serve } from "../support/server.ts";
import { eventually, follow, heading, loaded, press, sample, visit, visitAsEditor } from "./visit.ts";

const ARTICLE = '<script src="/picks/widget.js"></script><byway-related story="STORY"></byway-related>';

/** A site with Byway below /picks. Like many proxies, it sends the upstream's own host name. */
async function behindProxy(strips) {
  const strays = [];
  const proxy = createServer((incoming, outgoing) => {
    const { pathname, searchParams } = new URL(incoming.url, url);
    if (!/^\/picks(\/|$)/.test(pathname)) {
      if (pathname !== "/article" && pathname !== "/favicon.ico") strays.push(pathname);
      return outgoing.setHeader("Content-Type", "text/html").end(ARTICLE.replace("STORY", searchParams.get("story")));
    }
    const path = strips ? incoming.url.replace(/^\/picks\/?/, "/") : incoming.url;
    const { host: _, "sec-fetch-site": __, ...headers } = incoming.headers;
    const forwarded = request(server.url + path, { method: incoming.method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${proxy.address().port}`;
  const server = await serve(sample(), { publicUrl: [`${url}/picks/`] });
  onTestFinished(() => {
    proxy.close().closeAllConnections();
    expect(strays).toEqual([]);
  });
  return { server, site: { url, token: server.token } };
}

/** The links to this site that lead out of the base path. */
const linksOutside = (page) =>
  page.$$eval("a[href]", (links) =>
    links.filter((link) => link.origin === location.origin && !link.pathname.startsWith("/picks")).map(String),
  );

describeInBrowser("below a path", () => {
  test.each([
    ["strips it", true],
    ["passes it on", false],
  ])("the app, the login and the widget work through a proxy that %s", async (_, strips) => {
    const { site, server } = await behindProxy(strips);
    const [story] = (await server.get("/api/v1/stories?limit=1")).body;
    const page = await visitAsEditor(site, "/picks/newsroom/rules");
    expect(await page.context().cookies()).toMatchObject([{ path: "/picks/api/v1" }]);
    await press(page, "Sign out");
    await page.getByLabel("Admin token").waitFor();

    await page.goto("/picks");
    for (const [name, path] of [
      ["Explore", "/picks/explore"],
      ["Around you", "/picks/around"],
      ["Read", "/picks/"],
    ]) {
      await follow(page, name);
      await page.locator(`nav [aria-current=page]`, { hasText: name }).waitFor();
      await loaded(page);
      expect([new URL(page.url()).pathname, await linksOutside(page)]).toEqual([path, []]);
    }
    await page.goto(`/picks/story/${story.id}`);
    await heading(page, story.title);
    await loaded(page);
    expect(await linksOutside(page)).toEqual([]);

    await page.goto(`/article?story=${story.id}`);
    await page.locator("byway-related[ready]").waitFor();
    const text = async (path) => (await fetch(`${site.url}/picks${path}`)).text();
    expect(await text("/feeds/unexpected.atom")).toContain(`href="${site.url}/picks/feeds/unexpected.atom"`);
    expect(JSON.parse(await text("/openapi.json")).servers).toEqual([{ url: "/picks" }]);
  });

  test("an editor who comes in directly is given the public address for the widget and for raters", async () => {
    const { site, server } = await behindProxy(true);
    await server.admin("POST", "/api/v1/studies", { name: "spring", sources: 2 });
    const page = await visitAsEditor(server, "/newsroom/widget");
    expect(await page.locator("pre").first().textContent()).toContain(`src="${site.url}/picks/widget.js"`);
    await follow(page, "Studies");
    await follow(page, "spring");
    const link = await page.getByLabel("One link for everyone").inputValue();
    expect(link).toMatch(`${site.url}/picks/rate/`);
    const rater = await visit(site, link);
    await eventually(() => rater.locator("main a").count()).toBeGreaterThan(0);
    expect(await linksOutside(rater)).toEqual([]);
  });
});

test("a path that the server could not tell from its own is refused", async () => {
  await expect(serve([], { publicUrl: ["https://example.org/api/"] })).rejects.toThrow("below /api");
  const two = ["https://example.org/a", "https://example.org/b"];
  await expect(serve([], { publicUrl: two })).rejects.toThrow("one path");
});
