import { mean } from "simple-statistics";
import { groupBy } from "../../math/tally.ts";
import { rounded } from "../../recommend/corpus/catalog.ts";
import { DEFAULT_WEIGHTS, type Features, weigh } from "../../recommend/rankers/bridge/features.ts";
import { valuesOf } from "../analysis/scores.ts";
import type { Learner } from "./learner.ts";
import { ridge } from "./ridge.ts";

/** The default weights count for as much as this many rated stories. */
const STRENGTH = 50;
const NAMES = Object.keys(DEFAULT_WEIGHTS);

/** The weights of `bridge`, fitted to each story's mean surprise. */
export const reweighting: Learner = {
  obstacle: ({ pages }) =>
    Object.keys(pages[0].items[0].features).sort().join() === NAMES.toSorted().join()
      ? null
      : "the study was created by a release that measured other features",
  offers: () => true,
  fit(examples) {
    const byItem = [...groupBy(examples, ({ item }) => item)];
    const stories = byItem.map(([{ features }, own]) => ({
      page: own[0].page,
      features,
      surprise: mean(valuesOf(own)),
    }));
    const pages = [...groupBy(stories, ({ page }) => page).values()];
    // Picks compete only with others for the same source, so what all of them share is taken out.
    const columns = NAMES.map((name) => pages.flatMap((own) => centred(own.map(({ features }) => features[name]))));
    const targets = pages.flatMap((own) => centred(own.map(({ surprise }) => surprise)));
    const weights = ridge(columns, targets, Object.values(DEFAULT_WEIGHTS), STRENGTH);
    return { bridge: Object.fromEntries(NAMES.map((name, at) => [name, rounded(weights[at])])) };
  },
  score: ({ features }, { bridge }) => weigh(features as Features, { ...DEFAULT_WEIGHTS, ...bridge }),
};

function centred(values: number[]): number[] {
  const centre = mean(values);
  return values.map((value) => value - centre);
}
