import { fileURLToPath } from "node:url";
import { readCsv } from "../files.ts";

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

export function readStudy<Row>(file: string): Row[] {
  return readCsv(file, { item: true, rater: true, relevance: true, surprise: true, grim: true });
}
