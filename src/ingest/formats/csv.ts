import { BywayError, unanswered } from "../../core/errors.ts";
import type { ReadOptions } from "../../core/record.ts";
import type { Document, Extent } from "../document.ts";
import { broken, type Item } from "../draft.ts";
import { type FieldMap, hasBody, listNames, mappedFields, matchFields } from "../fields.ts";
import { LIMITS, tooManyInARow } from "../limits.ts";
import { recordItem } from "../record.ts";
import { countOf } from "../streams.ts";
import { findHeader } from "./csv-header.ts";
import { csvRows, type Row } from "./csv-rows.ts";
import { isRemark } from "./remarks.ts";

export async function* readCsv({ head, text }: Document, options: ReadOptions): AsyncGenerator<Item, Extent> {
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
    } else if (cells.join().trim() !== header.trim()) {
      const record = Object.fromEntries(cells.slice(0, columns.length).map((cell, index) => [columns[index], cell]));
      yield faultIn(row, columns.length, fewestCells) ?? recordItem(record, `line ${row.line}`, options);
      fewestCells = Math.min(fewestCells, cells.length);
      emptyRows = 0;
    }
  }
  return "archive";
}

function faultIn({ cells, line, misquoted, isOpen }: Row, width: number, fewestCells: number): Item | undefined {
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

/** A repeated name gets trailing spaces, so that both columns are kept and both still match their field. */
function columnNames(cells: string[]): string[] {
  if (cells.filter(Boolean).length > LIMITS.columns) {
    throw new BywayError("bad-input", `The table is past the limit of ${LIMITS.columns} columns.`);
  }
  const seen = new Map<string, number>();
  return cells.map((cell) => {
    const name = cell.trim();
    const repeats = seen.get(name) ?? 0;
    seen.set(name, repeats + 1);
    return name && name + " ".repeat(repeats);
  });
}

function checkColumns(columns: string[], map: FieldMap): void {
  const fields = matchFields(columns, map);
  const found = `The columns are ${listNames(columns.map((name) => name.trim()))}.`;
  for (const [field, name] of mappedFields(map)) {
    if (name && !fields.has(field))
      throw new BywayError("usage", `--map names "${name}", but there is no such column. ${found}`);
  }
  const known = new Set([...fields.values()].flat());
  const unknown = columns.filter((name) => name.trim() && !known.has(name));
  const lacksTitle = !fields.has("title") && map?.title === undefined && unknown.length > 0;
  const missing = [...(lacksTitle ? ["title"] : []), ...(hasBody(fields) ? [] : ["text"])];
  if (missing.length === 0) return;
  const reading = fields.size === 0 ? "The format is not one that Byway knows. Read as CSV, it has" : "It has";
  const options = missing.map((field) => `--map ${field}=COLUMN`).join(" ");
  const text = `${reading} no ${missing.join(" or ")} column. ${found}`;
  const choices = unknown
    .slice(0, 12)
    .map((name) => ({ label: `The ${missing[0]} is in "${name}"`, value: `${missing[0]}=${name}` }));
  throw unanswered({ option: "map", text, choices }, `Name the right one with ${options}.`);
}
