// Stories with no ids that share one link, as a live blog's entries do.
import { describe, expect, test } from "vitest";
import { openByway } from "../support/byway.ts";
import { story } from "../support/stories.ts";

const NOTHING = { added: 0, updated: 0, unchanged: 0, withdrawn: 0, skipped: [] };
const RETRACTED = "This entry was retracted.";
const [first, second, third] = ["fishing", "music", "railway"].map((beat) => ({
  ...story(beat, beat),
  id: undefined,
  url: "https://news.example/live",
  published: undefined,
}));
const at = (anchor, entry) => ({ ...entry, url: `${entry.url}#${anchor}` });
const on = (day, entry) => ({ ...entry, published: `2024-03-0${day}T06:00:0${9 - day}Z` });
const amended = (entry, title = entry.title) => ({ ...entry, title, text: `${entry.text} More to follow.` });
const forecast = (day) => on(day, { ...first, text: `${first.text} Up to ${day} degrees.` });

async function holding(entries) {
  const byway = await openByway();
  await byway.import(entries);
  return byway;
}

test.each([
  ["at another anchor", [at("a", first)], [at("b", second)]],
  ["at another anchor, though much alike", [at("a", first)], [at("b", amended(first, "Other"))]],
  ["as the oldest drops out", [first, second], [second, third]],
  ["in a series", [forecast(1), forecast(2)], [forecast(2), forecast(3)]],
  ["under yesterday's headline", [on(1, first), second], [second, on(2, { ...third, title: first.title })]],
])("a new entry overwrites none: %s", async (_, before, after) => {
  const byway = await holding(before);
  expect(await byway.import(after)).toEqual({ ...NOTHING, added: 1, unchanged: after.length - 1 });
  expect(await byway.import(after)).toEqual({ ...NOTHING, unchanged: after.length });
});

test.each([
  ["its anchor", at("a", first), at("a", third)],
  ["its time", on(1, first), on(1, third)],
  ["its headline", first, { ...first, text: RETRACTED }],
  ["its headline, as it gains an anchor", first, at("a", { ...first, text: RETRACTED })],
  ["its text, at another anchor", at("a", first), at("b", { ...first, title: "Other" })],
  ["its text", first, amended(first, "Other")],
  ["its headline and text, though its date moves", on(1, first), on(3, amended(first))],
])("an edit is known by %s", async (_, before, after) => {
  const byway = await holding([before, second]);
  expect(await byway.import([after, second])).toEqual({ ...NOTHING, updated: 1, unchanged: 1 });
});

test.each([
  [".U5x", ".V7q"],
  ["Echobox=1", "Echobox=2"],
  ["comments", "respond"],
])("an anchor such as #%s marks no entry", async (before, after) => {
  const byway = await holding([at(before, first)]);
  expect(await byway.import([at(after, { ...third, title: first.title })])).toEqual({ ...NOTHING, updated: 1 });
});

test("an edit is known where anchors are only positions", async () => {
  const byway = await holding([at(1, first), at(2, second)]);
  expect(await byway.import([at(1, third), at(2, amended(first))])).toEqual({ ...NOTHING, added: 1, updated: 1 });
  expect(await byway.list()).toHaveLength(3);
});

test("edits are known among many entries", async () => {
  const all = Array.from({ length: 25 }, (_, number) => on(1, { ...first, title: `Entry ${number}` }));
  const byway = await holding(all);
  expect(await byway.import(all.map((entry) => on(2, amended(entry))))).toEqual({ ...NOTHING, updated: 25 });
});

test("an id makes another date an edit, even where it collides", async () => {
  const [one, other] = [on(1, first), on(2, { ...second, title: first.title })].map((entry) => ({ ...entry, id: "x" }));
  const byway = await holding([one, other]);
  expect(await byway.import([on(3, amended(one)), other])).toEqual({ ...NOTHING, updated: 1, unchanged: 1 });
});

test.each([
  ["its text", [at("a", first), at("b", second)], { ...at("c", first), title: "Other" }],
  ["its link alone, if the page has no other", [at("a", first)], { url: at("c", first).url }],
])("a draft at another anchor takes down an entry by %s", async (_, stored, draft) => {
  const byway = await holding(stored);
  expect(await byway.import([{ ...draft, status: "draft" }])).toMatchObject({ withdrawn: 1 });
});

test("a draft takes down only the entry at its anchor", async () => {
  const byway = await holding([at("a", first), at("b", second), at("c", third)]);
  expect(await byway.import([{ ...at("a", first), status: "draft" }])).toMatchObject({ withdrawn: 1 });
});

describe.each([
  ["blocked", (byway, id) => byway.rules.add({ kind: "block", story: id }), on(3, amended(first, "Other"))],
  ["withdrawn", (byway, id) => byway.withdraw(id), on(3, amended(first, "Other"))],
  ["purged", (byway, id) => byway.withdraw(id, { purge: true }), on(3, amended(first))],
])("a %s entry", (_, bar, redated) => {
  async function titlesAfter(before, after) {
    const byway = await holding([before, second]);
    await bar(byway, (await byway.list()).find(({ title }) => title === first.title).id);
    await byway.import([after, second]);
    return (await byway.list()).map(({ title }) => title).sort();
  }

  test("stays out when it is edited", async () => {
    expect(await titlesAfter(first, amended(first, "Other"))).toEqual([second.title]);
    expect(await titlesAfter(on(1, first), redated)).toEqual([second.title]);
    expect(await titlesAfter(on(1, first), on(3, { ...first, text: third.text }))).toEqual([second.title]);
  });

  test("does not keep out the next one", async () => {
    const both = [second.title, third.title].sort();
    expect(await titlesAfter(on(1, first), on(2, third))).toEqual(both);
    expect(await titlesAfter(at("a", first), at("b", third))).toEqual(both);
  });
});
