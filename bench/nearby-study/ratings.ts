// The model-labelled ratings in bench/ratings/places. docs/place-methods.md says how they were collected.
import { existsSync } from "node:fs";
import { readCsv } from "../files.ts";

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
  return readCsv(file, (column) => column !== "story");
}
