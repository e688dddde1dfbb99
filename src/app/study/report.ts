import { readRatings } from "../../store/studies.ts";
import type { RaterChoice } from "../../study/analysis/basis.ts";
import { type Report, reportOn } from "../../study/report.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { checkRaters } from "./options.ts";
import { publicStory } from "./sheet.ts";
import { findStudy } from "./studies.ts";

export interface ReportOptions {
  /** Whose ratings count. People's by default, or models' if no person has rated. */
  raters?: RaterChoice;
}

export async function reportStudy(workspace: Workspace, name: string, { raters }: ReportOptions = {}): Promise<Report> {
  const choice = checkRaters(raters);
  const study = await findStudy(workspace, name);
  const snapshot = await workspace.snapshot();
  return reportOn(study, await readRatings(workspace.store.db, name), choice, (id) => publicStory(snapshot, id)?.title);
}

/** The report as one page that needs nothing else. */
export async function reportAsHtml(report: Report): Promise<string> {
  const { renderReport } = await import("../../study/html/page.ts");
  return renderReport(report);
}
