import { BywayError, unanswered } from "../../core/errors.ts";
import type { FieldMap } from "../../core/field-map.ts";
import { hasBody, listNames, mappedFields, matchFields } from "../fields.ts";
import { LIMITS } from "../limits.ts";
import { answerFor, stateEntries } from "../states/answers.ts";
import { isStateName } from "../states/names.ts";
import type { Json } from "../values.ts";

/** A column with no name may still hold a state, so it is called by its number. */
export function recordOfRow(columns: string[], cells: string[]): Json {
  const record = new Map(columns.filter(Boolean).map((name) => [name, ""]));
  for (const [index, cell] of cells.entries()) if (cell) record.set(columns[index] || unnamed(index), cell);
  return Object.fromEntries(record);
}

function unnamed(index: number): string {
  return `Column ${index + 1}`;
}

/** A repeated name gets trailing spaces, so that both columns are kept and both still match their field. */
export function columnNames(cells: string[]): string[] {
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

/** The posts.csv of a Substack export, whose texts are in other files. */
export function isSubstackIndex(columns: string[]): boolean {
  const has = (name: string) => columns.includes(name);
  return ["post_id", "is_published", "audience"].every(has) && !hasBody(matchFields(columns));
}

/** Throws if `--map` names a column that the table lacks. Only for a table that is the whole input. */
export function checkAnswers(columns: string[], map?: FieldMap): void {
  const names = columns.map((name, index) => name || unnamed(index));
  for (const [field, entry] of stateEntries(map)) {
    if (entry && field !== "ignore" && !names.some((name) => answerFor(name, { [field]: entry })))
      throw noSuchColumn(entry, columns);
  }
}

function noSuchColumn(name: string, columns: string[]): BywayError {
  return new BywayError("usage", `--map names "${name}", but there is no such column. ${listColumns(columns)}`);
}

function listColumns(columns: string[]): string {
  return `The columns are ${listNames(columns.map((name) => name.trim()))}.`;
}

export function checkColumns(columns: string[], map?: FieldMap): void {
  if (isSubstackIndex(columns)) {
    throw new BywayError(
      "bad-input",
      "This is the index of a Substack export. Import the whole export, zipped or not.",
    );
  }
  const fields = matchFields(columns, map);
  const found = listColumns(columns);
  for (const [field, name] of mappedFields(map)) if (name && !fields.has(field)) throw noSuchColumn(name, columns);
  const known = new Set([...fields.values()].flat());
  const unknown = columns.filter(
    (name) => name.trim() && !known.has(name) && !isStateName(name) && !answerFor(name, map),
  );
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
