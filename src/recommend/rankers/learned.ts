import type { Booster } from "./booster.ts";
import type { Features } from "./bridge/features.ts";

/** What the rankers have learned from a study's ratings. It is stored as the setting "learned". */
export interface Learned {
  booster?: Booster;
  /** What is added to each default weight. */
  bridge?: Partial<Features>;
}
