import { groupBy, tallyOf } from "../../math/tally.ts";
import type { Rating } from "../ratings.ts";
import { pairsOf, type ReadingDesign, type ReadingItem } from "../study.ts";
import { type ArmMean, armMeans, onScale } from "./arm-means.ts";
import { type Comparison, compareArms } from "./compare.ts";
import { type Conclusion, conclude, type StudyWording } from "./conclusion.ts";
import { meansBy, pickedBy, type Score, scoresOn, standardised, withItems } from "./scores.ts";
import { bestFirst } from "./standings.ts";
import { type Box, boxOf, meanOf } from "./statistics.ts";

const TERMS: StudyWording = {
  arms: "rankers",
  page: "source story",
  measure: "surprise",
  unit: "z",
  usualDeviation: 0.45,
};

interface PerStatement<Value> {
  relevance: Value;
  surprise: Value;
}

/** How many ratings lie above the rater's own average on both statements, on one, or on neither. */
export type Quadrants = Record<"both" | "surprisingOnly" | "relevantOnly" | "neither", number>;

/** `relevance` and `surprise` are mean z-scores over the source stories, which the conclusion rests on too. */
interface RankerResult extends PerStatement<number | null> {
  ratings: number;
  /** Means on the scale from 1 to 5. */
  raw: PerStatement<number | null>;
  /** The spread of the raters' means. */
  box: PerStatement<Box | null>;
  /** `relevance` and `surprise` again, with their intervals. */
  bySource: PerStatement<ArmMean>;
  /** The paper's figure, in which a rater who did one page counts as much as one who did them all. */
  meanOfRaters: PerStatement<number | null>;
  byRater: PerStatement<Record<string, number>>;
  quadrants: Quadrants;
}

/** `relevance` and `surprise` are mean z-scores. */
export interface ItemResult extends Omit<ReadingItem, "id">, PerStatement<number | null> {
  item: string;
  sourceId: string;
  raw: PerStatement<number | null>;
}

export interface ReadingAnalysis {
  kind: "reading";
  conclusion: Conclusion;
  rankers: Record<string, RankerResult>;
  comparisons: PerStatement<Comparison[]>;
  /** Spearman's correlation between two rankers' orders, averaged over the sources. */
  spearman: { first: string; second: string; rho: number | null; sources: number }[];
  items: ItemResult[];
}

/** The analysis of Jenders et al., section 3.3, with tests by source story added. */
export function analyseReading(design: ReadingDesign, ratings: Rating[]): ReadingAnalysis {
  const { arms, pages } = design;
  const rated = withItems(pages, ratings);
  const raw = { relevance: scoresOn("relevance", rated), surprise: scoresOn("surprise", rated) };
  const z = each(raw, standardised);
  const zMeans = each(z, (scores) => armMeans(arms, scores));
  const rawMeans = each(raw, (scores) => armMeans(arms, scores));
  const results = arms.map((arm) => {
    const own = (means: Record<string, ArmMean>) => means[arm];
    const scores = each(z, (all) => pickedBy(arm, all));
    return [arm, resultOf(scores, each(zMeans, own), each(rawMeans, own))] as const;
  });
  const comparisons = each(z, (scores) => compareArms(arms, scores));
  const rankers = Object.fromEntries(results);
  const order = bestFirst(rankers, ({ surprise }) => surprise);
  return {
    kind: "reading",
    conclusion: conclude({ order, comparisons: comparisons.surprise, scores: z.surprise, pages }, TERMS),
    rankers,
    comparisons,
    spearman: agreementOf(design),
    items: itemResults(design, z, raw),
  };
}

function each<From, To>({ relevance, surprise }: PerStatement<From>, change: (value: From) => To): PerStatement<To> {
  return { relevance: change(relevance), surprise: change(surprise) };
}

function resultOf(z: PerStatement<Score[]>, bySource: PerStatement<ArmMean>, raw: PerStatement<ArmMean>): RankerResult {
  const byRater = each(z, (scores) => meansBy(scores, ({ rater }) => rater));
  return {
    ...each(bySource, ({ mean }) => mean),
    ratings: z.surprise.length,
    raw: each(raw, onScale),
    box: each(byRater, (means) => boxOf([...means.values()])),
    bySource,
    meanOfRaters: each(byRater, (means) => meanOf([...means.values()])),
    byRater: each(byRater, (means) => Object.fromEntries(means)),
    quadrants: quadrantsOf(z),
  };
}

function quadrantsOf({ relevance, surprise }: PerStatement<Score[]>): Quadrants {
  const keyOf = ({ item, rater }: Score) => `${item.id} ${rater}`;
  const relevances = meansBy(relevance, keyOf);
  const tally = tallyOf(
    surprise.map((score) => {
      const relevant = relevances.get(keyOf(score));
      if (relevant === undefined) return null;
      if (score.value > 0) return relevant > 0 ? "both" : "surprisingOnly";
      return relevant > 0 ? "relevantOnly" : "neither";
    }),
  );
  const count = (quadrant: keyof Quadrants) => tally.get(quadrant) ?? 0;
  return {
    both: count("both"),
    surprisingOnly: count("surprisingOnly"),
    relevantOnly: count("relevantOnly"),
    neither: count("neither"),
  };
}

function agreementOf({ arms, pages }: ReadingDesign): ReadingAnalysis["spearman"] {
  const byPair = groupBy(
    pages.flatMap(({ agreement }) => agreement),
    ({ first, second }) => `${first} ${second}`,
  );
  return pairsOf(arms).map(([first, second]) => {
    const rhos = (byPair.get(`${first} ${second}`) ?? []).map(({ rho }) => rho);
    return { first, second, rho: meanOf(rhos), sources: rhos.length };
  });
}

function itemResults({ pages }: ReadingDesign, z: PerStatement<Score[]>, raw: PerStatement<Score[]>): ItemResult[] {
  const byItem = (scores: Score[]) => meansBy(scores, ({ item }) => item.id);
  const [zMeans, rawMeans] = [each(z, byItem), each(raw, byItem)];
  return pages.flatMap(({ sourceId, items }) =>
    items.map(({ id, ...evidence }) => {
      const own = (means: Map<string, number>) => means.get(id) ?? null;
      return { item: id, sourceId, ...evidence, ...each(zMeans, own), raw: each(rawMeans, own) };
    }),
  );
}
