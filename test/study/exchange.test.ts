import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { toCsv } from "../../src/study/files/csv.ts";
import { archive } from "../support/stories.ts";
import { exported, smallStudy } from "./support.ts";

const ada = { rater: "ada", raterKind: "person", relevance: 4, surprise: 2 };

describe("bad ratings", () => {
  test("are refused one by one, with their line and cause", async () => {
    const { items, send, saved } = await smallStudy();
    const faults = [
      [{ surprise: 6 }, 'surprise must be a whole number from 1 to 5, not "6"'],
      [{ surprise: 0 }, "from 1 to 5"],
      [{ surprise: 2.5 }, "whole number"],
      [{ relevance: true }, "relevance must be"],
      [{ relevance: [3] }, "relevance must be"],
      [{ item: "i000" }, 'no item "i000"'],
      [{ relevance: undefined, surprise: undefined, like: 3 }, "none of the fields"],
    ];
    const records = [{ ...ada, item: items[0] }, ...faults.map(([fault]) => ({ ...ada, item: items[1], ...fault }))];
    const lines = [
      ...records.map((record) => JSON.stringify(record)),
      '{"item": ',
      JSON.stringify({ ...ada, item: items[2] }),
    ];
    const { added, refused } = await send(lines.join("\n"));
    const reasons = [...faults.map(([, reason]) => reason), "not valid JSON"];
    expect(refused).toEqual(
      reasons.map((text, at) => ({ at: `line ${at + 2}`, reason: expect.stringContaining(text) })),
    );
    expect(added).toBe(2);
    expect((await saved()).map(({ item }) => item).sort()).toEqual([items[0], items[2]].sort());
  });

  test("sent twice, however the name is typed, the later one stands, and an open cell erases nothing", async () => {
    const { items, send, saved } = await smallStudy();
    const [item] = items;
    expect(
      await send([
        { ...ada, item },
        { ...ada, item, surprise: 3 },
      ]),
    ).toMatchObject({ added: 1, replaced: 1 });
    expect(await send([{ ...ada, rater: " ADA", item, relevance: null, surprise: 5 }])).toMatchObject({
      added: 0,
      replaced: 1,
    });
    expect(await saved()).toEqual([{ ...ada, item, surprise: 5 }]);
  });

  test("a file that is no ratings file says what is wanted", async () => {
    const { send } = await smallStudy();
    await expect(send("title,text\na,b")).rejects.toThrow("columns item, relevance, surprise");
    await expect(send("PK\x03\x04....")).rejects.toThrow("Save the sheet as CSV");
    await expect(send("item,relevance,surprise,surprise\n")).rejects.toThrow("Two columns are named surprise");
  });
});

describe("a spreadsheet", () => {
  const awkward = () =>
    archive(4).map((record) => ({
      ...record,
      title: `=HYPERLINK("${record.id}");=1+1`,
      text: `@Café, "quoted"; and\n\n-2+3 ${record.text}`,
      categories: ["+sum"],
    }));

  test("gets no cell that could run as a formula, whichever separator it splits on", async () => {
    const { workspace, items, send } = await smallStudy(awkward());
    await send([{ ...ada, rater: "=cmd|x", item: items[0] }]);
    for (const ratings of [false, true]) {
      const csv = await exported(workspace, "s", { format: "csv", ratings });
      const cells = [...Papa.parse(csv).data.flat(), ...csv.split(/[;\t\r\n]/)];
      expect(cells.filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
    }
    expect(await send(await exported(workspace, "s", { format: "csv", ratings: true }))).toMatchObject({
      added: 0,
      replaced: 1,
    });
  });

  test("gets no cell that is too long for it", async () => {
    const pieces = [];
    for await (const piece of toCsv([{ text: "word ".repeat(10_000) }])) pieces.push(piece);
    expect(pieces[1].length).toBeLessThan(32_767);
  });

  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  test.each([
    ["as it went out", (rows) => `\uFEFF${Papa.unparse(rows)}`],
    ["with semicolons in Windows-1252", (rows) => Buffer.from(Papa.unparse(rows, { delimiter: ";" }), "latin1")],
    ["as Unicode text", (rows) => utf16(Papa.unparse(rows, { delimiter: "\t" }))],
    ["under a title, with empty rows", (rows) => `Spring study\n\n${Papa.unparse(rows)}\r\n,,,\r\n`],
    [
      "sorted, with columns moved",
      ([head, ...rows]) => Papa.unparse([head, ...rows.reverse()].map((row) => row.reverse())),
    ],
    [
      "with decimal commas",
      (rows) => Papa.unparse(rows.map((row) => row.map((cell) => (/^\d$/.test(cell) ? `${cell},00` : cell)))),
    ],
  ])("gives back a half-finished sheet, signed once, %s", async (_, save) => {
    const { workspace, items, send, saved } = await smallStudy(awkward());
    const rows = Papa.parse((await exported(workspace, "s", { format: "csv" })).trim()).data;
    for (const row of rows.slice(1, 4)) row.splice(3, 2, "4", "2");
    rows[1].splice(1, 2, "ada", "Person");
    expect(await send(save(rows))).toMatchObject({ added: 3, replaced: 0, blank: items.length - 3, refused: [] });
    expect(await saved()).toEqual(
      items
        .slice(0, 3)
        .sort()
        .map((item) => ({ ...ada, item })),
    );
  });

  test("that garbled a rater's name is refused until its encoding is given", async () => {
    const { items, send, saved } = await smallStudy();
    const file = Buffer.from(`item,rater,Relevance (1-5),Surprise (1-5)\n${items[0]},Zoë,4,2`, "latin1");
    await expect(send(file, { raterKind: "person" })).rejects.toThrow("--encoding");
    await send(file, { raterKind: "person", encoding: "windows-1252" });
    expect(await saved()).toEqual([{ ...ada, rater: "Zoë", item: items[0] }]);
  });
});

test("a model's answer may be a JSON array in a code fence, signed on the command line", async () => {
  const { items, send, saved } = await smallStudy();
  const answer = `\`\`\`json\n${JSON.stringify([{ item: items[0], relevance: "4", surprise: 2 }], null, 2)}\n\`\`\``;
  await send(answer, { rater: "m", raterKind: "model" });
  expect(await saved()).toEqual([{ ...ada, rater: "m", raterKind: "model", item: items[0] }]);
});
