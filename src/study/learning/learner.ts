import type { Learned } from "../../recommend/rankers/learned.ts";
import type { Score } from "../analysis/scores.ts";
import type { ReadingDesign, ReadingItem } from "../study.ts";

/** A z-score for surprise. */
export type Example = Score<ReadingItem>;

/** A ranker that can be fitted to ratings. */
export interface Learner {
  /** Why the ranker cannot be fitted to this study, if it cannot. */
  obstacle(design: ReadingDesign): string | null;
  /** Whether the ranker could offer this item. */
  offers(item: ReadingItem): boolean;
  fit(examples: Example[]): Learned;
  /** Higher is offered first. With nothing learned, this is the ranker's default. */
  score(item: ReadingItem, learned: Learned): number;
}
