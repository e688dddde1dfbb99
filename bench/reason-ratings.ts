// Scores the blind ratings of reasons, for `related` and for `nearby`.
import { basename } from "node:path";
import { wilsonInterval } from "../src/math/wilson.ts";
import { readCsv } from "./files.ts";

type Row = Record<string, string>;

const YES = /^\s*(?:1|yes)\s*$/i;
const NO = /^\s*(?:0|no)\s*$/i;

/**
 * Prints each sheet's share of yeses in some columns, and the share over all sheets. A sheet is NAME.key.csv with
 * NAME.ratings.csv, and a column may be in either.
 */
export function printScores(sheets: readonly string[], columns: readonly string[]): void {
  const rated = sheets.map((name): [string, Row[]] => [basename(name), readSheet(name, columns)]);
  if (rated.length > 1) rated.push(["all", rated.flatMap(([, rows]) => rows)]);
  const scoresOf = (rows: Row[]) => ({
    picks: rows.length,
    ...Object.fromEntries(columns.map((column) => [column, shareOf(rows, column)])),
  });
  console.table(Object.fromEntries(rated.map(([name, rows]) => [name, scoresOf(rows)])));
}

function readSheet(name: string, columns: readonly string[]): Row[] {
  const ratings = new Map(readCsv<Row>(`${name}.ratings.csv`).map((row) => [row.item, row]));
  return readCsv<Row>(`${name}.key.csv`).map((drawn) => {
    const row = { ...ratings.get(drawn.item), ...drawn };
    const unanswered = columns.find((column) => !YES.test(row[column]) && !NO.test(row[column]));
    if (unanswered)
      throw new Error(`In ${name}, item ${drawn.item} needs yes or no (or 1 or 0) under "${unanswered}".`);
    return row;
  });
}

/** With its 95% interval. */
function shareOf(rows: Row[], column: string): string {
  const yes = rows.filter((row) => YES.test(row[column])).length;
  const { low, high } = wilsonInterval(yes, rows.length);
  return `${Math.round((100 * yes) / rows.length)}% (${Math.round(100 * low)}-${Math.round(100 * high)})`;
}
