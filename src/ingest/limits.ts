import { BywayError } from "../core/errors.ts";

const MILLION = 1_000_000;

/** Sizes are in characters. Each is far above real use, and `docs/import.md` states them all. */
export const LIMITS = {
  /** One line, row, array element, post or page. */
  record: 16 * MILLION,
  /** A Markdown or text file. */
  markdown: 2 * MILLION,
  /** A feed, which is parsed in one piece. */
  feed: 64 * MILLION,
  /** A JSON object that wraps a whole archive, such as a Ghost export. */
  export: 256 * MILLION,
  /** Records that wait for a date that shows whether the day or the month comes first. */
  undated: 128 * MILLION,
  /** Empty lines in a row. A spreadsheet may save all of its million rows. */
  emptyLines: 2 * MILLION,
  /** Records in a row that cannot be read. */
  brokenRecords: 50_000,
  /** Levels of JSON, XML or HTML. */
  nesting: 1000,
  /** Named columns of a table. */
  columns: 5000,
  /** Elements of an article page. */
  elements: 100_000,
  /** Archives within archives. */
  archives: 3,
  /** How many times its size gzip data may grow to. News shrinks about three times, and a run of zeros a thousand. */
  expansion: 800,
  /** The same for a zip file, whose sizes are known at once. A workbook's XML shrinks about twenty times. */
  zipExpansion: 200,
  zipFiles: 500_000,
};

export function tooLarge(what: string, limit: number): BywayError {
  return new BywayError("bad-input", `${what} is past the size limit of ${limit / MILLION} million characters.`);
}

export function tooManyInARow(what: string, limit: number): BywayError {
  return new BywayError("bad-input", `It is past the limit of ${limit.toLocaleString("en")} ${what} in a row.`);
}

export function tooDeep(what: string): BywayError {
  return new BywayError("bad-input", `${what} is past the nesting limit of ${LIMITS.nesting} levels.`);
}
