import { randomBytes } from "node:crypto";
import { checkChoice } from "../../core/check.ts";
import { BywayError } from "../../core/errors.ts";
import { readStudies, readStudy, saveStudy } from "../../store/studies.ts";
import { STUDY_KINDS, type Study, type StudyPage } from "../../study/study.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { designPlaces, designReading } from "./designs.ts";
import { type CreateOptions, checkName } from "./options.ts";
import { freezeStories } from "./sheet.ts";
import { findStudy, type StudySummary, summarise } from "./studies.ts";

export type { CreateOptions };

const DESIGNERS = { reading: designReading, place: designPlaces };

/** Draws a study and freezes it, so that no later training or edit changes what raters see. */
export async function createStudy(
  workspace: Workspace,
  name: string,
  options: CreateOptions = {},
): Promise<StudySummary> {
  const { db } = workspace.store;
  const kind = checkChoice("kind", options.kind ?? (options.area ? "place" : "reading"), STUDY_KINDS);
  if (await readStudy(db, "name", checkName(name))) throw nameTaken(name);
  const excluded = options.fresh
    ? await readStudies(db)
    : await Promise.all((options.exclude ?? []).map((other) => findStudy(workspace, other)));
  const earlier = excluded.flatMap(({ pages }): StudyPage[] => pages);
  const design = await DESIGNERS[kind](workspace, earlier, options);

  const token = randomBytes(18).toString("base64url");
  const study: Study = { name, token, created: workspace.clock().toISOString(), closed: false, ...design };
  if (!(await saveStudy(db, study, await freezeStories(workspace, design)))) throw nameTaken(name);
  return summarise(db, study);
}

function nameTaken(name: string): BywayError {
  return new BywayError("usage", `There is already a study "${name}", and it is frozen. Choose another name.`);
}
