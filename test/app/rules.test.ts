import { describe, expect, test } from "vitest";
import { listTopics } from "../../src/app/explore/topics.ts";
import { listUnexpected } from "../../src/app/explore/unexpected.ts";
import { importStories } from "../../src/app/import/import.ts";
import { related } from "../../src/app/related/related.ts";
import { addRule, listRules, removeRule } from "../../src/app/rules/rules.ts";
import { searchStories } from "../../src/app/stories/browse.ts";
import { showStory } from "../../src/app/stories/show.ts";
import { train } from "../../src/app/train/train.ts";
import { idsOf, openWorkspace } from "../support/byway.ts";
import { archive, BEATS, prose, story } from "../support/stories.ts";

async function newsroom(extra = []) {
  const workspace = await openWorkspace();
  await importStories(workspace, [[...archive(), ...extra]]);
  await train(workspace, { topics: 4 });
  const picks = async (options, source = "fishing-0") =>
    idsOf((await related(workspace, source, { limit: 50, ...options })).items);
  const topicOn = async (beat) => (await listTopics(workspace)).find(({ words }) => BEATS[beat].includes(words[0])).id;
  return { workspace, picks, topicOn, add: (rule) => addRule(workspace, rule) };
}

test("a pin comes first, and a block beats it until the block is removed", async () => {
  const { workspace, picks, add } = await newsroom();
  await add({ kind: "pin", story: "farming-3", on: "fishing-0" });
  expect((await picks())[0]).toBe("farming-3");
  expect(await picks({}, "fishing-1")).not.toContain("farming-3");
  const block = await add({ kind: "block", story: "farming-3" });
  expect(await picks()).not.toContain("farming-3");
  expect(idsOf(await searchStories(workspace, "barley", { limit: 50 }))).not.toContain("farming-3");
  await removeRule(workspace, block.id);
  expect((await picks())[0]).toBe("farming-3");
  expect(await listRules(workspace)).toMatchObject([
    { description: 'Pin "Report farming-3" under "Report fishing-0"' },
  ]);
});

test.each([
  { kind: "exclude-category", category: "notices" },
  { kind: "exclude-source", source: "WIRE" },
  { kind: "max-age", days: 30 },
])("%j leaves a story out", async (rule) => {
  const { picks, add } = await newsroom([
    story("ad", "fishing", { categories: ["Notices"], source: "Wire", published: "2001-01-01" }),
  ]);
  expect(await picks()).toContain("ad");
  await add(rule);
  expect(await picks()).not.toContain("ad");
});

test("a capped source cannot flood a list", async () => {
  const { workspace, picks, add } = await newsroom(
    [0, 1, 2, 3].map((n) => story(`wire-${n}`, "fishing", { source: "wire" })),
  );
  await add({ kind: "cap-source", source: "wire", picks: 2 });
  expect((await picks()).filter((id) => id.startsWith("wire"))).toHaveLength(2);
  const { note } = await related(workspace, "fishing-0", { ranker: "cosine", limit: 50 });
  expect(note).toMatch(/rules and filters leave out 2 related stories/);
});

test("a renamed topic is used in reasons, and a muted one is neither named nor picked", async () => {
  const { workspace, picks, topicOn, add } = await newsroom();
  const why = async () => (await related(workspace, "fishing-0", { ranker: "dissimilarity" })).items[0].why;
  await add({ kind: "rename-topic", topic: await topicOn("music"), name: "the arts" });
  expect(await why()).toContain("the arts");
  await add({ kind: "mute-topic", topic: await topicOn("music") });
  expect(await why()).not.toContain("the arts");
  expect((await picks({}, "music-0")).filter((id) => id.startsWith("music"))).toEqual([]);
});

test("a rule on something unknown is refused with the next step", async () => {
  const { workspace, add } = await newsroom();
  await expect(add({ kind: "mute-topic", topic: 999 })).rejects.toThrow(/byway topics/);
  await expect(add({ kind: "block", story: "nothing" })).rejects.toThrow(/byway search/);
  await expect(removeRule(workspace, "nothing")).rejects.toThrow(/byway rules list/);
});

describe("a sensitive story", () => {
  const stories = [
    story("grim", [], { title: "Skipper murdered on the quay", text: prose(["fishing", "music"], 5) }),
    story("body", [], {
      text: `${prose("fishing", 46)} A suicide shook the crew. The suicide left grief. Suicides are rising.`,
    }),
    story("passing", [], { text: `${prose("fishing", 47)} The new quota is political suicide.` }),
  ];

  test("is one centred on the subject, not one that mentions it", async () => {
    const { workspace } = await newsroom(stories);
    const verdicts = [];
    for (const { id } of stories) verdicts.push((await showStory(workspace, id)).sensitive);
    expect(verdicts).toEqual([true, true, false]);
  });

  test("is never a surprise, even if pinned, and gets plain picks", async () => {
    const { workspace, picks, add } = await newsroom(stories);
    await add({ kind: "pin", story: "grim", on: null });
    expect(await picks()).not.toContain("grim");
    expect(idsOf(await listUnexpected(workspace, { limit: 100 }))).not.toContain("grim");
    expect(await picks({ ranker: "cosine" })).toContain("grim");
    expect(await related(workspace, "grim")).toMatchObject({
      ranker: "cosine",
      note: expect.stringMatching(/sensitive/),
    });
  });

  test("is for the editors to decide, by story or by word", async () => {
    const { picks, add } = await newsroom(stories);
    await add({ kind: "sensitive", story: "grim", sensitive: false });
    await add({ kind: "sensitive", story: "fishing-1", sensitive: true });
    await add({ kind: "sensitive-words", words: "suicide", sensitive: false });
    expect(await picks()).toEqual(expect.arrayContaining(["grim", "body"]));
    expect(await picks()).not.toContain("fishing-1");
    await add({ kind: "sensitive-words", words: "grief", sensitive: true });
    await add({ kind: "sensitive-words", words: "skipper quay", sensitive: true });
    expect(await picks()).toContain("grim");
    expect((await picks()).length).toBeLessThan(10);
  });
});
