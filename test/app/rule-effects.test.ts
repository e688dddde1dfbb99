import { expect, test } from "vitest";
import { idsOf, openByway, trainedByway } from "../support/byway.ts";
import { archive, story } from "../support/stories.ts";

const withExtras = () =>
  trainedByway([
    ...archive(),
    story("corner", "fishing", { title: "Fleet turns a corner" }),
    story("life", "fishing", { title: "A life at sea", categories: ["Sport", "Election 2028"] }),
    story("grim", "fishing", { title: "Murder on the quay" }),
  ]);

test("a sensitive phrase works with a small word in it, and is refused if little else is left", async () => {
  const byway = await withExtras();
  const add = (words, sensitive = true) => byway.rules.add({ kind: "sensitive-words", words, sensitive });
  expect((await add("turn a corner")).effect).toEqual({
    stories: 1,
    examples: ["Fleet turns a corner"],
    warning: null,
  });
  expect((await byway.show("corner")).sensitive).toBe(true);
  for (const words of ["took her own life", "9/11", "the"]) await expect(add(words)).rejects.toThrow("too little");
  expect((await byway.show("life")).sensitive).toBe(false);
  expect(await byway.rules.list()).toHaveLength(1);

  expect((await add("zeppelin")).effect.warning).toContain("No story centres on");
  expect((await add("Murder", false)).effect).toMatchObject({ stories: 1, warning: null });
  expect((await add("murdr", false)).effect.warning).toContain("not one of the default entries");
});

test("such a phrase is refused before the first training too", async () => {
  const byway = await openByway();
  await byway.import([story("one", "music")], { places: false });
  const rule = { kind: "sensitive-words", words: "took her own life", sensitive: true };
  await expect(byway.rules.add(rule)).rejects.toThrow("too little");
});

test("a misspelt category is refused, and one that is still to come is kept with a warning", async () => {
  const byway = await withExtras();
  const exclude = (category) => byway.rules.add({ kind: "exclude-category", category });
  await expect(exclude("Sprot")).rejects.toThrow('Did you mean "Sport"?');
  expect((await exclude("sport")).effect).toEqual({ stories: 1, examples: ["A life at sea"], warning: null });
  expect((await exclude("Election 2029")).effect).toMatchObject({ stories: 0, warning: expect.any(String) });
  await byway.import([story("next", "music", { categories: ["Election 2029"] })]);
  const listed = (await byway.rules.list()).find(({ category }) => category === "Election 2029");
  expect(listed.effect).toMatchObject({ stories: 1, warning: null });
});

test("a pin warns exactly while its story is kept out of the picks", async () => {
  const byway = await withExtras();
  await byway.rules.add({ kind: "pin", story: "grim", on: "music-0" });
  async function expectWarning(warning) {
    const pin = (await byway.rules.list()).find(({ kind }) => kind === "pin");
    expect(pin.effect.warning).toEqual(warning && expect.stringContaining(warning));
    expect(idsOf((await byway.related("music-0")).items).includes("grim")).toBe(warning === null);
  }
  await expectWarning("is sensitive");
  await byway.rules.add({ kind: "sensitive", story: "grim", sensitive: false });
  await expectWarning(null);
  await byway.rules.add({ kind: "block", story: "grim" });
  await expectWarning("is blocked");
  expect((await byway.rules.add({ kind: "pin", story: "life", on: "life" })).effect.warning).toContain("itself");
});

test("a muted topic is named by its words, and an age limit that leaves nothing says so", async () => {
  const byway = await withExtras();
  const [{ id, name }] = (await byway.show("railway-0")).topics;
  const muted = await byway.rules.add({ kind: "mute-topic", topic: id });
  expect(muted).toMatchObject({ description: `Mute topic ${id} (${name})`, effect: { stories: 10 } });
  expect((await byway.rules.add({ kind: "max-age", days: 30 })).effect.warning).toContain("none can be picked");
});
