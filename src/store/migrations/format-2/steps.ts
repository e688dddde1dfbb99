import type { MigrationStep } from "../migration.ts";

export const FORMAT_2: MigrationStep[] = [];
