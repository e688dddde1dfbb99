import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { serve } from "../support/server.ts";
import { archive, prose, story } from "../support/stories.ts";
import { eventually, expectAccessible, heading, loaded, sample, tabTo, visit } from "./visit.ts";

const headlines = (page) => page.getByRole("article").locator("h3").allTextContents();

/** Many stories join fishing and music, and the longest of them has the most topics. One joins railways and farming. */
function withCrossings() {
  const mixed = (id, beats, sentences) => story(id, [], { text: prose(beats, id.length + sentences, sentences) });
  const usual = (name, beats) => Array.from({ length: 6 }, (_, n) => mixed(`${name}-${n}`, beats, 12 + n));
  return [
    ...archive(),
    ...usual("shanty", ["fishing", "music"]),
    ...usual("fish-train", ["fishing", "railway"]),
    ...usual("fish-farm", ["fishing", "farming"]),
    mixed("medley", ["fishing", "fishing", "fishing", "music", "music", "music", "railway", "railway", "farming"], 300),
    mixed("odd", ["railway", "farming"], 4),
  ];
}

describeInBrowser("Explore", () => {
  test("it draws the topics' meetings and the histogram, marks the words, and opens a topic", async () => {
    const server = await serve(sample());
    const topics = (await server.get("/api/v1/topics")).body;
    const [first] = (await server.get("/api/v1/unexpected?rareFirst=true")).body;
    const page = await visit(server, "/explore");
    await heading(page, "4 topics");
    await expectAccessible(page);

    const squares = page.getByRole("img", { name: "How often each two topics meet" }).locator("rect");
    expect(await squares.count()).toBe(6);
    await squares.first().hover();
    await page.getByText(/meet very often: a dissimilarity of 0\.00/).waitFor();
    await page.getByRole("img", { name: /Histogram of unexpectedness. Of \d+ stories/ }).waitFor();

    const excerpt = page.getByRole("article").first().locator(".excerpt");
    const words = first.marks
      .filter(({ topic }) => first.topics.slice(0, 2).some(({ id }) => id === topic))
      .filter(({ field }) => field === "excerpt")
      .map(({ start, end }) => first.excerpt.slice(start, end));
    expect(words.length).toBeGreaterThan(3);
    expect(await excerpt.locator("mark").allTextContents()).toEqual(words);
    expect(await excerpt.textContent()).toBe(first.excerpt);

    await tabTo(page, page.getByRole("link", { name: topics[0].name }).last());
    await page.keyboard.press("Enter");
    await heading(page, "Its most typical stories");
    await expectAccessible(page);
    expect(await page.locator("h1").textContent()).toBe(topics[0].name);
    await eventually(() => page.getByRole("article").count()).toBe(8);
    await page.goto("/explore?topic=999");
    await heading(page, "No such topic");
  });

  test("the leading story joins two topics that rarely meet, though another scores higher", async () => {
    const server = await serve(withCrossings());
    expect((await server.get("/api/v1/unexpected")).body[0].externalId).toBe("medley");
    const page = await visit(server, "/explore");
    await heading(page, "Stories that join topics that rarely meet");
    expect(await headlines(page)).toEqual(["Report odd"]);

    const key = page.getByRole("list", { name: "Its two largest topics" });
    const [, second] = await key.locator("mark").allTextContents();
    await key.getByRole("link").first().click();
    await page
      .getByRole("region", { name: "Rarely found with" })
      .getByRole("link", { name: second, exact: true })
      .waitFor();
  });

  test("a pair of topics opens the stories that join them, or says that there are none", async () => {
    const server = await serve(withCrossings());
    const page = await visit(server, "/explore");
    await page.getByRole("list", { name: "Its two largest topics" }).getByText("Stories with both").click();
    await page.getByText(/compared with other topics: (seldom|hardly ever)/).waitFor();
    await eventually(() => headlines(page)).toContain("Report odd");
    expect((await headlines(page)).filter((headline) => !/odd|medley/.test(headline))).toEqual([]);
    await expectAccessible(page);

    await page.goBack();
    await page.getByRole("img", { name: "How often each two topics meet" }).locator("rect").first().click();
    await heading(page, /stories with both/);

    await server.admin("DELETE", "/api/v1/stories/odd");
    await server.admin("DELETE", "/api/v1/stories/medley");
    await page.goto("/explore");
    await page.getByText("No story here is mainly about two topics that rarely meet").waitFor();
    await page.getByRole("region", { name: "Topics that rarely meet" }).getByText("Stories with both").first().click();
    await heading(page, "No story joins them");
  });

  test("the stories and the histogram follow the choice of language", async () => {
    const dutch = withCrossings()
      .slice(20)
      .map((record) => ({
        ...story(`nl-${record.id}`, [], { text: record.text.replace(/\b(\w{4,})/g, "$1je") }),
        language: "nl",
      }));
    const page = await visit(await serve([...withCrossings(), ...dutch]), "/explore");
    for (const [language, stories] of [
      ["English", 62],
      ["Dutch", 42],
    ]) {
      await page.getByLabel("Stories in").selectOption({ label: language });
      await page.getByRole("img", { name: new RegExp(`Of ${stories} stories`) }).waitFor();
      await loaded(page);
      expect(new Set((await headlines(page)).map((headline) => headline.includes("nl-")))).toEqual(
        new Set([language === "Dutch"]),
      );
    }
  });
});
