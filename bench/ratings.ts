// The model-labelled ratings in bench/ratings. docs/rankers.md says how they were collected.
import { mean } from "simple-statistics";
import { readCsv } from "./files.ts";

export const ARCHIVES = ["guardian", "allsides", "bbc", "id"] as const;

export interface PickRating {
  /** The stories' own ids in their archive. */
  source: string;
  pick: string;
  /** What proposed the pick. "bridge" is the top five of release 0.1.0. */
  pool: "bridge" | "cosine" | "parallel" | "wide";
  /** One rater rated each sheet. */
  sheet: number;
  relevance: number;
  surprise: number;
  grim: number;
}

export function readPickRatings(archive: string): PickRating[] {
  const file = new URL(`ratings/${archive}.csv`, import.meta.url);
  return readCsv(file, { sheet: true, relevance: true, surprise: true, grim: true });
}

/** For one rating of relevance, or the mean of several. */
export function isUnrelated(relevance: number): boolean {
  return relevance <= 2;
}

export function percent(marks: boolean[]): string {
  return `${(100 * mean(marks.map(Number))).toFixed(1)}%`;
}
