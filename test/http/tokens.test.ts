import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { idsOf, openByway, runCli, scratch } from "../support/byway.ts";
import { serve } from "../support/server.ts";
import { archive, prose, story } from "../support/stories.ts";

const GUID = "https://news.example/?p=7";
const THEIRS = [
  ...archive(3),
  story("42", "music"),
  story(GUID, "railway", { url: "https://news.example/seven" }),
  story("embargoed", "music", { title: "Secret merger", published: "2999-01-01" }),
].map((record) => ({ ...record, source: "news.example" }));

const post = (id, fields) => story(id, "fishing", { url: `https://blog.example/${id}`, ...fields });
const lines = (records) => records.map((record) => JSON.stringify(record)).join("\n");

/** A server with another source's stories, and a token for blog.example. */
async function withToken(options = { site: "https://blog.example" }) {
  const server = await serve(THEIRS);
  const { body: created } = await server.admin("POST", "/api/v1/tokens", options);
  const site = (method, path, body) =>
    server.send(method, `/api/v1/${path}`, body, { Authorization: `Bearer ${created.token}` });
  function theirs() {
    return server.workspace.store.db
      .selectFrom("stories")
      .innerJoin("histories", "storyId", "id")
      .selectAll()
      .where("source", "=", "news.example")
      .orderBy("id")
      .execute();
  }
  return { ...server, created, site, theirs };
}

