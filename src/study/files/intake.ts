import { BywayError } from "../../core/errors.ts";
import type { Json } from "../../ingest/values.ts";
import { type Rater, type Rating, readAnswers, STATEMENTS } from "../ratings.ts";
import { itemsOf, type StudyDesign, type StudyKind } from "../study.ts";
import { type Signature, type SignedRow, settleRaters } from "./attribution.ts";
import type { RatingRecord } from "./records.ts";

export interface RatingsIntake {
  ratings: Rating[];
  /** Items of the sheet that were left open. */
  blank: number;
  /** Records that were replaced by a later one from the same rater for the same item. */
  repeated: number;
  refused: { at: string; reason: string }[];
}

/** A row has an `item` with `answers`, or a `fault`, or neither if it was left open. */
type RatingRow = SignedRow & { answers?: Rating["answers"]; fault?: string };

/** Sorts records into ratings and refusals. `known` are the study's raters so far. */
export function takeIn(design: StudyDesign, records: RatingRecord[], known: Rater[], given: Signature): RatingsIntake {
  const items = new Set(itemsOf(design).map(({ id }) => id));
  const rows = records.map((record) => readRow(record, design.kind, items));
  const signature = { ...given, rater: textOf(given.rater) };
  const raters = rows.some(({ item }) => item) ? settleRaters(rows, known, signature) : undefined;
  const ratings = new Map<string, Rating>();
  const tally: Omit<RatingsIntake, "ratings"> = { blank: 0, repeated: 0, refused: [] };

  for (const { at, item, answers, fault, rater: name } of rows) {
    const rater = raters?.get(name);
    if (fault) tally.refused.push({ at, reason: fault });
    else if (!item || !rater) tally.blank++;
    else {
      const key = `${item} ${rater.rater}`;
      const earlier = ratings.get(key);
      if (earlier) tally.repeated++;
      ratings.set(key, { ...rater, item, answers: { ...earlier?.answers, ...answers } });
    }
  }
  return { ratings: [...ratings.values()], ...tally };
}

/** Whether a rater's name did not decode. Only ids, names and numbers are read, so other garbled text does no harm. */
export function hasGarbledName(records: RatingRecord[]): boolean {
  return records.some((record) => "fields" in record && textOf(record.fields.rater).includes("\uFFFD"));
}

/** The rater's name counts even in a row that is unanswered or invalid. */
function readRow(record: RatingRecord, kind: StudyKind, items: Set<string>): RatingRow {
  if ("fault" in record) return { ...record, rater: "", raterKind: "" };
  const { at, fields } = record;
  const signed = { at, rater: textOf(fields.rater), raterKind: textOf(fields.raterkind) };
  try {
    return { ...signed, ...readRating(fields, kind, items) };
  } catch (error) {
    if (!(error instanceof BywayError)) throw error;
    return { ...signed, fault: error.message };
  }
}

function readRating(fields: Json, kind: StudyKind, items: Set<string>): Pick<RatingRow, "item" | "answers"> {
  const statements = STATEMENTS[kind];
  if (!statements.some((name) => name in fields)) {
    throw new BywayError("bad-input", `It has none of the fields ${statements.join(", ")}.`);
  }
  const answers = readAnswers(kind, fields);
  if (Object.keys(answers).length === 0) return {};
  const item = textOf(fields.item).toLowerCase();
  if (!items.has(item)) throw new BywayError("bad-input", `This study has no item "${item.slice(0, 40)}".`);
  return { item, answers };
}

function textOf(value: unknown): string {
  const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}
