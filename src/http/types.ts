// The answers that differ from their use case's result, for the web app to import as types.

import type { ImportReport } from "../app/import/report.ts";
import type { Drift } from "../app/jobs/drift.ts";
import type { TrainingActivity } from "../app/jobs/trainer.ts";
import type { StoryDetails } from "../app/stories/show.ts";

/** `text` is there only for the admin. */
export type PublicStory = Omit<StoryDetails, "text"> & { text?: string };

export type ImportResult = ImportReport & { warnings: string[] };

export type TrainingStatus = TrainingActivity & { drift: Drift };
