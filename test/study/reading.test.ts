import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { importStories } from "../../src/app/import/import.ts";
import { related } from "../../src/app/related/related.ts";
import { addRule } from "../../src/app/rules/rules.ts";
import { createStudy } from "../../src/app/study/create.ts";
import { reportAsHtml, reportStudy } from "../../src/app/study/report.ts";
import { findStudy, listStudies, removeStudy } from "../../src/app/study/studies.ts";
import { withdraw } from "../../src/app/takedown/withdraw.ts";
import { train } from "../../src/app/train/train.ts";
import { RANKER_NAMES } from "../../src/recommend/rankers/rankers.ts";
import { describeWithPostgres, inPostgres } from "../support/postgres.ts";
import { archive, prose, story } from "../support/stories.ts";
import { exported, send, sheetOf, TRACES, trainedWorkspace } from "./support.ts";

const sourcesIn = (sheet) => [...new Set(sheet.map(({ source }) => source.title))];
const rateAll = (sheet) =>
  sheet.map(({ item }, at) => ({ rater: "ada", raterKind: "person", item, relevance: 3, surprise: 1 + (at % 5) }));

describe("drawing", () => {
  test("a page pools each ranker's top five, each story once", async () => {
    const workspace = await trainedWorkspace();
    await createStudy(workspace, "s", { sources: 3 });
    const { pages } = await findStudy(workspace, "s");
    expect(pages).toHaveLength(3);
    for (const { sourceId, items } of pages) {
      expect(new Set(items.map(({ storyId }) => storyId)).size).toBe(items.length);
      for (const ranker of RANKER_NAMES) {
        const picked = items.filter(({ ranks }) => ranks[ranker]).sort((a, b) => a.ranks[ranker] - b.ranks[ranker]);
        const { items: picks } = await related(workspace, sourceId, { ranker });
        expect(picked.map(({ storyId }) => storyId)).toEqual(picks.map(({ id }) => id));
      }
    }
  });

  test("the sheet has the contract's shape, and nothing in it depends on which ranker is which", async () => {
    const workspace = await trainedWorkspace();
    await createStudy(workspace, "a", { sources: 4, rankers: ["cosine", "dissimilarity"] });
    await createStudy(workspace, "b", { sources: 4, rankers: ["dissimilarity", "cosine"] });
    const [line] = await sheetOf(workspace, "a");
    expect([line, line.source, line.story].map((part) => Object.keys(part).join())).toEqual([
      "item,source,story",
      "id,title,text",
      "id,title,published,categories,abstract,text",
    ]);
    expect(line.story.text).toContain(line.story.abstract.split(". ")[0]);
    expect(await exported(workspace, "a")).toBe(await exported(workspace, "b"));
    for (const format of ["jsonl", "csv"]) expect(await exported(workspace, "a", { format })).not.toMatch(TRACES);
  });

  test("the seed decides the study, and the import order does not", async () => {
    const [first, second] = [await trainedWorkspace(), await trainedWorkspace(archive().reverse())];
    for (const workspace of [first, second]) await createStudy(workspace, "s", { sources: 5, seed: 0 });
    await createStudy(first, "other", { sources: 5, seed: 2 });
    expect(await exported(second, "s")).toBe(await exported(first, "s"));
    expect(sourcesIn(await sheetOf(first, "other"))).not.toEqual(sourcesIn(await sheetOf(first, "s")));
  });

  test("a source is public, not sensitive, has picks, and copies no other; a pin is no pick", async () => {
    const twins = ["twin-a", "twin-b"].map((id) => story(id, [], { text: prose("music", 77) }));
    const loner = story("loner", [], { text: "Quasars flicker beyond distant galaxies tonight." });
    const workspace = await trainedWorkspace([...archive(4), ...twins, loner]);
    await addRule(workspace, { kind: "block", story: "fishing-0" });
    await addRule(workspace, { kind: "sensitive", story: "fishing-1", sensitive: true });
    await addRule(workspace, { kind: "pin", story: "loner", on: null });
    const warnings = [];
    await createStudy(workspace, "s", { sources: 100, rankers: ["cosine"], onWarning: (text) => warnings.push(text) });
    const sources = sourcesIn(await sheetOf(workspace, "s"));
    expect(sources.filter((title) => /twin|fishing-[01]/.test(title))).toEqual([expect.stringContaining("twin")]);
    expect(await exported(workspace, "s")).not.toContain("loner");
    expect(warnings).toEqual([expect.stringContaining("only 17 source stories, not 100")]);
  });

  test("earlier studies' sources can be left out, until none remain", async () => {
    const workspace = await trainedWorkspace();
    await createStudy(workspace, "a", { sources: 14 });
    await createStudy(workspace, "b", { sources: 14, exclude: ["a"] });
    await createStudy(workspace, "c", { sources: 14, fresh: true });
    const sheets = await Promise.all(["a", "b", "c"].map((name) => sheetOf(workspace, name)));
    expect(sourcesIn(sheets.flat())).toHaveLength(42);
    await expect(createStudy(workspace, "d", { fresh: true })).rejects.toThrow("No unused story");
  });

  test("wrong options are named, and create nothing", async () => {
    const workspace = await trainedWorkspace();
    await createStudy(workspace, "s", { sources: 1 });
    for (const [name, options, message] of [
      ["s", {}, "already a study"],
      ["a/b", {}, "cannot name a study"],
      ["t", { rankers: ["magic"] }, 'no ranker "magic"'],
      ["t", { rankers: [] }, "at least one ranker"],
      ["t", { sources: 0 }, "sources must be"],
      ["t", { exclude: ["nope"] }, 'no study "nope"'],
      ["t", { kind: "reading", area: "Java" }, "--area belongs to a place study"],
    ]) {
      await expect(createStudy(workspace, name, options)).rejects.toThrow(message);
    }
    expect(await listStudies(workspace)).toHaveLength(1);
  });
});

