import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli, scratch } from "../support/byway.ts";
import { archive, prose, story } from "../support/stories.ts";

const lines = (records) => records.map((record) => JSON.stringify(record)).join("\n");
const STORY_FIELDS = [
  "id",
  "externalId",
  "source",
  "title",
  "url",
  "published",
  "language",
  "wordCount",
  "unexpectedness",
];

test("imports from standard input, trains and answers, with results alone on stdout", async () => {
  const data = scratch();
  const json = async (...args) => JSON.parse((await runCli(data, [...args, "--json"])).stdout);
  const imported = await runCli(data, ["--json", "import", "-"], `${lines(archive())}\n{broken`);
  expect(JSON.parse(imported.stdout)).toMatchObject({
    added: 42,
    updated: 0,
    unchanged: 0,
    withdrawn: 0,
    skipped: [{ count: 1 }],
  });
  expect(imported.stderr).toContain("line 43");
  expect(await json("train", "--topics", "4", "--seed", "0")).toMatchObject({ stories: 42, topics: 4 });
  expect(Object.keys((await json("list"))[41])).toEqual(STORY_FIELDS);

  const { items } = await json("related", "fishing-0", "--limit", "2");
  expect(Object.keys(items[1])).toEqual([...STORY_FIELDS, "excerpt", "image", "score", "why", "reason", "similarity"]);
  expect((await runCli(data, ["related", "fishing-0"])).stdout).toContain(`1. ${items[0].title}\n   ${items[0].why}`);
  expect(
    (await runCli(data, ["related", "--all"])).stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toHaveLength(42);
  expect((await runCli(data, ["show", "crossing-0"])).stdout).toMatch(/TOPICS +DISSIMILARITY/);

  const draft = join(data, "draft.md");
  writeFileSync(draft, `\uFEFF# Barley\r\n\r\n${prose("farming", 3000)}`);
  expect(await json("related", "--text", draft)).toMatchObject({ story: { title: "Barley" }, items: { length: 5 } });

  await runCli(data, ["rules", "block", items[0].id]);
  await runCli(data, ["withdraw", items[1].url]);
  expect(await json("list")).toHaveLength(40);
});

test.each([
  [["related", "a"], 1, /no trained model yet.*byway import/],
  [["train"], 1, /no published stories.*byway import/],
  [["show", "a"], 1, /no story "a".*byway search/],
  [["import", "missing.jsonl"], 1, /missing\.jsonl.*no such file/],
  [["related", "a", "--ranker", "magic"], 2, /no ranker "magic".*cosine/],
  [["related", "a", "--limit", "0"], 2, /limit must be a whole number/],
  [["related", "a", "--max-age", "soon"], 2, /"soon" is not an age/],
  [["related", "a", "--max-distance", "5"], 2, /Add --near/],
  [["related"], 2, /--text FILE or --all/],
  [["train", "--topics", "many"], 2, /must be a number/],
  [["relate"], 2, /Did you mean related/],
])("%j exits with %i and names the next step", async (args, status, message) => {
  expect(await runCli(scratch(), args)).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
});

test("a story cannot drive the terminal", async () => {
  const data = scratch();
  await runCli(
    data,
    ["import", "-", "--source", "a\u001b[2Jb"],
    lines([story("a", "music", { title: "Red\u001b[31m alert" })]),
  );
  const { stdout } = await runCli(data, ["list"]);
  expect(stdout).toContain("alert");
  expect(stdout).not.toContain("\u001b");
});

test("the demo says that it is invented, gives picks, and leaves the real data alone", async () => {
  const data = scratch();
  const { status, stdout } = await runCli(data, ["demo", "--no-serve"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/is invented/);
  expect(stdout).toMatch(/(More on|mentions?) \p{L}/u);
  expect(stdout).toMatch(/Around Bandung[\s\S]*5\. /);
  expect((await runCli(data, ["list", "--json"])).stdout).toBe("[]\n");
});

test("--data beats BYWAY_DATABASE_URL and says so, while BYWAY_DATA yields to it", async () => {
  const [data, database] = [scratch(), "postgres:///news?host=/nowhere"];
  expect(await runCli(data, ["--data", data, "list", "--json"], "", database)).toEqual({
    status: 0,
    stdout: "[]\n",
    stderr: expect.stringContaining("leave --data out"),
  });
  expect(await runCli(data, ["list"], "", database)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Cannot reach PostgreSQL"),
  });
});
