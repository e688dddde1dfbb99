import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { serve } from "../support/server.ts";
import { archive, story } from "../support/stories.ts";
import { eventually, expectAccessible, follow, heading, loaded, sample, tabTo, visit } from "./visit.ts";

const headlinesIn = (page, name) => page.getByRole("region", { name, exact: true }).locator("h3").allTextContents();

async function titlesOfPicks(server, query) {
  return (await server.get(`/api/v1/related?${query}`)).body.items.map(({ title }) => title);
}

async function whereTheDialMatters(server) {
  for (const { id, title } of sample()) {
    const [similar, surprising] = await Promise.all(
      [0, 1].map((end) => titlesOfPicks(server, `story=${id}&surprise=${end}`)),
    );
    if (similar.length > 0 && surprising.length > 0 && similar.join() !== surprising.join())
      return { title, similar, surprising };
  }
  throw new Error("The two ends of the dial give the same picks for every story.");
}

describeInBrowser("Read", () => {
  test("a reader searches, opens a story, turns the dial and goes back, by keyboard alone", async () => {
    const server = await serve(sample());
    const { title, similar, surprising } = await whereTheDialMatters(server);
    const page = await visit(server, "/");
    await heading(page, "Latest");
    await expectAccessible(page);
    expect(await page.getByText("Invented story").count()).toBe(await page.getByRole("article").count());

    await tabTo(page, page.getByRole("searchbox"));
    await page.keyboard.type(`${title}\n`);
    const hit = page.getByRole("link", { name: title });
    await heading(page, `“${title}”`);
    await expectAccessible(page);
    await tabTo(page, hit);
    await page.keyboard.press("Enter");
    await heading(page, "Where this leads");
    await expectAccessible(page);
    expect(await page.title()).toBe(`${title} · Byway`);

    await tabTo(page, page.getByRole("slider"));
    await page.keyboard.press("Home");
    await eventually(() => headlinesIn(page, "Where this leads")).toEqual(similar);
    await page.keyboard.press("End");
    await eventually(() => headlinesIn(page, "Where this leads")).toEqual(surprising);
    await page.reload();
    await eventually(() => headlinesIn(page, "Where this leads")).toEqual(surprising);

    await page.goBack();
    await heading(page, `“${title}”`);
  });

  test("rankers are compared side by side, and the address keeps the choice", async () => {
    const server = await serve();
    const page = await visit(server, "/story/fishing-0");
    await follow(page, "Compare rankers");
    await page.getByLabel("dissimilarity").check();
    await page.getByLabel("serendipity", { exact: true }).and(page.getByRole("checkbox")).uncheck();
    await page.reload();
    for (const ranker of ["cosine", "dissimilarity"]) {
      await eventually(() => headlinesIn(page, ranker)).toEqual(
        await titlesOfPicks(server, `story=fishing-0&ranker=${ranker}`),
      );
    }
    expect(await headlinesIn(page, "serendipity")).toEqual([]);
    await expectAccessible(page);
  });

  test("the archive turns its pages, and the back button returns to the same spot", async () => {
    const page = await visit(await serve(), "/?page=1");
    await follow(page, "Next");
    await page.getByText("Page 2 of 3").waitFor();
    await loaded(page);
    const link = page.getByRole("article").last().getByRole("link");
    await link.scrollIntoViewIfNeeded();
    const top = await page.evaluate("scrollY");
    expect(top).toBeGreaterThan(1000);
    await link.click();
    await heading(page, "Where this leads");
    expect(await page.evaluate("scrollY")).toBe(0);
    await page.goBack();
    await eventually(() => page.evaluate("scrollY")).toBe(top);
  });

  test("reload and Forward return to the same spot too, however late the stories come", async () => {
    const page = await visit(await serve(), "/");
    await follow(page, "All stories");
    await page.getByText("Page 1 of 3").waitFor();
    await page.evaluate("scrollTo(0, 1200)");
    await page.route(/api\/v1\/stories/, (route) => setTimeout(() => route.continue().catch(() => {}), 300));
    await page.goBack();
    await heading(page, "Latest");
    await page.goForward();
    await page.getByText("Page 1 of 3").waitFor();
    await eventually(() => page.evaluate("scrollY")).toBe(1200);
    await page.evaluate("scrollTo(0, 900)");
    await page.reload();
    await page.getByText("Page 1 of 3").waitFor();
    await eventually(() => page.evaluate("scrollY")).toBe(900);
  });

  test("the dial keeps its place from story to story", async () => {
    const page = await visit(await serve(), "/story/fishing-0");
    await page.getByRole("slider").fill("1");
    await loaded(page);
    await page.getByRole("region", { name: "Where this leads" }).locator("h3 a").first().click();
    await page.waitForURL((url) => !url.pathname.endsWith("fishing-0") && url.search === "?surprise=0.25");
    expect(await page.getByRole("slider").inputValue()).toBe("1");
    await page.goto("/story/music-0");
    expect(await page.getByRole("slider").inputValue()).toBe("1");
  });

  test("a story without a page of its own does not send readers to the editors' sign-in", async () => {
    const page = await visit(await serve([story("bare", "music", { url: null }), ...archive()]), "/story/bare");
    await page.getByText("This is an excerpt.").waitFor();
    expect(await page.getByRole("main").locator("a[href^='/newsroom']").count()).toBe(0);
  });

  test("a search takes numbers and quoted phrases", async () => {
    const routes = ["Bus route 47 is cut.", "Route 12 takes 47 minutes."].map((text, id) => story(id, [], { text }));
    const page = await visit(await serve([...routes, ...archive()]), "/?q=47");
    await heading(page, "2 stories");
    await page.getByRole("searchbox").fill('"route 47"');
    await page.keyboard.press("Enter");
    await heading(page, "1 story");
    expect(await page.locator("article h3").allTextContents()).toEqual(["Report 0"]);
  });

  test("markup in a story stays text, and its image is not fetched", async () => {
    const page = await visit(await serve(), "/?q=harbour");
    const markup = "<script>document.title = 1</script> <img src=x>";
    const fields = {
      title: markup,
      excerpt: markup,
      why: markup,
      source: markup,
      url: "javascript:alert(1)",
      image: "https://pictures.example/a.jpg",
    };
    // Importing would clean all of this, so it is put into the server's answers.
    await page.route(/api\/v1\/(stories\/|related)/, async (route) => {
      const answer = await (await route.fetch()).text();
      await route.fulfill({ json: JSON.parse(answer, (name, value) => fields[name] ?? value) });
    });
    await page.getByRole("article").first().getByRole("link").click();
    await eventually(() => headlinesIn(page, "Where this leads")).toEqual(Array(5).fill(markup));
    expect(await page.locator("h1").textContent()).toBe(markup);
    expect(await page.locator("body :is(script, img, [href^=javascript])").count()).toBe(0);
  });

  test("what is missing or out of reach is said in words", async () => {
    const server = await serve();
    const page = await visit(server, "/?q=zeppelin");
    await heading(page, "Nothing found");
    await server.admin("DELETE", "/api/v1/stories/music-0");
    await page.goto("/story/music-0");
    await heading(page, "No such story");
    await page.goto("/nowhere/at/all");
    await heading(page, "No such page");

    await page.context().setOffline(true);
    await follow(page, "Go to the front page");
    await eventually(() => page.getByRole("alert").count()).toBe(2);
    await expectAccessible(page);
    await page.context().setOffline(false);
    await page.getByRole("button", { name: "Try again" }).last().click();
    await eventually(async () => (await headlinesIn(page, "Latest")).length).toBe(10);
  });

  test("an empty archive and an untrained one each name the next step", async () => {
    const server = await serve([]);
    const page = await visit(server, "/");
    await heading(page, "No stories yet");
    await expectAccessible(page);
    await server.admin("POST", "/api/v1/stories", story("first", "music"));
    await follow(page, "Explore");
    await heading(page, "Not trained yet");
    await follow(page, "Read");
    await follow(page, "Report first");
    await heading(page, "Where this leads");
    await page.getByRole("link", { name: "Train it in the Newsroom" }).waitFor();
  });
});
