// The model-labelled ratings in bench/ratings/places. docs/place-methods.md says how they were collected.
import { existsSync, readFileSync } from "node:fs";
import Papa from "papaparse";

export interface StoryRating {
  /** One rater rated each sheet. */
  sheet: number;
  /** The story's own id in its archive. */
  story: string;
  like: number;
  surprising: number;
}

export interface TownRating extends StoryRating {
  town: string;
  appropriate: number;
}

export function serendipityOf({ like, surprising }: Pick<StoryRating, "like" | "surprising">): number {
  return (like + surprising) / 2;
}

/** Nothing if there are no ratings of that name. */
export function readRatings<Row>(name: string): Row[] {
  const file = new URL(`../ratings/places/${name}.csv`, import.meta.url);
  return existsSync(file) ? readTable(file) : [];
}

export function readTable<Row>(file: string | URL): Row[] {
  const dynamicTyping = (column: string | number) => column !== "story";
  return Papa.parse<Row>(readFileSync(file, "utf8"), { header: true, skipEmptyLines: true, dynamicTyping }).data;
}

export function tableOf(rows: object[]): string {
  return `${Papa.unparse(rows, { newline: "\n" })}\n`;
}
