import { eastAsianWidth } from "get-east-asian-width";

/** Text with no control characters but line breaks, so that a story cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}

/** Columns under their headings. The last column is left ragged, so put the longest text there. */
export function table(headings: string[], rows: (string | number | null)[][]): string {
  const cells = [headings, ...rows].map((row) => row.map((cell) => String(cell ?? "-").replace(/\s+/g, " ")));
  const widths = headings.slice(0, -1).map((_, at) => cells.reduce((most, row) => Math.max(most, widthOf(row[at])), 0));
  const padded = (cell: string, at: number) =>
    at < widths.length ? cell + " ".repeat(widths[at] - widthOf(cell)) : cell;
  return cells.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}

/** In a terminal's cells: two for a Chinese character, and none for an accent. */
function widthOf(text: string): number {
  let width = 0;
  for (const character of text.replace(/[\p{Mn}\p{Cf}]/gu, "")) width += eastAsianWidth(character.codePointAt(0) ?? 0);
  return width;
}
