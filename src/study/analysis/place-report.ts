import { type Answers, type Rating, SCALE } from "../ratings.ts";
import type { PlaceDesign, PlaceItem } from "../study.ts";
import { armMeans, onScale } from "./arm-means.ts";
import { type Comparison, compareArms } from "./compare.ts";
import { type Conclusion, conclude, type StudyWording } from "./conclusion.ts";
import { meansBy, pickedBy, type Rated, type Score, scoresOn, sessionsOf, valuesOf, withItems } from "./scores.ts";
import { bestFirst } from "./standings.ts";
import { meanOf } from "./statistics.ts";

const TERMS: StudyWording = {
  arms: "strategies",
  page: "place",
  measure: "serendipity",
  unit: "points",
  usualDeviation: 0.9,
};

/** Means on the scale from 1 to 5. */
interface StrategyResult extends Record<"appropriate" | "like" | "surprising" | "serendipity", number | null> {
  ratings: number;
}

export interface PlaceResults {
  strategies: Record<string, StrategyResult>;
  /** The paper's two offline strategies, which choose among the stories that each rater rated at a place. */
  replayed: Record<"AND" | "ND+PI", StrategyResult>;
}

export interface PlaceAnalysis extends PlaceResults {
  kind: "place";
  conclusion: Conclusion;
  /** Plain means of the ratings that call the story at least this appropriate. The last is the paper's Table 2. */
  byAppropriateness: ({ atLeast: number } & PlaceResults)[];
  comparisons: { serendipity: Comparison[] };
}

/** The analysis of Asikin and Wörndl, section 5.2, with paired tests added. */
export function analysePlaces({ arms, pages }: PlaceDesign, ratings: Rating[]): PlaceAnalysis {
  const rated = withItems(pages, ratings);
  const nearest = replayNearest(rated);
  const nearestUnusual = replayNearest(rated.filter(({ item }) => item.unusual));
  const resultsWhere = (counts: (rating: Rated) => boolean): PlaceResults => ({
    strategies: Object.fromEntries(arms.map((arm) => [arm, resultOf(pickedBy(arm, rated).filter(counts))])),
    replayed: { AND: resultOf(nearest.filter(counts)), "ND+PI": resultOf(nearestUnusual.filter(counts)) },
  });

  const overall: PlaceResults = {
    strategies: Object.fromEntries(arms.map((arm) => [arm, strategyResult(arm, arms, rated)])),
    replayed: { AND: resultOf(nearest, meanOverPlaces), "ND+PI": resultOf(nearestUnusual, meanOverPlaces) },
  };
  const scores = serendipities(rated);
  const comparisons = compareArms(arms, scores);
  const order = bestFirst(overall.strategies, ({ serendipity }) => serendipity);
  return {
    kind: "place",
    conclusion: conclude({ order, comparisons, scores, pages }, TERMS),
    ...overall,
    byAppropriateness: Array.from({ length: SCALE.most }, (_, below) => ({
      atLeast: below + 1,
      ...resultsWhere(({ answers }) => (answers.appropriate ?? 0) > below),
    })),
    comparisons: { serendipity: comparisons },
  };
}

/** A pleasant surprise: the mean of liking and surprise. */
function serendipityOf({ like, surprising }: Answers): number | null {
  return like === undefined || surprising === undefined ? null : (like + surprising) / 2;
}

function serendipities(rated: Rated[]) {
  return rated.flatMap((rating) => {
    const value = serendipityOf(rating.answers);
    return value === null ? [] : [{ ...rating, value }];
  });
}

/** The closest of the stories that each rater rated on each page. */
function replayNearest(rated: Rated<PlaceItem>[]): Rated[] {
  return sessionsOf(rated).map((session) =>
    session.reduce((closest, other) => (other.item.distanceKm < closest.item.distanceKm ? other : closest)),
  );
}

function strategyResult(arm: string, arms: string[], rated: Rated[]): StrategyResult {
  const means = resultOf(rated, (scores) => onScale(armMeans(arms, scores)[arm]));
  return { ...means, ratings: pickedBy(arm, rated).length };
}

function meanOverPlaces(scores: Score[]): number | null {
  return meanOf([...meansBy(scores, ({ page }) => page).values()]);
}

function resultOf(rated: Rated[], average = (scores: Score[]) => meanOf(valuesOf(scores))): StrategyResult {
  return {
    appropriate: average(scoresOn("appropriate", rated)),
    like: average(scoresOn("like", rated)),
    surprising: average(scoresOn("surprising", rated)),
    serendipity: average(serendipities(rated)),
    ratings: rated.length,
  };
}
