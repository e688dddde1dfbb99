import { posix } from "node:path";
import { BywayError } from "../../core/errors.ts";
import type { ReadOptions } from "../../core/record.ts";
import { DAY_MS } from "../../core/time.ts";
import { decode, decodeWhole } from "../decode.ts";
import type { Extent } from "../decoded-file.ts";
import { LIMITS, tooLarge } from "../limits.ts";
import type { RawEntry } from "../raw-record.ts";
import { recordItem } from "../record.ts";
import { peek } from "../streams.ts";
import { childrenOf, childText, find, findAll, textOf, type XmlElement } from "../xml.ts";
import { parseXml, streamXml } from "../xml-parser.ts";
import type { ZipFiles } from "../zip.ts";
import { bestHeader, LINES_ABOVE_HEADER } from "./csv-header.ts";
import { checkColumns, columnNames, recordOfRow } from "./table.ts";

/** The built-in number formats that show a date (ECMA-376, 18.8.30). */
const DATE_FORMAT_ID = /^(1[4-7]|22|2[7-9]|3[0-6]|5[0-8])$/;
/** For a formula that a program wrote with no result. It is no text, but neither is it an empty, and so public, state. */
const UNCALCULATED = "\0";
const EXCEL_COLUMNS = 16_384;

interface Workbook {
  files: ZipFiles;
  sheets: { name: string; path: string }[];
  strings: string[];
  /** For each cell style, whether it shows a number as a date. */
  dateStyles: boolean[];
  /** The instant that days are counted from. */
  epoch: number;
}

interface SheetRow {
  number: number;
  cells: string[];
}

/** Every visible sheet that is a table of stories. A formula gives the value that was saved with it. */
export async function* readWorkbook(files: ZipFiles, options: ReadOptions): AsyncGenerator<RawEntry, Extent> {
  const workbook = await openWorkbook(files);
  let hasTable = false;
  const passedOver: { name: string; error: unknown }[] = [];
  for (const { name, path } of workbook.sheets) {
    let count = 0;
    const [first, rows] = await peek(rowsOf(workbook, path), () => ++count >= LINES_ABOVE_HEADER);
    if (first.length === 0) continue;
    const candidates = first.map(([{ cells }], above) => ({ above, delimiter: "", cells }));
    const [header] = first[bestHeader(candidates, options.map).above];
    const columns = columnNames(header.cells);
    try {
      checkColumns(columns, options.map);
    } catch (error) {
      passedOver.push({ name, error });
      continue;
    }
    hasTable = true;
    // A sheet's name may be all that marks its rows as drafts.
    const sheet = workbook.sheets.length > 1 ? { Sheet: name } : {};
    for await (const [{ number, cells }] of rows) {
      if (number <= header.number || cells.join() === header.cells.join()) continue;
      yield recordItem({ ...sheet, ...recordOfRow(columns, cells) }, `sheet "${name}", row ${number}`, options);
    }
  }
  if (!hasTable && passedOver.length > 0) throw passedOver[0].error;
  for (const { name } of passedOver) {
    yield { kind: "warning", message: `The sheet "${name}" has no columns for a title and a text, and is left out.` };
  }
  return "archive";
}

async function openWorkbook(files: ZipFiles): Promise<Workbook> {
  const part = async (path: string) => {
    const bytes = files.get(path);
    return bytes && parseXml(await decodeWhole(bytes, path, LIMITS.record)).document;
  };
  const book = await part("xl/workbook.xml");
  const links = findAll(await part("xl/_rels/workbook.xml.rels"), "relationship").map(({ attributes }) => ({
    id: attributes.id,
    type: posix.basename(attributes.type ?? ""),
    path: posix.resolve("/xl", attributes.target ?? "").slice(1),
  }));
  const pathOf = (wanted: string) => links.find(({ type }) => type === wanted)?.path;
  const sheets = findAll(book, "sheet").flatMap(({ attributes }) => {
    const id = Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];
    const path = links.find((link) => link.id === id && link.type === "worksheet")?.path;
    return path && (attributes.state ?? "visible") === "visible" ? [{ name: attributes.name ?? "", path }] : [];
  });
  const isFrom1904 = /^(1|true)$/.test(find(book, "workbookpr")?.attributes.date1904 ?? "");
  return {
    files,
    sheets,
    strings: await sharedStrings(files, pathOf("sharedStrings")),
    dateStyles: dateStylesOf(await part(pathOf("styles") ?? "")),
    epoch: isFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
  };
}

