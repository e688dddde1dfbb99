import Papa from "papaparse";
import { BywayError, messageOf } from "../../core/errors.ts";
import { parseJson } from "../../ingest/formats/json-syntax.ts";
import { firstLines, isRemark } from "../../ingest/formats/remarks.ts";
import { isObject, type Json } from "../../ingest/values.ts";
import { STATEMENTS } from "../ratings.ts";
import type { StudyKind } from "../study.ts";
import { unguarded } from "./csv.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const LINES_ABOVE_HEADER = 50;

/** A row or line of a ratings file. Its fields go by `fieldName`. */
export type RatingRecord = { at: string; fields: Json } | { at: string; fault: string };

/** "Rater kind", "rater_kind" and "raterKind" are one name, and so are "Surprise (1-5)" and "surprise". */
function fieldName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\([^()]*\)|[^a-z]/g, "");
}

/** The records of JSON Lines, JSON or CSV text. One that cannot be read costs only itself. */
export function readRecords(text: string, kind: StudyKind): RatingRecord[] {
  if (!/^[[{]/.test(firstLines(text)[0] ?? "")) return readCsv(text, ["item", ...STATEMENTS[kind]]);
  const lines = text.split("\n").map((line) => (isRemark(line) ? "" : line.trim()));
  try {
    const whole = parseJson(lines.join("\n"));
    const members = isObject(whole) ? (whole.ratings ?? whole) : whole;
    return [members].flat().map((value, at) => toRecord(value, `record ${at + 1}`));
  } catch {
    return lines.flatMap((line, at) => (/^[[\]]?$/.test(line) ? [] : [readLine(line, `line ${at + 1}`)]));
  }
}

function readLine(line: string, at: string): RatingRecord {
  try {
    return toRecord(parseJson(line), at);
  } catch (error) {
    return { at, fault: `It is not valid JSON: ${messageOf(error)}.` };
  }
}

function toRecord(value: unknown, at: string): RatingRecord {
  if (!isObject(value)) return { at, fault: "It is not a JSON object." };
  return { at, fields: Object.fromEntries(Object.entries(value).map(([name, field]) => [fieldName(name), field])) };
}

function readCsv(text: string, wanted: string[]): RatingRecord[] {
  const { above, delimiter } = findHeader(text, wanted);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n", skipFirstNLines: above });
  const misquoted = new Set(errors.map(({ row }) => row));
  const names = data[0].map(fieldName);
  const repeated = [...wanted, "rater", "raterkind"].find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (repeated) {
    throw new BywayError(
      "bad-input",
      `Two columns are named ${repeated}. Give each rater's ratings rows of their own.`,
    );
  }
  return data.flatMap((cells, row): RatingRecord[] => {
    const at = `row ${above + row + 1}`;
    if (misquoted.has(row)) return [{ at, fault: 'It has an unmatched quote. Double a quote inside a cell ("").' }];
    const isHeader = fieldName(cells[names.indexOf("item")] ?? "") === "item";
    if (isHeader || cells.every((cell) => cell.trim() === "") || (cells.length === 1 && isRemark(cells[0]))) return [];
    if (cells.slice(names.length).some((cell) => cell.trim())) {
      return [
        {
          at,
          fault: `It has ${cells.length} cells for ${names.length} columns. Quote cells that hold "${delimiter}".`,
        },
      ];
    }
    return [{ at, fields: Object.fromEntries(names.map((name, column) => [name, unguarded(cells[column] ?? "")])) }];
  });
}

/** Titles and notes may stand above the header. */
function findHeader(text: string, wanted: string[]): { above: number; delimiter: string } {
  for (const [above, line] of text.split("\n", LINES_ABOVE_HEADER).entries()) {
    const delimiter = DELIMITERS.find((candidate) => {
      const names = line.slice(0, 20_000).split(candidate).map(fieldName);
      return wanted.every((name) => names.includes(name));
    });
    if (delimiter) return { above, delimiter };
  }
  throw new BywayError(
    "bad-input",
    text.startsWith("PK\x03\x04")
      ? "This is a workbook. Save the sheet as CSV."
      : `The ratings must be JSON Lines, or CSV with the columns ${wanted.join(", ")}, rater and raterKind.`,
  );
}
