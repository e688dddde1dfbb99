import type { ReadOptions } from "../../core/record.ts";
import type { DecodedFile, Extent } from "../decoded-file.ts";
import { LIMITS, tooManyInARow } from "../limits.ts";
import { broken, type RawEntry } from "../raw-record.ts";
import { recordItem } from "../record.ts";
import { countOf } from "../streams.ts";
import { findHeader } from "./csv-header.ts";
import { type CsvRow, csvRows } from "./csv-rows.ts";
import { isRemark } from "./remarks.ts";
import { checkAnswers, checkColumns, columnNames, recordOfRow } from "./table.ts";

export async function* readCsv(
  { head, text, isMember }: DecodedFile,
  options: ReadOptions,
): AsyncGenerator<RawEntry, Extent> {
  const { map } = options;
  let header: string | undefined;
  let columns: string[] = [];
  let fewestCells = 0;
  let emptyRows = 0;
  for await (const row of csvRows(text, findHeader(head, map))) {
    const { cells } = row;
    if (++emptyRows > LIMITS.emptyLines) throw tooManyInARow("empty lines", LIMITS.emptyLines);
    if (cells.every((cell) => cell.trim() === "") || (cells.length === 1 && columns.length > 1 && isRemark(cells[0])))
      continue;
    if (header === undefined) {
      [header, columns, fewestCells] = [cells.join(), columnNames(cells), cells.findLastIndex(Boolean) + 1];
      checkColumns(columns, map);
      if (!isMember) checkAnswers(columns, map);
    } else if (cells.join().trim() !== header.trim()) {
      const record = recordOfRow(columns, cells);
      yield faultIn(row, columns.length, fewestCells) ?? recordItem(record, `line ${row.line}`, options);
      fewestCells = Math.min(fewestCells, cells.length);
      emptyRows = 0;
    }
  }
  return "archive";
}

function faultIn({ cells, line, misquoted, isOpen }: CsvRow, width: number, fewestCells: number): RawEntry | undefined {
  const at = `line ${line}`;
  if (misquoted) {
    const last = line + countOf(cells.join().trimEnd(), "\n");
    return broken(
      at,
      "unmatched quote",
      `The row runs to line ${last}. A quote inside a quoted cell has to be doubled ("").`,
    );
  }
  if (cells.slice(width).some((cell) => cell.trim())) {
    return broken(
      at,
      "too many cells",
      `It has ${cells.length} cells for ${width} columns. Quote cells that hold the separator.`,
    );
  }
  return isOpen && cells.length < fewestCells
    ? broken(at, "cut short", "The file ends in the middle of this row.")
    : undefined;
}
