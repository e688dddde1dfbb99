import { join } from "node:path";
import { expect, test } from "vitest";
import { readPath } from "../ingest/read.ts";
import { describeWithGenerators, eleventy, hugo, jekyll, POSTS, SITE, siteOf } from "./sources.ts";

async function built(files, command, folder, options) {
  const { root, run } = siteOf(files);
  await run(command);
  return readPath(join(root, folder), options);
}

/** The site has the twelve posts, word for word, and the `others`, and nothing else. */
function expectArticles({ stories, hidden, broken, isWhole }, addressOf, others) {
  const expected = [...POSTS.map((post) => [post.title, addressOf(post)]), ...Object.entries(others)];
  expect(stories.map(({ title, url }) => [title, url]).sort()).toEqual(
    expected.map(([title, path]) => [title, SITE + path]).sort(),
  );
  for (const { title, text } of POSTS) expect(stories.find((story) => story.title === title).text).toBe(text);
  expect({ hidden, broken, isWhole }).toEqual({ hidden: [], broken: [], isWhole: true });
}

const HUGO_OTHERS = {
  "Own address": "/anderswo/",
  "The ferry's licence": "/posts/license/",
  "Rates: up 5% — für C++ #1": "/2024/01/rates-up-5-f%C3%BCr-c-%231/",
};

describeWithGenerators("sites built by real generators", () => {
  test.each([
    ["bare templates", {}],
    ["a theme", { theme: true }],
    ["a theme and no feed or sitemap", { theme: true, settings: 'disableKinds = ["RSS", "sitemap"]' }],
  ])("Hugo with %s", async (_, options) => {
    const site = await built(hugo(options), "hugo", "public");
    expectArticles(site, ({ slug }) => `/posts/${slug}/`, HUGO_OTHERS);
    expect(site.stories.find(({ title }) => title === POSTS[0].title).published).toMatch(POSTS[0].day);
  });

  test("Hugo with every post at the top of the site", async () => {
    const files = hugo({ theme: true });
    files["hugo.toml"] += '\nposts = "/:filename/"';
    const others = { ...HUGO_OTHERS, "The ferry's licence": "/license/" };
    expectArticles(await built(files, "hugo", "public"), ({ slug }) => `/${slug}/`, others);
  });

  test.each([
    ["bare templates", {}, "", { baseUrl: SITE }],
    ["Minima", { theme: true }, "", {}],
    ["Minima, in a folder of its host", { theme: true, settings: "baseurl: /blog" }, "/blog", {}],
  ])("Jekyll with %s", async (_, options, folder, given) => {
    expectArticles(
      await built(jekyll(options), "jekyll build", "_site", given),
      ({ slug, day }) => `${folder}/${day.replaceAll("-", "/")}/${slug}.html`,
      { "Late at night": `${folder}/news/2024/01/05/zone.html`, "Own address": `${folder}/anderswo/` },
    );
  });

  test.each([
    ["bare templates", {}],
    ["a theme", { theme: true }],
  ])("Eleventy with %s", async (_, options) => {
    expectArticles(
      await built(eleventy(options), "npx @11ty/eleventy", "_site", { baseUrl: SITE }),
      ({ slug }) => `/posts/${slug}/`,
      { "Own address": "/anderswo/", "In no collection": "/posts/unlisted/" },
    );
  });
});
