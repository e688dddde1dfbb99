import Papa from "papaparse";
import { shorten } from "../../text/summary.ts";
import { SCALE, STATEMENTS, WORDINGS } from "../ratings.ts";
import type { SheetLine, StudyKind } from "../study.ts";

/** Excel holds 32,767 characters in a cell, and spills the rest into new rows. */
const LONGEST_CELL = 32_000;
/** Where a formula could start: in the cell, or in a piece of it if the spreadsheet splits on another separator. */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[ "]{0,16}[=+\-@＝＋－＠])|^(?=\s)/g;

export type Cells = Record<string, string | number | null>;

/** A line of the sheet: cells to fill in, then the task, which each row repeats so that it survives sorting, then texts. */
export function sheetCells(kind: StudyKind, line: SheetLine): Cells {
  const { title, published, categories, abstract, text } = line.story;
  return {
    item: line.item,
    rater: "",
    raterKind: "",
    ...Object.fromEntries(STATEMENTS[kind].map((statement) => [statement, ""])),
    ...Object.fromEntries(STATEMENTS[kind].map((statement) => [`${statement}Statement`, WORDINGS[statement]])),
    scale: `${SCALE.least} (${SCALE.labels[0]}) to ${SCALE.most} (${SCALE.labels[1]})`,
    ...("place" in line ? { place: line.place.label } : { sourceTitle: line.source.title }),
    title,
    published: published?.slice(0, 10) ?? "",
    categories: categories.join(", "),
    abstract,
    text,
    ...("source" in line && { sourceText: line.source.text }),
  };
}

/** Rows under a header, with the byte-order mark by which Excel knows UTF-8. No cell can run as a formula. */
export async function* toCsv(rows: AsyncIterable<Cells> | Iterable<Cells>): AsyncGenerator<string> {
  let isFirst = true;
  for await (const row of rows) {
    if (isFirst) yield `\uFEFF${Object.keys(row).join(",")}\r\n`;
    isFirst = false;
    const cells = Object.values(row).map((cell) =>
      shorten(String(cell ?? "").replace(FORMULA_START, "'"), LONGEST_CELL),
    );
    yield `${Papa.unparse([cells])}\r\n`;
  }
}

/** Undoes the guard on a cell that has come back. */
export function unguarded(cell: string): string {
  return cell.replace(/(?<=^|;)'(?=[ "]{0,16}[=+\-@＝＋－＠])/g, "");
}
