import type { MigrationStep } from "../migration.ts";
import { addFeedGaps } from "./feed-gaps.ts";
import { createHistories } from "./histories.ts";
import { createPhrases } from "./phrases.ts";
import { createSearchFilters } from "./search-filters.ts";

export const FORMAT_2: MigrationStep[] = [createHistories, createSearchFilters, createPhrases, addFeedGaps];
