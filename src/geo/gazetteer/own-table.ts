import { BywayError } from "../../core/errors.ts";
import { cleanLine } from "../../ingest/clean.ts";
import { type CsvLayout, possibleHeaders } from "../../ingest/formats/csv-header.ts";
import { csvRows } from "../../ingest/formats/csv-rows.ts";
import { isRemark } from "../../ingest/formats/remarks.ts";
import { nameKey } from "./name-key.ts";

const COLUMNS = {
  name: /^(?:name|place|place ?name|title|neighbou?rhood|nama|nom|nombre|ort)$/,
  lat: /^(?:lat|latitude|latitud|breite|breitengrad|lintang|y)(?: deg\w*)?$/,
  lon: /^(?:lon|lng|long|longitude|longitud|lange|langengrad|bujur|x)(?: deg\w*)?$/,
  kind: /^(?:kind|type)$/,
  aliases: /^(?:alias|aliases|(?:other|alternate|alternative) ?names|aka)$/,
  radius: /^radius(?: ?km)?$/,
};

type OwnColumns = Record<keyof typeof COLUMNS, string>;
export type OwnRow = OwnColumns & { line: number };

/** The rows of a table of places. Titles and notes may stand above its header, and other columns are ignored. */
export async function* ownRows(text: string): AsyncGenerator<OwnRow> {
  const layout = findLayout(text);
  let header: string[] | undefined;
  for await (const { cells, line, misquoted } of csvRows([text], layout)) {
    const keys = cells.map(nameKey);
    header ??= keys;
    const filled = cells.filter((cell) => cell.trim() !== "");
    if (filled.length === 0 || (filled.length === 1 && isRemark(filled[0])) || keys.join() === header.join()) continue;
    if (misquoted) throw rowError(line, "has an unmatched quote. Double a quote inside a quoted cell");
    if (cells.slice(header.length).some((cell) => cell.trim() !== "")) {
      throw rowError(line, `has more cells than the header. Put quotes around a cell that holds "${layout.delimiter}"`);
    }
    yield { ...fieldsOf(cells, header), line };
  }
}

export function rowError(line: number, fault: string): BywayError {
  return new BywayError("bad-input", `Line ${line} ${fault}.`);
}

function fieldsOf(cells: string[], header: string[]): OwnColumns {
  const cellUnder = (names: RegExp) => cleanLine(cells[header.findIndex((name) => names.test(name))] ?? "");
  return Object.fromEntries(Object.entries(COLUMNS).map(([column, names]) => [column, cellUnder(names)])) as OwnColumns;
}

function findLayout(text: string): CsvLayout {
  const needed = [COLUMNS.name, COLUMNS.lat, COLUMNS.lon];
  const layout = possibleHeaders(text).find(({ cells }) =>
    needed.every((names) => cells.some((cell) => names.test(nameKey(cell)))),
  );
  if (layout) return layout;
  throw new BywayError(
    "bad-input",
    'It is neither a GeoNames dump nor a table with a header. Start it with the line "name,lat,lon".',
  );
}
