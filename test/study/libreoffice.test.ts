import { execFile, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { WORDINGS } from "../../src/study/ratings.ts";
import { scratch } from "../support/byway.ts";
import { describeUnless } from "../support/needs.ts";
import { archive } from "../support/stories.ts";
import { exported, smallStudy } from "./support.ts";

/** Options of LibreOffice's CSV filter: the separator, the quote and the character set, by their numbers. */
const COMMAS_IN_UTF_8 = "44,34,76";
const SEMICOLONS_IN_WINDOWS_1252 = "59,34,1";

function convert(folder, ...args) {
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
  return promisify(execFile)("soffice", [profile, "--headless", ...args], { cwd: folder });
}

/** Types into a sheet that was saved as flat XML. Each entry fills the four empty cells after one row's item. */
function fillIn(workbook, rows) {
  const cell = (value) =>
    typeof value === "number"
      ? `<table:table-cell office:value-type="float" office:value="${value}"/>`
      : `<table:table-cell office:value-type="string"><text:p>${value}</text:p></table:table-cell>`;
  const left = [...rows];
  return workbook.replace(/<table:table-cell table:number-columns-repeated="4"\/>/g, (empty) =>
    left.length > 0 ? left.shift().map(cell).join("") : empty,
  );
}

const isMissing = spawnSync("soffice", ["--version"]).error && "there is no soffice on the PATH";

describeUnless(isMissing, "LibreOffice Calc", suite, () => {});

function suite() {
  test("opens a sheet, runs none of it, and gives back the ratings typed into it", { timeout: 180_000 }, async () => {
    const awkward = archive(4).map((record) => ({
      ...record,
      title: `=1+1;"${record.id}"`,
      text: `@Café, “quoted”; and 東京\n\n-2+3 ${record.text}`,
    }));
    const { workspace, items, send, saved } = await smallStudy(awkward);
    const folder = scratch();
    writeFileSync(join(folder, "sheet.csv"), await exported(workspace, "s", { format: "csv" }));

    await convert(folder, `--infilter=CSV:${COMMAS_IN_UTF_8}`, "--convert-to", "fods", "sheet.csv");
    const workbook = readFileSync(join(folder, "sheet.fods"), "utf8");
    expect(workbook).not.toContain("table:formula");
    const answers = items.slice(1).map((_, at) => [1 + (at % 5), 5 - (at % 5)]);
    const typed = answers.map((own, at) => [...(at === 0 ? ["Zoë", "Person"] : ["", ""]), ...own]);
    writeFileSync(join(folder, "rated.fods"), fillIn(workbook, typed));

    await convert(
      folder,
      "--convert-to",
      `csv:Text - txt - csv (StarCalc):${SEMICOLONS_IN_WINDOWS_1252}`,
      "rated.fods",
    );
    const file = readFileSync(join(folder, "rated.csv"));
    const rows = Papa.parse(file.toString("latin1").trim(), { header: true, delimiter: ";" }).data;
    expect(rows.map(({ item }) => item)).toEqual(items);
    expect(rows.at(-1)).toMatchObject({
      relevanceStatement: WORDINGS.relevance,
      surpriseStatement: WORDINGS.surprise,
      scale: "1 (Strongly disagree) to 5 (Strongly agree)",
    });

    await expect(send(file)).rejects.toMatchObject({ question: { option: "encoding" } });
    expect(await send(file, { encoding: "windows-1252" })).toMatchObject({ blank: 1, refused: [] });
    const expected = answers.map(([relevance, surprise], at) => {
      return { rater: "Zoë", raterKind: "person", item: items[at], relevance, surprise };
    });
    expect(await saved()).toEqual(expected.sort((first, second) => (first.item < second.item ? -1 : 1)));
  });
}
