import type { Learned } from "../../recommend/rankers/learned.ts";
import { scoresOn, standardised, withItems } from "../analysis/scores.ts";
import { range, signed } from "../figures.ts";
import type { Rating } from "../ratings.ts";
import type { ReadingDesign } from "../study.ts";
import { boosting } from "./boosting.ts";
import { type Validation, validateAsInPaper, validateBySource } from "./cross-validation.ts";
import type { Example, Learner } from "./learner.ts";
import { reweighting } from "./reweighting.ts";

const LEARNERS = { serendipity: boosting, bridge: reweighting };
const FEWEST_SOURCES = 5;

export type Learnable = keyof typeof LEARNERS;

interface Fit {
  model: Learned;
  asInPaper: Validation;
  bySource: Validation;
  /** Whether it beats the defaults on held-out source stories by more than chance would. */
  better: boolean;
}

export type FitOutcome = Fit | { obstacle: string };

/** Fits each ranker that can learn to the z-scores for surprise, and cross-validates it. */
export function learnFrom(design: ReadingDesign, ratings: Rating[]): [Learnable, FitOutcome][] {
  const examples = standardised(scoresOn("surprise", withItems(design.pages, ratings)));
  return (Object.keys(LEARNERS) as Learnable[]).map((ranker) => [ranker, teach(LEARNERS[ranker], design, examples)]);
}

function teach(learner: Learner, design: ReadingDesign, all: Example[]): FitOutcome {
  const obstacle = learner.obstacle(design);
  if (obstacle) return { obstacle };
  const examples = all.filter(({ item }) => learner.offers(item));
  const sources = new Set(examples.map(({ page }) => page)).size;
  if (sources < FEWEST_SOURCES) {
    return { obstacle: `it takes ratings on at least ${FEWEST_SOURCES} source stories, and has ${sources}` };
  }
  const bySource = validateBySource(learner, examples, design.seed);
  // Fitted to noise, a model is ahead half of the time, so a lead alone is not enough.
  const better = bySource.gain.significant && (bySource.gain.difference ?? 0) > 0;
  return {
    model: learner.fit(examples),
    asInPaper: validateAsInPaper(learner, examples, design.seed),
    bySource,
    better,
  };
}

export function describeOutcome(ranker: Learnable, outcome: FitOutcome): string {
  if ("obstacle" in outcome) return `${ranker} was not fitted: ${outcome.obstacle}.`;
  const { gain } = outcome.bySource;
  const verdict = outcome.better ? "beats its defaults" : "does not clearly beat its defaults";
  return `Fitted, ${ranker} ${verdict} on held-out source stories: ${signed(gain.difference)} z (${range(gain.interval)}).`;
}
