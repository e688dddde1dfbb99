import type { FieldMap } from "../../core/field-map.ts";
import { hasBody, matchFields } from "../fields.ts";

const DELIMITERS = [",", ";", "\t", "|"];
export const LINES_ABOVE_HEADER = 50;

export interface CsvLayout {
  /** How many lines come before the header. */
  above: number;
  delimiter: string;
}

/** Each way to read one of the first lines as a header, from the top down. Titles and notes may stand above it. */
export function possibleHeaders(head: string): (CsvLayout & { cells: string[] })[] {
  return head
    .split("\n", LINES_ABOVE_HEADER)
    .flatMap((line, above) =>
      DELIMITERS.map((delimiter) => ({ above, delimiter, cells: line.slice(0, 20_000).split(delimiter) })),
    );
}

/** The layout that gives the most column names of a table of stories, and how many those are. */
export function findHeader(head: string, map?: FieldMap): CsvLayout & { known: number } {
  return bestHeader(possibleHeaders(head), map);
}

export function bestHeader(
  candidates: (CsvLayout & { cells: string[] })[],
  map?: FieldMap,
): CsvLayout & { known: number; hasBody: boolean } {
  let best = { above: 0, delimiter: ",", known: 0, width: 0, hasBody: false };
  for (const { above, delimiter, cells } of candidates) {
    // Below a plain header, a story's own words must not pass for a better one.
    if (above > best.above && best.known > 1 && best.hasBody) break;
    const fields = matchFields(cells, map);
    const isFirstTable = best.known === 0 && best.width < 2 && cells.length > 1;
    if (fields.size > best.known || isFirstTable)
      best = { above, delimiter, known: fields.size, width: cells.length, hasBody: hasBody(fields) };
  }
  return best;
}
