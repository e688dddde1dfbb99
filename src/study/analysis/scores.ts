import { mean } from "simple-statistics";
import { groupBy } from "../../math/tally.ts";
import type { Answers, Rating, Statement } from "../ratings.ts";
import type { StudyItem } from "../study.ts";
import { zScores } from "./statistics.ts";

/** A rating with the item that it is about. */
export interface Rated<Kind extends StudyItem = StudyItem> {
  rater: string;
  /** The position of the item's page, which stands for its source story or place. */
  page: number;
  item: Kind;
  answers: Answers;
}

export interface Score<Kind extends StudyItem = StudyItem> extends Rated<Kind> {
  value: number;
}

export function withItems<Kind extends StudyItem>(pages: { items: Kind[] }[], ratings: Rating[]): Rated<Kind>[] {
  const byItem = groupBy(ratings, ({ item }) => item);
  return pages.flatMap(({ items }, page) =>
    items.flatMap((item) => (byItem.get(item.id) ?? []).map(({ rater, answers }) => ({ rater, page, item, answers }))),
  );
}

/** The answers to one statement, as they were given. */
export function scoresOn<Kind extends StudyItem>(statement: Statement, rated: Rated<Kind>[]): Score<Kind>[] {
  return rated.flatMap((rating) => {
    const value = rating.answers[statement];
    return value === undefined ? [] : [{ ...rating, value }];
  });
}

/** As z-scores within each rater, since raters use different parts of the scale (Jenders et al., section 3.3). */
export function standardised<Kind extends StudyItem>(scores: Score<Kind>[]): Score<Kind>[] {
  return [...groupBy(scores, ({ rater }) => rater).values()].flatMap((own) =>
    zScores(valuesOf(own)).map((value, at) => ({ ...own[at], value })),
  );
}

export function pickedBy<Entry extends Rated>(arm: string, entries: Entry[]): Entry[] {
  return entries.filter(({ item }) => arm in item.ranks);
}

export function meansBy<Key>(scores: Score[], keyOf: (score: Score) => Key): Map<Key, number> {
  return new Map(Array.from(groupBy(scores, keyOf), ([key, own]) => [key, mean(valuesOf(own))]));
}

export function valuesOf(scores: { value: number }[]): number[] {
  return scores.map(({ value }) => value);
}

/** What each rater rated on each page. */
export function sessionsOf<Entry extends Rated>(entries: Entry[]): Entry[][] {
  return [...groupBy(entries, ({ page, rater }) => `${page} ${rater}`).values()];
}
