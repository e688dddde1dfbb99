import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeInBrowser, openPage } from "../support/browser.ts";
import { startSite } from "../support/server.ts";
import { describeWithGenerators, eleventy, hugo, jekyll, POSTS, page, siteOf } from "./sources.ts";

const MANUAL = readFileSync(new URL("../../docs/widget.md", import.meta.url), "utf8");

/** The manual's block of code that starts with, or else holds, these words. */
function block(words) {
  return [...MANUAL.matchAll(/^```\S+\n(.*?)^```/gms)].map(([, code]) => code).find((code) => code.includes(words));
}

const LIQUID = block("{% comment %} Jekyll");
const SITES = {
  Hugo: {
    source: hugo,
    box: block("site.Data.byway"),
    output: "public",
    pageOf: ({ slug }) => `posts/${slug}/index.html`,
  },
  Jekyll: {
    source: jekyll,
    box: LIQUID,
    output: "_site",
    pageOf: ({ slug, day }) => `${day.replaceAll("-", "/")}/${slug}.html`,
  },
  Eleventy: {
    source: eleventy,
    box: LIQUID.replace(/\n.*/, `\n{% ${/is: (.*) {%/.exec(LIQUID)[1]} %}`),
    output: "_site",
    pageOf: ({ slug }) => `posts/${slug}/index.html`,
  },
};

/** Runs a recipe twice. In between, one post is taken down. */
async function deployTwice(name, recipe, box, picksOn) {
  const { source, output, pageOf } = SITES[name];
  const files = source({ theme: true, box });
  const { root, run } = siteOf(files);
  const picks = () => picksOn(join(root, output), pageOf(POSTS[0]));
  expect(await run(block(recipe))).toMatch(/1[45] added, 0 updated/);
  const [first] = await picks();
  expect(POSTS.map(({ title }) => title)).toContain(first);

  const [file] = Object.entries(files).find(([, text]) => text.includes(`"${first}"`));
  writeFileSync(join(root, file), page(first, "draft: true\npublished: false"));
  expect(await run(block(recipe))).toMatch(/0 added, 0 updated, 1[34] unchanged, 1 withdrawn/);
  const later = await picks();
  expect(later.length).toBeGreaterThan(0);
  expect(later).not.toContain(first);
}

describeWithGenerators("the manual's recipes with no script", () => {
  test.each(Object.keys(SITES))("%s", (name) =>
    deployTwice(name, `# ${name}, with no script\n`, SITES[name].box, (folder, file) => {
      const [box] = /<ul data-byway-ignore>.*?<\/ul>/s.exec(readFileSync(join(folder, file), "utf8"));
      return [...box.matchAll(/<a href="https:[^"]+">([^<]+)/g)].map(([, title]) => title);
    }),
  );
});

describeWithGenerators("the manual's recipes with the widget", () => {
  describeInBrowser("in a browser", () => {
    test.each(Object.keys(SITES))("%s", (name) =>
      deployTwice(name, `# ${name}\n`, block("data-static").replace(/<byway-nearby.*/, ""), async (folder, file) => {
        const site = await startSite((path) => (existsSync(folder + path) ? readFileSync(folder + path) : undefined));
        const tab = await openPage();
        await tab.route(
          (url) => url.origin !== site,
          (route) => route.abort(),
        );
        await tab.goto(`${site}/${file}`);
        await tab.locator("byway-related[ready]").waitFor();
        return tab.locator("byway-related [part~=headline]").allInnerTexts();
      }),
    );
  });
});
