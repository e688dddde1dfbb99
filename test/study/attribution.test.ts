import { describe, expect, test } from "vitest";
import { saveRatings } from "../../src/store/studies.ts";
import { smallStudy } from "./support.ts";

/** A filled-in sheet. Each signature is the cells `rater,raterKind` of one row, from the top. */
const sheet = (items, value, ...signatures) =>
  [
    "item,rater,raterKind,relevance,surprise",
    ...items.map((item, at) => `${item},${signatures[at] ?? ","},${value},${value}`),
  ].join("\n");

const ADA = { rater: "Ada", raterKind: "person" };

describe("a conflict about who rated refuses the whole file", () => {
  test.each([
    [["gpt,model"], ADA, 'signed "gpt" (row 2), but --rater says "Ada"'],
    [[",model"], ADA, "a model in row 2, but a person according to --rater-kind"],
    [["Bo,person"], { raterKind: "model" }, "a person in row 2, but a model according to --rater-kind"],
    [["Ada,model"], {}, '"Ada" is recorded as a person'],
    [[], { rater: "ada", raterKind: "model" }, '"Ada" is recorded as a person'],
    [["Bo,person", ",", "bo,model"], {}, "a person in row 2, but a model in row 4"],
    [["Bo,robot"], {}, 'not "robot" (row 2)'],
    [["Bo,"], {}, 'Is "Bo" a person or a model?'],
    [["Bill,person", "William,person"], {}, "row 4 names no rater"],
    [[], {}, "names no rater"],
  ])("signed %j, with %j", async (signatures, options, message) => {
    const { items, send, saved } = await smallStudy();
    await send(sheet(items, 4), ADA);
    const before = await saved();
    await expect(send(sheet(items, 1, ...signatures), options)).rejects.toThrow(message);
    expect(await saved()).toEqual(before);
  });

  test("as does an unsigned sheet that was pasted below a signed one", async () => {
    const { items, send } = await smallStudy();
    await expect(send(`${sheet(items, 4, "Ada,person")}\n${sheet(items, 1)}`)).rejects.toThrow("rated twice");
  });

  test("as does a rater whose kind is not given, whatever the others are", async () => {
    const { items, send } = await smallStudy();
    await expect(send(sheet(items.slice(0, 2), 4, "Bo,person", "Cy,"))).rejects.toThrow('Is "Cy" a person or a model?');
  });

  test("even if the two files come at once", async () => {
    const { items, send, saved } = await smallStudy();
    const outcomes = await Promise.allSettled([
      send(sheet(items, 4, "Ada,person")),
      send(sheet(items, 1, "Ada,model")),
    ]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    for (const { raterKind, surprise } of await saved()) expect(surprise).toBe(raterKind === "person" ? 4 : 1);
  });
});

describe("names", () => {
  const ratersIn = (ratings) => [...new Set(ratings.map(({ rater }) => rater))].sort();

  test.each([
    ["Ada Lovelace", "ada  lovelace."],
    ["GPT-4", "gpt4"],
    ["O'Neil", "O’Neil"],
  ])("%s and %s are one rater, in one file or in two", async (name, again) => {
    const { items, send, saved } = await smallStudy();
    expect(await send(sheet(items, 4, `${name},person`, `${again},`))).toMatchObject({ added: items.length });
    await send(sheet(items, 2), { rater: again });
    expect(ratersIn(await saved())).toEqual([name]);
  });

  test.each([
    ["Zoë", "Zoe"],
    ["Ada Lovelace", '"Lovelace, Ada"'],
    ["Ada Lovelace", "Ada L."],
    ["Ada", "Ada Lovelace"],
    ["Grace", "Garce"],
    ["Jo Ann", "Joann"],
  ])("%s and %s may be one rater, so Byway asks", async (name, other) => {
    const { items, send, saved } = await smallStudy();
    const asks = { question: { option: "newRater" } };
    await expect(send(sheet(items.slice(0, 2), 4, `${name},person`, `${other},person`))).rejects.toMatchObject(asks);
    await send(sheet(items, 4, `${name},person`));
    await expect(send(sheet(items, 2, `${other},person`))).rejects.toMatchObject(asks);
    await send(sheet(items, 2, `${other},person`), { newRater: true });
    expect(await send(sheet(items, 3, `${other},person`))).toMatchObject({ added: 0 });
    expect(ratersIn(await saved())).toHaveLength(2);
  });

  test.each([
    ["person", ["Tim", "Tom", "rater A", "rater B", "r1", "r2", "A", "B", "Ada Lovelace", "Ada Byron", "王伟", "王芳"]],
    ["model", ["gpt-4.1", "gpt-41", "gpt-4o", "gpt-4o-mini", "model-a", "model-b"]],
  ])("that differ plainly are different raters, for a %s", async (raterKind, names) => {
    const { items, send, saved } = await smallStudy();
    for (const rater of names) await send(sheet(items, 4), { rater, raterKind });
    expect(ratersIn(await saved())).toEqual(names.toSorted());
  });

  test("that a spreadsheet counted up, row by row, are asked about", async () => {
    const { items, send } = await smallStudy();
    const dragged = items.map((_, at) => `gpt-${4 + at},model`);
    await expect(send(sheet(items, 4, ...dragged))).rejects.toThrow("dragged down a column");
  });

  test("that rate the same item in one file are two raters, however alike", async () => {
    const { items, send } = await smallStudy();
    expect(await send(sheet([items[0], items[0]], 4, "Anna,person", "Anne,person"))).toMatchObject({ added: 2 });
  });

  test("that an earlier release stored apart stay apart", async () => {
    const { workspace, items, send, saved } = await smallStudy();
    const rating = (rater) => ({ rater, raterKind: "model", item: items[0], answers: { surprise: 1 } });
    await saveRatings(workspace.store.db, "s", ["gpt 4", "gpt-4"].map(rating));
    await send(sheet([items[0]], 5, "GPT 4,model"));
    expect(await saved()).toMatchObject([
      { rater: "gpt 4", surprise: 5 },
      { rater: "gpt-4", surprise: 1 },
    ]);
  });
});

test("a dry run shows whose ratings would change, and a save can be held to that", async () => {
  const { items, send, saved } = await smallStudy();
  await send(sheet(items.slice(0, 2), 4), ADA);
  const before = await saved();
  expect(await send(sheet(items, 1), { rater: "ada", dryRun: true })).toMatchObject({
    raters: [{ ...ADA, isNew: false, ratings: items.length, changed: 2 }],
  });
  await expect(send(sheet(items, 1), { ...ADA, maxChanged: 1 })).rejects.toThrow("would now change 2 saved ratings");
  expect(await saved()).toEqual(before);
  expect(await send(sheet(items, 4), { ...ADA, maxChanged: 0 })).toMatchObject({ added: items.length - 2 });
});
