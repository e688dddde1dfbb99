import { mean } from "simple-statistics";
import { groupBy } from "../../math/tally.ts";
import { rounded } from "../../recommend/corpus/catalog.ts";
import { DEFAULT_WEIGHTS, FEATURE_NAMES, weigh, weightsWith } from "../../recommend/rankers/bridge/features.ts";
import { valuesOf } from "../analysis/scores.ts";
import type { Learner } from "./learner.ts";
import { ridge } from "./ridge.ts";

/** The default weights count for as much as this many rated stories. */
const STRENGTH = 50;

/** The weights of `bridge`, fitted to each story's mean surprise. */
export const reweighting: Learner = {
  // A feature that is newer than the study keeps its default weight.
  obstacle: ({ pages }) =>
    Object.keys(pages[0].items[0].features).every((name) => name in DEFAULT_WEIGHTS)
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
    const columns = FEATURE_NAMES.map((name) =>
      pages.flatMap((own) => centred(own.map(({ features }) => features[name] ?? 0))),
    );
    const targets = pages.flatMap((own) => centred(own.map(({ surprise }) => surprise)));
    const defaults = Object.values(DEFAULT_WEIGHTS);
    const weights = ridge(columns, targets, defaults, STRENGTH);
    return { bridge: Object.fromEntries(FEATURE_NAMES.map((name, at) => [name, rounded(weights[at] - defaults[at])])) };
  },
  score: ({ features }, { bridge }) => weigh(features, weightsWith(bridge)),
};

function centred(values: number[]): number[] {
  const centre = mean(values);
  return values.map((value) => value - centre);
}
