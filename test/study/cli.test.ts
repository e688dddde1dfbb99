import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createStudy } from "../../src/app/study/create.ts";
import { runCli, scratch, writeLines } from "../support/byway.ts";
import { CLI } from "../support/running.ts";
import { parseLines, sheetOf, trainedWorkspace } from "./support.ts";

test("a study runs from the command line", async () => {
  const { data } = (await trainedWorkspace()).location;
  const study = (...args) => runCli(data, ["study", ...args]);
  expect((await study("create", "s", "--sources", "6", "--rankers", "cosine, unexpectedness")).stdout).toContain(
    "/rate/",
  );
  const ratings = parseLines((await study("export", "s")).stdout).map(({ item }, at) => {
    return { rater: "ada", raterKind: "person", item, relevance: 1 + (at % 3), surprise: at === 0 ? 9 : 1 + (at % 5) };
  });
  expect(await study("import", "s", writeLines("ratings.jsonl", ratings))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`${ratings.length - 1} ratings added`),
    stderr: expect.stringContaining("Refused line 1: surprise must be"),
  });
  expect((await study("import", "s", writeLines("bad.jsonl", ratings.slice(0, 1)))).status).toBe(1);

  const page = join(scratch(), "report.html");
  const { rankers, conclusion } = JSON.parse((await study("report", "s", "--json", "--html", page)).stdout);
  expect(rankers.cosine).toMatchObject({ relevance: expect.any(Number), surprise: expect.any(Number) });
  expect(readFileSync(page, "utf8")).toContain(`<h1>${conclusion.headline}</h1>`);
  expect((await study("learn", "s", "--dry-run")).stdout).toMatch(/as in the paper.*by source story/s);

  const [{ rater, version }] = JSON.parse((await study("raters", "s", "--json")).stdout);
  expect((await study("remove-rater", "s", rater)).stderr).toContain(`--if-version ${version}`);
  await study("remove-rater", "s", rater, "--if-version", version);
  expect((await study("import", "s", writeLines("again.jsonl", ratings), "--dry-run")).stdout).toMatch(/ada +person/);
  expect((await study("raters", "s")).stdout).toContain("Nobody has rated yet");
  expect((await runCli(data, ["evaluate", "--sample", "5"])).stdout).toContain("not a measure of serendipity");
});

test("a saved rating survives a killed server", async () => {
  const workspace = await trainedWorkspace();
  const { link } = await createStudy(workspace, "s", { sources: 1 });
  const [{ item }] = await sheetOf(workspace, "s");
  await workspace.close();

  const { data } = workspace.location;
  const env = { ...process.env, BYWAY_DATA: data, BYWAY_DATABASE_URL: "" };
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0"], { env });
  onTestFinished(() => server.kill("SIGKILL"));
  const address = await new Promise((resolve) => {
    const watch = (chunk) => /http:\/\/127\.0\.0\.1:\d+/.exec(chunk)?.map(resolve);
    for (const stream of [server.stdout, server.stderr]) stream.on("data", watch);
  });
  const body = JSON.stringify({ rater: "a-key-of-sixteen-letters", item, answers: { relevance: 2, surprise: 5 } });
  await fetch(`${address}/api/v1${link}/ratings`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body,
  });
  server.kill("SIGKILL");
  await once(server, "exit");

  const { stdout } = await runCli(data, ["study", "export", "s", "--ratings"]);
  expect(parseLines(stdout)).toMatchObject([{ item, raterKind: "person", relevance: 2, surprise: 5 }]);
});
