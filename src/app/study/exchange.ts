import { checkChoice } from "../../core/check.ts";
import { counted } from "../../core/count.ts";
import { BywayError, messageOf } from "../../core/errors.ts";
import { type Decoded, decode, wrongEncoding } from "../../ingest/decode.ts";
import { LIMITS } from "../../ingest/limits.ts";
import { type Bytes, fileBytes, unixLines, wholeText } from "../../ingest/streams.ts";
import { groupBy } from "../../math/tally.ts";
import { readRaters, readRatings, saveRatings } from "../../store/studies.ts";
import type { Signature } from "../../study/files/attribution.ts";
import { type Cells, sheetCells, toCsv } from "../../study/files/csv.ts";
import { hasGarbledName, type RatingsIntake, takeIn } from "../../study/files/intake.ts";
import { readRecords } from "../../study/files/records.ts";
import { RATER_KINDS, type Rater, type Rating, STATEMENTS, type Statement } from "../../study/ratings.ts";
import type { Study } from "../../study/study.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { readSheet } from "./sheet.ts";
import { findStudy, holdStudy } from "./studies.ts";

export const SHEET_FORMATS = ["jsonl", "csv"] as const;

export interface ExportOptions {
  format?: (typeof SHEET_FORMATS)[number];
  /** The ratings so far, in place of the sheet. */
  ratings?: boolean;
}

export interface RatingsOptions extends Signature {
  encoding?: string;
  /** Report, and save nothing. */
  dryRun?: boolean;
  /** Save nothing if the file would change more saved ratings than this, such as the number that a dry run showed. */
  maxChanged?: number;
}

/** What a file does to one rater's ratings. */
interface RaterChange extends Rater {
  isNew: boolean;
  /** Their ratings in the file. */
  ratings: number;
  /** Their saved ratings to which the file gives another answer. */
  changed: number;
}

export interface RatingsReport extends Pick<RatingsIntake, "blank" | "refused"> {
  added: number;
  /** Ratings that took the place of the same rater's earlier one. */
  replaced: number;
  raters: RaterChange[];
}

/** The text of a study's sheet or ratings, piece by piece. */
export async function exportStudy(workspace: Workspace, name: string, options: ExportOptions = {}) {
  const isCsv = checkChoice("format", options.format ?? "jsonl", SHEET_FORMATS) === "csv";
  const study = await findStudy(workspace, name);
  if (options.ratings) return (isCsv ? toCsv : toJsonLines)(await ratingRows(workspace, study));
  return isCsv ? toCsv(sheetRows(workspace, study)) : toJsonLines(readSheet(workspace, study));
}

async function* toJsonLines(rows: AsyncIterable<object> | Iterable<object>): AsyncGenerator<string> {
  for await (const row of rows) yield `${JSON.stringify(row)}\n`;
}

async function* sheetRows(workspace: Workspace, study: Study): AsyncGenerator<Cells> {
  for await (const line of readSheet(workspace, study)) yield sheetCells(study.kind, line);
}

async function ratingRows({ store }: Workspace, { name, kind }: Study): Promise<Cells[]> {
  return (await readRatings(store.db, name)).map(({ answers, ...rating }) => ({
    ...rating,
    ...Object.fromEntries(STATEMENTS[kind].map((statement) => [statement, answers[statement] ?? null])),
  }));
}

/** Saves the good ratings of a file or stream, and reports the others. */
export async function importRatings(
  workspace: Workspace,
  name: string,
  input: string | Bytes,
  options: RatingsOptions = {},
): Promise<RatingsReport> {
  if (options.raterKind !== undefined) checkChoice("rater kind", options.raterKind, RATER_KINDS);
  const { kind } = await findStudy(workspace, name);
  const { text, decoded } = await readText(input, options);
  const records = readRecords(text, kind);
  if (decoded.invalid > 0 && hasGarbledName(records)) throw wrongEncoding(decoded);

  return workspace.store.db.transaction().execute(async (db) => {
    const study = await holdStudy(db, name);
    const intake = takeIn(study, records, await readRaters(db, name), options);
    const report = compare(intake, await readRatings(db, name));
    const changed = report.raters.reduce((sum, rater) => sum + rater.changed, 0);
    if (changed > (options.maxChanged ?? changed)) {
      const excess = `${counted(changed, "saved rating")}, not ${options.maxChanged}`;
      throw new BywayError("not-ready", `Nothing was saved: the file would now change ${excess}. Check it again.`);
    }
    if (!options.dryRun) await saveRatings(db, name, intake.ratings);
    return report;
  });
}

function compare({ ratings, repeated, blank, refused }: RatingsIntake, saved: Rating[]): RatingsReport {
  const keyOf = ({ item, rater }: Rating) => `${item} ${rater}`;
  const before = new Map(saved.map((rating) => [keyOf(rating), rating.answers]));
  const known = new Set(saved.map(({ rater }) => rater));
  const changesAnswer = (rating: Rating) =>
    Object.entries(before.get(keyOf(rating)) ?? {}).some(
      ([statement, value]) => (rating.answers[statement as Statement] ?? value) !== value,
    );
  const raters = Array.from(
    groupBy(ratings, ({ rater }) => rater),
    ([rater, own]) => ({
      rater,
      raterKind: own[0].raterKind,
      isNew: !known.has(rater),
      ratings: own.length,
      changed: own.filter(changesAnswer).length,
    }),
  );
  const added = ratings.filter((rating) => !before.has(keyOf(rating))).length;
  return { added, replaced: ratings.length - added + repeated, blank, refused, raters };
}

async function readText(
  input: string | Bytes,
  { encoding }: RatingsOptions,
): Promise<{ text: string; decoded: Decoded }> {
  try {
    const decoded = await decode(typeof input === "string" ? fileBytes(input) : input, { encoding });
    return { text: await wholeText(unixLines(decoded.text), "A file of ratings", LIMITS.export), decoded };
  } catch (cause) {
    if (cause instanceof BywayError || typeof input !== "string") throw cause;
    throw new BywayError("bad-input", `Cannot read ${input}: ${messageOf(cause)}. Check the path.`, { cause });
  }
}
