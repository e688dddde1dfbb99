import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exportPicks } from "../../src/app/export/export.ts";
import { nearbyFile } from "../../src/app/export/layout.ts";
import { importStories } from "../../src/app/import/import.ts";
import { related } from "../../src/app/related/related.ts";
import { addRule } from "../../src/app/rules/rules.ts";
import { withdraw } from "../../src/app/takedown/withdraw.ts";
import { train } from "../../src/app/train/train.ts";
import { INDONESIA, picked, storyIn } from "../places/fixtures.ts";
import { openWorkspace, runCli, scratch } from "../support/byway.ts";
import { archive, story } from "../support/stories.ts";

async function trained(records = archive(4)) {
  const workspace = await openWorkspace();
  await importStories(workspace, [records]);
  await train(workspace, { topics: 4 });
  return workspace;
}

function contentsOf(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

test("templates find a page's picks by its path, or by URL or id where that will not do", async () => {
  const workspace = await trained([
    ...archive(4),
    story("twin", "music", { url: "https://other.example/music-0" }),
    story("__proto__", "music", { url: undefined }),
  ]);
  const folder = join(scratch(), "static", "byway");
  const { status, stdout, stderr } = await runCli(workspace.location.data, [
    "export",
    folder,
    "--surprise",
    "0.9",
    "--json",
  ]);
  expect([status, JSON.parse(stdout).stories]).toEqual([0, 20]);
  expect(stderr).toContain("1 story with no URL");
  const data = JSON.parse(contentsOf(folder)["byway.json"]);
  const { items } = await related(workspace, "fishing-0", { surprise: 0.9 });
  expect(items).not.toEqual([]);
  expect(items).toMatchObject(data["/fishing-0"]);
  expect(Object.keys(data)).toEqual(
    expect.arrayContaining(["https://other.example/music-0", "https://news.example/music-0", "__proto__"]),
  );
});

test("a new export leaves no trace of a withdrawn or blocked story, and keeps other people's files", async () => {
  const workspace = await trained();
  const folder = scratch();
  mkdirSync(join(folder, "related"));
  const theirs = { "index.html": "home", "related/notes.json": "{}" };
  for (const [path, text] of Object.entries(theirs)) writeFileSync(join(folder, path), text);
  await exportPicks(workspace, folder);
  const { id } = await withdraw(workspace, "music-1");
  await addRule(workspace, { kind: "block", story: "music-2" });
  const traces = new RegExp(`${id}|music-[12]`);
  expect(JSON.stringify(contentsOf(folder))).toMatch(traces);

  await exportPicks(workspace, folder);
  const fresh = scratch();
  await exportPicks(workspace, fresh);
  expect(JSON.stringify(contentsOf(folder))).not.toMatch(traces);
  expect(contentsOf(folder)).toEqual({ ...contentsOf(fresh), ...theirs });
});

test("it will not overwrite a file that is not its own, nor delete one that a manifest names", async () => {
  const workspace = await trained();
  const site = scratch();
  const folder = join(site, "picks");
  mkdirSync(folder);
  writeFileSync(join(folder, "byway.json"), "mine");
  await expect(exportPicks(workspace, folder)).rejects.toThrow("byway.json is in the way");
  expect(contentsOf(folder)).toEqual({ "byway.json": "mine" });
  await expect(exportPicks(workspace, join(folder, "byway.json"))).rejects.toThrow("Cannot export into");

  const files = ["byway.json", "../outside.json", "related/../../outside.json"];
  writeFileSync(join(site, "outside.json"), "kept");
  writeFileSync(join(folder, "byway-export.json"), JSON.stringify({ generator: "Byway", files }));
  await exportPicks(workspace, folder);
  expect(contentsOf(site)["outside.json"]).toBe("kept");
});

test("an age limit holds for the lists of places too", async () => {
  const recent = storyIn("Bandung", "recent", "music", { published: new Date().toISOString() });
  const workspace = await trained([...INDONESIA, recent]);
  async function exported(options) {
    const folder = scratch();
    await exportPicks(workspace, folder, { place: ["Bandung"], ...options });
    return picked(JSON.parse(contentsOf(folder)[nearbyFile("Bandung")]));
  }
  expect(await exported({})).toContain("bandung-music");
  expect(await exported({ maxAge: "1d" })).toEqual(["recent"]);
});

test("a failed export leaves the one before it whole", async () => {
  const workspace = await trained();
  const folder = scratch();
  await exportPicks(workspace, folder);
  const before = contentsOf(folder);
  await expect(exportPicks(workspace, folder, { place: ["Qqqqzzzzxxxx"] })).rejects.toThrow("There is no place");
  expect(contentsOf(folder)).toEqual(before);
});

test("its JSON can be put inside a script element", async () => {
  const title = "a </script> b < c & d";
  const workspace = await trained([...archive(4), story("odd", "music")]);
  await workspace.store.change((db, revision) => db.updateTable("stories").set({ title, revision }).execute());
  const folder = scratch();
  await exportPicks(workspace, folder);
  const text = contentsOf(folder)["byway.json"];
  expect(text).not.toContain("<");
  expect(JSON.parse(text)["/music-0"][0].title).toBe(title);
});
