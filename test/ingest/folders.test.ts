import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, readPath, rss } from "./read.ts";

const post = (matter, body = "It sails.") => `---\n${matter}\n---\n${body}\n`;
const urlsOf = ({ stories }) => stories.map((story) => story.url);

test("Markdown loses its marks and shortcodes, and keeps its front matter's date", async () => {
  const root = folderOf({
    "posts/_index.md": post("title: All posts"),
    "posts/ferry/index.md":
      '+++\r\ntitle = "The Ferry, Again"\r\ndate = 2024-03-05T01:00:00+07:00\r\ntags = ["Travel"]\r\n+++\r\nIt **sails**[^1]. {{< figure src="a.jpg" >}}',
    "posts/2024-03-06-bees.md": post("title: Bees", "They hum.{% comment %}Secret{% endcomment %} {{ site.x }}"),
  });
  expect((await readPath(root)).stories).toMatchObject([
    { published: "2024-03-06", text: "They hum." },
    { externalId: "posts/ferry", text: "It sails.", published: "2024-03-04T18:00:00.000Z", categories: ["Travel"] },
  ]);
});

test("--include and --exclude choose among a folder's files", async () => {
  const root = folderOf({ "news/a.md": post("title: A"), "news/old/b.md": post("title: B"), "c.md": post("title: C") });
  expect(await readPath(root, { include: ["news/"], exclude: ["**/old"] })).toMatchObject({
    titles: ["A"],
    ignored: Array(2).fill("left out by --include or --exclude"),
  });
});

test.each([
  ["hugo.toml", "content/posts/a.md", /hugo`.*`byway import public/],
  ["config/_default/hugo.yaml", "content/posts/a.md", /hugo`.*`byway import public/],
  ["_config.yml", "_posts/2024-03-05-a.md", /`jekyll build`.*`byway import _site/],
  ["index.html", "_posts/2024-03-05-a.md", /`jekyll build`/],
  [".eleventyignore", "posts/a.md", /npx @11ty\/eleventy`.*`byway import _site/],
  ["astro.config.mjs", "src/content/blog/a.md", /`npx astro build`.*`byway import dist/],
])("a site with %s is not read from its source, nor from a path inside it", async (mark, name, advice) => {
  const root = folderOf({ [mark]: "", [name]: post("title: A"), "exports/all.csv": "title,text\nB,It hums.\n" });
  for (const path of [root, dirname(join(root, name)), join(root, name)]) {
    await expect(readPath(path)).rejects.toThrow(advice);
  }
  expect((await readPath(join(root, "exports"))).titles).toEqual(["B"]);
});

test.each([
  ["hugo.toml", ""],
  ["config.toml", "baseURL = 'https://quay.example/'"],
])("a site with %s is not read from a folder above its source", async (name, settings) => {
  const root = folderOf({
    "a.md": post("title: A"),
    [`blog/${name}`]: settings,
    "blog/content/b.md": post("title: B"),
  });
  await expect(readPath(root)).rejects.toThrow("blog is the source of a site");
});

test("a plain folder takes --base-url and --permalink", async () => {
  const root = folderOf({
    "quay/posts/A Ferry.md": post("title: A\ndate: 2024-03-05"),
    "quay/posts/b.md": post("title: B\nslug: bees\ndate: 2024-04-01"),
    "quay/posts/c.md": post("title: C\nurl: /own/"),
  });
  const [folder, baseUrl] = [join(root, "quay/posts"), "https://quay.example/"];
  expect(urlsOf(await readPath(folder, { baseUrl }))).toEqual(
    ["a-ferry/", "bees/", "own/"].map((path) => baseUrl + path),
  );
  expect(urlsOf(await readPath(folder, { baseUrl, permalink: "/:year/:month/:slug/" }))[1]).toBe(
    `${baseUrl}2024/04/bees/`,
  );
  expect(await readPath(folder)).toMatchObject({
    fallbackSource: "quay",
    warnings: [expect.stringContaining("--base-url")],
  });
  await expect(readPath(folder, { permalink: "/:moon/" })).rejects.toThrow(/:moon is unknown/);
});

test("text, Markdown and HTML without front matter take their titles from their first lines", async () => {
  const root = folderOf({
    "a.txt": "Ferry\n\nIt *sails*.",
    "b.md": "# Bees\n\nThey *hum*.",
    "c.html": "<h1>Wall</h1><p>It stands.</p>",
    "README.md": "# About this folder",
    "d.jpg": "not read",
  });
  const { stories, isWhole } = await readPath(root);
  expect(stories.map(({ title, text }) => [title, text])).toEqual([
    ["Ferry", "It *sails*."],
    ["Bees", "They hum."],
    ["Wall", "It stands."],
  ]);
  expect(isWhole).toBe(true);
});

test("front matter never runs, and a file with a broken one is not published", async () => {
  const root = folderOf({
    "a.md": "---js\n{ title: (globalThis.frontMatterRan = true) }\n---\nText",
    "b.md": "---\ndraft: true\ntitle: No end\n\nText",
    "c.md": post("title: [unclosed\ndraft: true"),
    "d.md": post("title: Later\ndate: 2900-01-01"),
    "e.md": post("title: Old\nexpiryDate: 2001-01-01"),
  });
  const result = await readPath(root);
  expect(globalThis.frontMatterRan).toBeUndefined();
  expect(result.broken.map(({ at }) => at)).toEqual(["a.md", "b.md", "c.md"]);
  expect(result).toMatchObject({
    stories: [{ embargo: "2900-01-01T12:00:00.000Z" }],
    hidden: [{ at: "e.md" }],
    isWhole: false,
  });
});

test("each table in a folder has its own date order, and a feed makes the folder partial", async () => {
  const root = folderOf({
    "uk.csv": "title,text,date\nA,a,01/02/2024\nB,b,13/02/2024\n",
    "us.csv": "title,text,date\nC,c,01/02/2024\nD,d,02/13/2024\n",
    "z.xml": rss([]),
  });
  const { stories, isWhole } = await readPath(root);
  expect(stories.map((story) => story.published)).toEqual(["2024-02-01", "2024-02-13", "2024-01-02", "2024-02-13"]);
  expect(isWhole).toBe(false);
});

test("another program's broken config.json above a folder does not matter", async () => {
  const root = folderOf({ "config.json": "{ broken", "notes/a.md": post("title: A") });
  expect((await readPath(join(root, "notes"))).titles).toEqual(["A"]);
});

test("MDX loses imports and exports that run over several lines", async () => {
  const body = "import {\n  Map,\n  Pin,\n} from './map'\n\nexport const meta = {\n  zoom: 3,\n}\n\nIt sails.";
  expect((await readPath(folderOf({ "a.mdx": post("title: A", body) }))).stories[0].text).toBe("It sails.");
});

test("front matter that does not parse names the cause", async () => {
  const root = folderOf({
    "a.md": post("title: Ferry: again"),
    "b.md": post(`title: ${"[".repeat(10_000)}`),
    "c.md": post("title: C"),
  });
  expect((await readPath(root)).broken.map(({ detail }) => detail)).toEqual([
    expect.stringContaining("Put quotes around"),
    expect.stringContaining("nesting limit"),
  ]);
});
