import { counted } from "../../core/count.ts";
import { groupBy } from "../../math/tally.ts";
import { RATER_KINDS, type RaterKind, type Rating } from "../ratings.ts";

export const RATER_CHOICES = [...RATER_KINDS, "all"] as const;
export type RaterChoice = (typeof RATER_CHOICES)[number];

/** Whose ratings a result rests on. */
export interface Basis {
  raterKind: RaterKind | "mixed" | null;
  raters: number;
  ratings: number;
  /** Ratings by the other kind of rater. */
  leftOut: number;
  /** The same in a sentence or two. */
  description: string;
}

/** People's ratings if there are any, and otherwise models'. The two are mixed only on request. */
export function chooseRatings(all: Rating[], choice?: RaterChoice): { ratings: Rating[]; basis: Basis } {
  const wanted = choice ?? (all.some(({ raterKind }) => raterKind === "person") ? "person" : "model");
  const ratings = all.filter(({ raterKind }) => wanted === "all" || raterKind === wanted);
  const kinds = [...new Set(ratings.map(({ raterKind }) => raterKind))];
  const raterKind = kinds.length > 1 ? "mixed" : (kinds.at(0) ?? null);
  const leftOut = all.length - ratings.length;
  const sentences = [describeRaters(ratings)];
  if (raterKind === "model") sentences.push("They are model-labelled, and people may judge otherwise.");
  if (raterKind === "mixed") sentences.push("People's and models' ratings are mixed, as you asked.");
  if (leftOut > 0) {
    const others = wanted === "person" ? "models" : "people";
    sentences.push(`It leaves out ${counted(leftOut, "rating")} by ${others}.`);
  }
  const description = sentences.join(" ");
  return { ratings, basis: { raterKind, raters: countRaters(ratings), ratings: ratings.length, leftOut, description } };
}

function describeRaters(ratings: Rating[]): string {
  if (ratings.length === 0) return "There are no ratings to go by yet.";
  const groups = Array.from(
    groupBy(ratings, ({ raterKind }) => raterKind),
    ([kind, own]) => counted(countRaters(own), kind).replace("persons", "people"),
  );
  return `This rests on ${counted(ratings.length, "rating")} by ${groups.join(" and ")}.`;
}

function countRaters(ratings: Rating[]): number {
  return new Set(ratings.map(({ rater }) => rater)).size;
}

/** What a reader of the result should know about its raters. */
export function cautionsAbout(ratings: Rating[]): string[] {
  const raters = [...groupBy(ratings, ({ rater }) => rater).values()];
  const flat = raters.filter(
    (own) => own.length > 1 && new Set(own.flatMap(({ answers }) => Object.values(answers))).size === 1,
  );
  return [
    ...(raters.length === 1 ? ["With one rater, the result shows one taste, and there is no test by rater."] : []),
    ...(flat.length > 0 ? [`${counted(flat.length, "rater")} gave one value throughout, which favours no one.`] : []),
  ];
}