async function sharedStrings(files: ZipFiles, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  let size = 0;
  for await (const element of path ? elementsOf(files, path, "si") : []) {
    const text = richText(element);
    size += text.length;
    if (size > LIMITS.export) throw tooLarge("The workbook's text", LIMITS.export);
    strings.push(text);
  }
  return strings;
}

function dateStylesOf(styles: XmlElement | undefined): boolean[] {
  const codes = new Map(
    findAll(styles, "numfmt").map(({ attributes }) => [attributes.numfmtid, attributes.formatcode]),
  );
  return childrenOf(find(styles, "cellxfs"), "xf").map(({ attributes: { numfmtid = "" } }) => {
    const code = codes.get(numfmtid)?.replace(/"[^"]*"|\[[^\]]*\]|\\./g, "");
    return code === undefined ? DATE_FORMAT_ID.test(numfmtid) : /[dy]/i.test(code);
  });
}

/** The rows that hold anything, each in a list of its own, as `peek` takes chunks. */
async function* rowsOf(workbook: Workbook, path: string): AsyncGenerator<[SheetRow]> {
  let number = 0;
  for await (const row of elementsOf(workbook.files, path, "row")) {
    number = Number(row.attributes.r) || number + 1;
    const cells: string[] = [];
    let column = -1;
    for (const cell of childrenOf(row, "c")) {
      column = columnOf(cell.attributes.r) ?? column + 1;
      const value = valueOfCell(cell, workbook);
      if (value.trim() && column < EXCEL_COLUMNS) cells[column] = value;
    }
    if (cells.length > 0) yield [{ number, cells: Array.from(cells, (cell) => cell ?? "") }];
  }
}

async function* elementsOf(files: ZipFiles, path: string, name: string): AsyncGenerator<XmlElement> {
  const damaged = () => new BywayError("bad-input", `The workbook is damaged: ${path} is missing or cut short.`);
  const bytes = files.get(path);
  if (!bytes) throw damaged();
  const elements = streamXml((await decode(bytes, {})).text, [name]);
  let next = await elements.next();
  for (; !next.done; next = await elements.next()) yield next.value[0];
  if (next.value.isCutShort) throw damaged();
}

/** 0 for "A7", and 27 for "AB7". */
function columnOf(reference = ""): number | undefined {
  const letters = /^[A-Z]+/.exec(reference)?.[0];
  return letters ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1 : undefined;
}

function valueOfCell(cell: XmlElement, { strings, dateStyles, epoch }: Workbook): string {
  const { t: type = "n", s: style = "0" } = cell.attributes;
  if (type === "inlineStr") return richText(find(cell, "is"));
  const value = childText(cell, "v") ?? "";
  if (value === "") return type !== "str" && find(cell, "f") ? UNCALCULATED : "";
  if (type === "s") return strings[Number(value)] ?? "";
  if (type === "b") return String(value === "1");
  const date = new Date(epoch + Math.round(Number(value) * 86_400) * 1000);
  if (type !== "n" || !dateStyles[Number(style)] || Number.isNaN(date.getTime())) return value;
  // A cell's time has no zone.
  return date.toISOString().slice(0, date.getTime() % DAY_MS === 0 ? 10 : 19);
}

/** A string or its formatted runs, without the phonetic guides. Excel writes a carriage return as "_x000D_". */
function richText(string: XmlElement | undefined): string {
  return [string, ...childrenOf(string, "r")]
    .flatMap((run) => childrenOf(run, "t").map(textOf))
    .join("")
    .replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
