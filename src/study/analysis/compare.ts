import { pairsOf } from "../study.ts";
import { meansBy, pickedBy, type Score } from "./scores.ts";
import { type Estimate, estimate } from "./statistics.ts";

/** The chance of any false alarm among all the pairs of arms. */
export const LEVEL = 0.05;

export interface PairedTest extends Omit<Estimate, "mean"> {
  /** The first arm's mean less the second's. */
  difference: number | null;
  /** `p` times the number of pairs of arms (Bonferroni). */
  adjustedP: number | null;
  significant: boolean;
}

export interface Comparison {
  first: string;
  second: string;
  /** Paired by source story or place: whether the difference would hold for other ones. */
  bySource: PairedTest;
  /** Paired by rater, as in Jenders et al.: whether it would hold for other raters of the same stories. */
  byRater: PairedTest;
}

/** Paired t-tests between each two arms. */
export function compareArms(arms: string[], scores: Score[]): Comparison[] {
  const pairs = pairsOf(
    arms.map((arm) => {
      const own = pickedBy(arm, scores);
      return { arm, bySource: meansBy(own, ({ page }) => page), byRater: meansBy(own, ({ rater }) => rater) };
    }),
  );
  return pairs.map(([first, second]) => ({
    first: first.arm,
    second: second.arm,
    bySource: pairedTest(first.bySource, second.bySource, pairs.length),
    byRater: pairedTest(first.byRater, second.byRater, pairs.length),
  }));
}

export function pairedTest<Key>(first: Map<Key, number>, second: Map<Key, number>, comparisons = 1): PairedTest {
  const differences = [...first].flatMap(([key, value]) => {
    const other = second.get(key);
    return other === undefined ? [] : [value - other];
  });
  const { mean, ...test } = estimate(differences);
  const adjustedP = test.p === null ? null : Math.min(1, test.p * comparisons);
  return { difference: mean, ...test, adjustedP, significant: adjustedP !== null && adjustedP < LEVEL };
}
