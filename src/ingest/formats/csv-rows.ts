import Papa from "papaparse";
import { LIMITS, tooLarge } from "../limits.ts";
import { countOf } from "../streams.ts";
import type { CsvLayout } from "./csv-header.ts";

export interface CsvRow {
  cells: string[];
  line: number;
  misquoted: boolean;
  /** The text ends here, with no line break. */
  isOpen: boolean;
}

/** The rows from the header on, each with the line that it starts at. */
export async function* csvRows(
  text: AsyncIterable<string> | string[],
  { above, delimiter }: CsvLayout,
): AsyncGenerator<CsvRow> {
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  let line = 1;
  let open = "";
  for await (const chunk of text) {
    open += chunk;
    for (; line <= above && open.includes("\n"); line++) open = open.slice(open.indexOf("\n") + 1);
    if (line > above) yield* take(false);
    if (open.length > LIMITS.record)
      throw tooLarge(`The row at line ${line}, which may lack a closing quote,`, LIMITS.record);
  }
  yield* take(true);

  function* take(isLast: boolean): Generator<CsvRow> {
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(open, 0, !isLast);
    const misquoted = new Set(errors.map((error) => error.row));
    open = open.slice(meta.cursor);
    for (const [index, cells] of data.entries()) {
      yield { cells, line, misquoted: misquoted.has(index), isOpen: isLast };
      line += cells.reduce((lines, cell) => lines + countOf(cell, "\n"), 1);
    }
  }
}
