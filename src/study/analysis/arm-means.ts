import { mean } from "simple-statistics";
import { groupBy } from "../../math/tally.ts";
import { SCALE } from "../ratings.ts";
import { meansBy, pickedBy, type Score } from "./scores.ts";
import { type Estimate, estimate } from "./statistics.ts";

const MOST_SWEEPS = 1000;
const SETTLED = 1e-12;

export type ArmMean = Pick<Estimate, "n" | "mean" | "interval">;

/** An arm's mean score on one page. */
interface RatingCell {
  arm: string;
  page: number;
  value: number;
}

/**
 * Each arm's mean over pages. As in the tests by source, a page counts once however many rated it. An arm that lacks
 * some pages is corrected for how the others did on them (least-squares means), so skipping hard pages is no gain.
 */
export function armMeans(arms: string[], scores: Score[]): Record<string, ArmMean> {
  const byArm = arms.map((arm) =>
    Array.from(
      meansBy(pickedBy(arm, scores), ({ page }) => page),
      ([page, value]): RatingCell => ({ arm, page, value }),
    ),
  );
  const effects = pageEffects(byArm.flat());
  const results = byArm.map((cells, at) => {
    const advantage = cells.length > 0 ? mean(cells.map(({ page }) => effects.get(page) ?? 0)) : 0;
    const { n, mean: centre, interval } = estimate(cells.map(({ value }) => value - advantage));
    return [arms[at], { n, mean: centre, interval }];
  });
  return Object.fromEntries(results);
}

/** A mean of raw answers, which the correction may have carried past the end of the scale. */
export function onScale({ mean: centre }: ArmMean): number | null {
  return centre === null ? null : Math.min(SCALE.most, Math.max(SCALE.least, centre));
}

/** Fits score = arm + page by backfitting, and gives how far each page lies above the average page. */
function pageEffects(cells: RatingCell[]): Map<number, number> {
  const [byArm, byPage] = [groupBy(cells, ({ arm }) => arm), groupBy(cells, ({ page }) => page)];
  const levels = new Map<string, number>();
  const effects = new Map<number, number>();
  for (let sweep = 0, change = 1; sweep < MOST_SWEEPS && change > SETTLED; sweep++) {
    change = 0;
    for (const [arm, own] of byArm)
      levels.set(arm, mean(own.map(({ page, value }) => value - (effects.get(page) ?? 0))));
    for (const [page, own] of byPage) {
      const effect = mean(own.map(({ arm, value }) => value - (levels.get(arm) ?? 0)));
      change = Math.max(change, Math.abs(effect - (effects.get(page) ?? 0)));
      effects.set(page, effect);
    }
  }
  const average = effects.size > 0 ? mean([...effects.values()]) : 0;
  return new Map(Array.from(effects, ([page, effect]) => [page, effect - average]));
}
