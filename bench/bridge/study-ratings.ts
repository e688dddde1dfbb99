import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import Papa from "papaparse";

/** The folder of the studies that are kept. */
export const STUDIES = fileURLToPath(new URL("../ratings/studies", import.meta.url));

/** A pick on a sheet. The stories are named by their own ids in their archive. */
export interface Drawn {
  item: number;
  archive: string;
  source: string;
  pick: string;
  /** Those that picked it, separated by spaces: "bridge", "cosine", or "other" for the other build's `bridge`. */
  rankers: string;
}

export interface StudyRating extends Drawn {
  rater: number;
  relevance: number;
  surprise: number;
  grim: number;
}

export function readCsv<Row>(file: string): Row[] {
  const dynamicTyping = { item: true, rater: true, relevance: true, surprise: true, grim: true };
  return Papa.parse<Row>(readFileSync(file, "utf8"), { header: true, skipEmptyLines: true, dynamicTyping }).data;
}