describe("a site's token", () => {
  test("pushes, takes down and syncs its own stories, under ids that another source has too", async () => {
    const { site, get, theirs } = await withToken();
    const before = await theirs();
    const own = async () => idsOf((await get("/api/v1/stories?source=blog.example")).body).sort();
    expect((await site("GET", "session")).body).toEqual({
      admin: false,
      source: "blog.example",
      site: "https://blog.example",
    });
    expect((await site("GET", "related?story=42")).status).toBe(404);
    for (const id of ["42", "43", "44"]) expect((await site("POST", "stories", post(id))).status).toBe(201);
    expect((await site("GET", "related?story=42")).body.story.source).toBe("blog.example");
    expect((await site("POST", "stories", { id: "42", status: "deleted" })).status).toBe(202);
    expect(await own()).toEqual(["43", "44"]);
    await site("POST", "imports?name=news.example.jsonl&sync=true", lines([post("42"), post("43")]));
    expect(await own()).toEqual(["42", "43"]);
    expect((await site("DELETE", "stories/42")).body).toMatchObject({ withdrawn: true });
    expect((await site("POST", "stories/42/reinstate")).status).toBe(403);
    expect(await own()).toEqual(["43"]);
    expect(await theirs()).toEqual(before);
  });

  test.each([
    ["another site", { site: "https://blog.example" }, "https://blog.example/own"],
    ["the same site", { site: "https://news.example", source: "blog" }, "https://news.example/own"],
  ])("for %s changes nothing of another source, whatever it sends", async (_, options, url) => {
    const { site, theirs, workspace } = await withToken(options);
    const before = await theirs();
    const [victim] = THEIRS;
    for (const name of [victim.url, "music-0", before[0].id])
      expect((await site("DELETE", `stories/${encodeURIComponent(name)}?purge=true`)).status).toBe(404);
    const names = [
      { id: victim.id, url: victim.url, source: victim.source },
      { id: "new", url: "http://www.news.example/fishing-0/amp?utm_source=x" },
      { id: GUID, url },
      { id: before[0].id, url: `${url}/2` },
      { id: GUID },
      { url: victim.url },
    ];
    const records = ["published", "deleted"].flatMap((status) =>
      [{}, { title: victim.title, text: victim.text }].flatMap((words) =>
        names.map((name) => ({ ...name, ...words, status })),
      ),
    );
    for (const record of records) await site("POST", "stories", record);
    const whole = records.filter(({ text }) => text);
    await site("POST", "imports?name=news.example.jsonl&sync=true&yes=true", lines(whole));
    expect(await theirs()).toEqual(before);
    // Nor has it left anything that the other source's next import would be merged with.
    await importStories(workspace, [THEIRS]);
    expect(await theirs()).toEqual(before);

    expect((await site("POST", "stories", victim)).body).toMatchObject({ status: 403, field: "url" });
    expect((await site("POST", "stories?source=news.example", post("1", { url }))).status).toBe(403);
  });

  test("cannot claim an address or a GUID before its owner does", async () => {
    const { site, get, workspace } = await withToken();
    const next = story("https://news.example/?p=8", "music", { url: "https://news.example/8", source: "news.example" });
    await site("POST", "stories", { ...next, url: "https://blog.example/8" });
    await site("POST", "stories", { id: "9", url: next.url, status: "draft" });
    expect(await importStories(workspace, [[next]])).toMatchObject({ added: 1 });
    for (const id of [next.id, "9"]) await site("POST", "stories", { id, url: next.url, status: "deleted" });
    expect((await get(`/api/v1/stories/${encodeURIComponent(next.url)}`)).body.source).toBe("news.example");
  });

  test("stops at the end of its host and its folder", async () => {
    const { site } = await withToken({ site: "https://blog.example/a/" });
    const statusAt = async (url) => (await site("POST", "stories", post(url, { url }))).status;
    expect(await statusAt("http://www.blog.example/a/1")).toBe(201);
    for (const url of ["https://blog.example/ab", "https://blog.example/a/../b", "https://blog.example.org/a/1"])
      expect([url, await statusAt(url)]).toEqual([url, 403]);
  });

  test("pins under its own stories and blocks them, and sees nothing hidden of other sources", async () => {
    const { site, admin } = await withToken();
    await site("POST", "stories", post("1"));
    const add = async (rule) => (await site("POST", "rules", rule)).status;
    const music = "https://news.example/music-0";
    expect(await add({ kind: "pin", story: music, on: "1" })).toBe(200);
    expect((await site("GET", "related?story=1")).body.items[0].url).toBe(music);
    expect(await add({ kind: "pin", story: "1", on: music })).toBe(404);
    expect(await add({ kind: "pin", story: "https://news.example/embargoed", on: "1" })).toBe(404);
    expect(await add({ kind: "block", story: music })).toBe(404);
    expect(await add({ kind: "pin", story: "1" })).toBe(403);
    expect(await add({ kind: "exclude-source", source: "news.example" })).toBe(403);

    const { body: theirBlock } = await admin("POST", "/api/v1/rules", { kind: "block", story: music });
    expect((await site("DELETE", `rules/${theirBlock.id}`)).status).toBe(404);
    const { body: block } = await site("POST", "rules", { kind: "block", story: "1" });
    expect((await site("GET", "rules")).body).toEqual([block]);
    expect(idsOf((await site("GET", "hidden-stories")).body)).toEqual(["1"]);
    expect((await site("GET", "hidden-stories?source=news.example")).body).toEqual([]);
    expect((await site("POST", "stories", { id: "embargoed", status: "draft" })).body.warnings).toBeUndefined();
    expect((await site("GET", "stories/music-1")).body.text).toBeUndefined();
    expect((await site("DELETE", `rules/${block.id}`)).status).toBe(200);
  });

  test("gets picks for a draft, among which its stored version is not", async () => {
    const { site } = await withToken();
    await site("POST", "stories", post("1"));
    const draft = { title: "Rewritten", html: `<p>${prose("fishing", 77)}</p>` };
    const picks = async (body) => idsOf((await site("POST", "related?ranker=cosine&limit=20", body)).body.items);
    expect(await picks(draft)).toContain("1");
    expect(await picks({ ...draft, story: "1" })).toEqual((await picks(draft)).filter((id) => id !== "1"));
  });
});