describe("after it is frozen", () => {
  test("edits, new stories and retraining change nothing", async () => {
    const workspace = await trainedWorkspace();
    await createStudy(workspace, "s", { sources: 5 });
    const before = await exported(workspace, "s");
    const edited = archive(12).map((record) => ({
      ...record,
      title: `New ${record.title}`,
      text: `${record.text} More.`,
    }));
    expect(await importStories(workspace, [edited])).toMatchObject({ updated: 42 });
    await train(workspace, { topics: 3, seed: 9 });
    expect(await exported(workspace, "s")).toBe(before);
  });

  test("a withdrawn or blocked story leaves every sheet and report, and its ratings still count", async () => {
    const workspace = await trainedWorkspace();
    await createStudy(workspace, "s", { sources: 5 });
    const sheet = await sheetOf(workspace, "s");
    await send(workspace, "s", rateAll(sheet));
    const before = await reportStudy(workspace, "s");
    const gone = [sheet[0].source, sheet.at(-1).story];
    await withdraw(workspace, gone[0].id);
    await addRule(workspace, { kind: "block", story: gone[1].id });

    const isGone = ({ id }) => gone.some((other) => other.id === id);
    expect(await sheetOf(workspace, "s")).toEqual(
      sheet.filter(({ source, story }) => !isGone(source) && !isGone(story)),
    );
    const after = await reportStudy(workspace, "s");
    expect(after.rankers).toEqual(before.rankers);
    for (const { title } of gone) expect(JSON.stringify(after) + (await reportAsHtml(after))).not.toContain(title);
  });

  test("a purge erases the frozen text from the disk", async () => {
    const marked = story("marked", [], { title: "Zanzibarish", text: `${prose("music", 5)} Zanzibarish.` });
    const workspace = await trainedWorkspace(archive(3));
    await importStories(workspace, [[marked]]);
    await createStudy(workspace, "s", { sources: 100 });
    expect(await exported(workspace, "s")).toContain("Zanzibarish");
    await withdraw(workspace, "marked", { purge: true });
    const { data } = workspace.location;
    for (const file of readdirSync(data)) expect(readFileSync(join(data, file)).includes("Zanzibarish")).toBe(false);
  });

  test("a paid story's body is never shown, even if it was free when frozen", async () => {
    const paid = (id, access) =>
      story(id, [], { text: `${prose("music", id.length)} Secret ${id}.`, excerpt: `Teaser ${id}.`, access });
    const workspace = await trainedWorkspace([...archive(2), paid("early", "paid"), paid("later-on", "public")], {
      includePaid: true,
    });
    await createStudy(workspace, "s", { sources: 100 });
    expect(await exported(workspace, "s")).toContain("Secret later-on");
    await importStories(workspace, [[paid("later-on", "paid")]], { includePaid: true });
    const sheet = await exported(workspace, "s");
    expect(sheet).toMatch(/Teaser early.*Teaser later-on|Teaser later-on.*Teaser early/s);
    expect(sheet).not.toContain("Secret");
  });

  test("a study with ratings is removed only by force, and takes them along", async () => {
    const workspace = await trainedWorkspace();
    await createStudy(workspace, "s", { sources: 1 });
    await send(workspace, "s", rateAll(await sheetOf(workspace, "s")));
    await expect(removeStudy(workspace, "s")).rejects.toThrow("--force");
    await removeStudy(workspace, "s", { force: true });
    await createStudy(workspace, "s", { sources: 1 });
    expect(await exported(workspace, "s", { ratings: true })).toBe("");
  });
});

describeWithPostgres("on PostgreSQL", () => {
  test("a study, its ratings and a purge give what they give on SQLite", async () => {
    async function run(location) {
      const workspace = await trainedWorkspace(archive(4), {}, location);
      await createStudy(workspace, "s", { sources: 5 });
      const sheet = await sheetOf(workspace, "s");
      await send(workspace, "s", rateAll(sheet));
      await send(workspace, "s", rateAll(sheet.slice(1, 4)));
      await withdraw(workspace, sheet[0].story.id, { purge: true });
      const frozen = await workspace.store.db.selectFrom("studyTexts").select("storyId").execute();
      expect(frozen).not.toContainEqual({ storyId: sheet[0].story.id });
      return [await sheetOf(workspace, "s"), (await reportStudy(workspace, "s")).rankers];
    }
    expect(await run(await inPostgres())).toEqual(await run({}));
  });
});
