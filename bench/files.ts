// The files that the rating and fitting scripts read and write.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import Papa, { type ParseConfig } from "papaparse";

/** Cells stay text, except in the columns that `dynamicTyping` names: an id can look like a number. */
export function readCsv<Row>(file: string | URL, dynamicTyping: ParseConfig["dynamicTyping"] = false): Row[] {
  return Papa.parse<Row>(readFileSync(file, "utf8"), { header: true, skipEmptyLines: true, dynamicTyping }).data;
}

export function toCsv(rows: object[]): string {
  return `${Papa.unparse(rows, { newline: "\n" })}\n`;
}

/** Replaces a file of fitted numbers below `src`, and names the script that fitted them. */
export function writeSource(path: string, script: string, source: string): void {
  const file = fileURLToPath(new URL(`../src/${path}`, import.meta.url));
  writeFileSync(file, `// Written by ${script}.\n${source}\n`);
  execFileSync("npx", ["biome", "format", "--write", file]);
}