test.each([
  [
    { site: "blog.example" },
    "get /hidden-stories, delete /stories/{id}, post /stories, post /imports, post /related, get /cms/posts, post /cms/posts, get /cms/status, get /rules, post /rules, delete /rules/{id}",
  ],
  [{ scope: "metrics" }, "get /metrics"],
  [{ scope: "ghost", site: "blog.example" }, ""],
])("a token with %o is let in only where its scope says", async (options, expected) => {
  const { get, send, created } = await withToken(options);
  const allowed = [];
  for (const [path, operations] of Object.entries((await get("/openapi.json")).body.paths)) {
    for (const [method] of Object.entries(operations).filter(([, { security }]) => security.length > 0)) {
      const headers = { Authorization: `Bearer ${created.token}` };
      const { status } = await send(method.toUpperCase(), path.replace(/\{\w+\}/g, "1"), undefined, headers);
      if (status !== 403) allowed.push(`${method} ${path.replace("/api/v1", "")}`);
    }
  }
  expect(allowed.sort()).toEqual(expected.split(", ").filter(Boolean).sort());
  expect((await send("POST", "/api/v1/session", { token: created.token })).status).toBe(401);
});

test("a token takes the source of its site's stories, is stored as a hash, and ends at once when revoked", async () => {
  const { workspace, send } = await serve([story("a", "music", { source: "The Gazette" })], { train: false });
  const { data } = workspace.location;
  const { id, token, source } = JSON.parse((await runCli(data, ["tokens", "create", "news.example", "--json"])).stdout);
  expect(source).toBe("The Gazette");
  const status = async () =>
    (await send("GET", "/api/v1/rules", undefined, { Authorization: `Bearer ${token}` })).status;
  expect(await status()).toBe(200);
  for (const file of readdirSync(data)) expect(readFileSync(join(data, file)).includes(token.slice(6))).toBe(false);
  expect((await runCli(data, ["tokens"])).stdout).toMatch(
    new RegExp(`${id} +site .* The Gazette +https://news.example`),
  );
  expect((await runCli(data, ["tokens", "revoke", id])).status).toBe(0);
  expect(await status()).toBe(401);
});

describe("sites that share a host", () => {
  async function sourcesFor(stories, ...paths) {
    const byway = await openByway();
    const records = stories.map(([source, path, id], at) =>
      story(id ?? `${at}`, "music", { source, url: `https://news.example${path}` }),
    );
    await byway.import(records, { defer: true });
    const sources = [];
    for (const path of paths) sources.push((await byway.tokens.create({ site: `news.example${path}` })).source);
    return sources;
  }

  test("each get their own source, whichever has more stories and is connected first", async () => {
    const stories = [
      ["Sport", "/sport/a"],
      ["Sport", "/sport/b"],
      ["Gazette", "/2024/c"],
    ];
    expect(await sourcesFor(stories, "/sport", "", "/sport")).toEqual(["Sport", "Gazette", "Sport"]);
    expect(await sourcesFor(stories.slice(0, 2), "", "/sport")).toEqual(["news.example", "Sport"]);
    expect(
      await sourcesFor(
        [
          ["Gazette", "/sport/a"],
          ["Gazette", "/b"],
        ],
        "/sport",
      ),
    ).toEqual(["news.example/sport"]);
    expect(await sourcesFor([["news.example", "/blog/a"]], "")).toEqual(["news.example"]);
  });

  test("must name a source if the host's name is another site's", async () => {
    await expect(sourcesFor([["news.example", "/sport/a"]], "/sport", "")).rejects.toThrow("--source");
    const fromFeed = ["news.example", "/sport/a", "https://news.example/sport/?p=7"];
    await expect(sourcesFor([fromFeed], "")).rejects.toThrow("--source");
  });
});

test("a backup carries tokens along, and restoring it brings no revoked one back", async () => {
  const [byway, elsewhere, file] = [await openByway(), await openByway(), join(scratch(), "backup.gz")];
  const { token: _, ...old } = await byway.tokens.create({ site: "https://old.example" });
  await byway.import([story("a", "music")], { defer: true });
  await byway.backup(file);
  await byway.tokens.revoke(old.id);
  const { id } = await byway.tokens.create({ scope: "metrics" });
  for (const one of [byway, elsewhere]) await one.restore(file, { force: true });
  expect(await byway.tokens.list()).toMatchObject([{ id }]);
  expect(await elsewhere.tokens.list()).toEqual([old]);
});
