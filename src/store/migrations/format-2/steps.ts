import type { MigrationStep } from "../migration.ts";
import { createSearchFilters } from "./search-filters.ts";

export const FORMAT_2: MigrationStep[] = [createSearchFilters];
