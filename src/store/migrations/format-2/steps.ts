import type { MigrationStep } from "../migration.ts";
import { createAccessTables } from "./access.ts";
import { addExpiry } from "./expiry.ts";
import { addFeedGaps } from "./feed-gaps.ts";
import { createHistories } from "./histories.ts";
import { keepLearnedDifferences } from "./learned-weights.ts";
import { outdatePlaces } from "./outdated-places.ts";
import { createPhrases } from "./phrases.ts";
import { createPickClicks } from "./pick-clicks.ts";
import { createSearchFilters } from "./search-filters.ts";

export const FORMAT_2: MigrationStep[] = [
  addExpiry,
  createHistories,
  createSearchFilters,
  createPhrases,
  addFeedGaps,
  outdatePlaces,
  createAccessTables,
  createPickClicks,
  keepLearnedDifferences,
];
