import { mean } from "simple-statistics";
import { groupBy } from "../../src/math/tally.ts";
import { estimate, zScores } from "../../src/study/analysis/statistics.ts";
import { range, signed } from "../../src/study/figures.ts";
import { isUnrelated, percent } from "../ratings.ts";
import type { StudyRating } from "./study-ratings.ts";

/** A pick with the means of its ratings. Its surprise is a z-score within each rater's sheet. */
type Rated = Omit<StudyRating, "rater">;

export function printStudy(ratings: StudyRating[]): void {
  const sheets = [...groupBy(ratings, ({ archive, rater }) => `${archive} ${rater}`).values()];
  const standardised = sheets.flatMap((sheet) => {
    const scores = zScores(sheet.map(({ surprise }) => surprise));
    return sheet.map((rating, at) => ({ ...rating, surprise: scores[at] }));
  });
  const picks = Array.from(groupBy(standardised, ({ item }) => item).values(), (own): Rated => {
    const meanOf = (field: "relevance" | "surprise" | "grim") => mean(own.map((rating) => rating[field]));
    return { ...own[0], relevance: meanOf("relevance"), surprise: meanOf("surprise"), grim: meanOf("grim") };
  });
  const groups = [...groupBy(picks, ({ archive }) => archive), ["all", picks] as const];
  console.table(Object.fromEntries(groups.map(([archive, own]) => [archive, summaryOf(own)])));
}

function summaryOf(picks: Rated[]): Record<string, string> {
  const pages = [...groupBy(picks, ({ archive, source }) => `${archive} ${source}`).values()];
  const of = (ranker: string, some: Rated[]) => some.filter(({ rankers }) => rankers.split(" ").includes(ranker));
  /** Paired by source, where both have a pick. */
  function leadOver(ranker: string): string {
    const lead = estimate(
      pages.flatMap((page) => {
        const [own, other] = ["bridge", ranker].map((name) => of(name, page).map(({ surprise }) => surprise));
        return own.length > 0 && other.length > 0 ? [mean(own) - mean(other)] : [];
      }),
    );
    return `${signed(lead.mean)} (${range(lead.interval)})`;
  }
  const both = (marksOf: (ranker: string) => boolean[]) =>
    `${percent(marksOf("bridge"))} / ${percent(marksOf("other"))}`;
  return {
    "lead over other": leadOver("other"),
    "lead over cosine": leadOver("cosine"),
    "unrelated: bridge / other": both((ranker) => of(ranker, picks).map(({ relevance }) => isUnrelated(relevance))),
    "grim to both raters": both((ranker) => of(ranker, picks).map(({ grim }) => grim === 1)),
    "five picks": both((ranker) => pages.map((page) => of(ranker, page).length === 5)),
    "no pick": both((ranker) => pages.map((page) => of(ranker, page).length === 0)),
  };
}
