import { BywayError, messageOf } from "../../core/errors.ts";
import { type OpenOptions, Workspace } from "../runtime/workspace.ts";
import { checkBoilerplate } from "./boilerplate.ts";
import { checkModel, checkPicks, checkPlaces, checkRules, checkStories } from "./corpus.ts";
import { type Check, found, type Observation } from "./finding.ts";
import { checkDatabase, checkFeeds, checkInstall, checkWorkers } from "./system.ts";

const CHECKS: Record<string, Check> = {
  database: checkDatabase,
  stories: checkStories,
  model: checkModel,
  rules: checkRules,
  workers: checkWorkers,
  feeds: checkFeeds,
  picks: checkPicks,
  places: checkPlaces,
  boilerplate: checkBoilerplate,
};

export interface Finding extends Observation {
  check: string;
}

export interface Diagnosis {
  /** Whether no finding is a problem. */
  healthy: boolean;
  findings: Finding[];
}

/** Looks the install and the data over, and mends nothing. Data that cannot be opened is a finding too. */
export async function diagnose(location: OpenOptions): Promise<Diagnosis> {
  const findings: Finding[] = [{ check: "install", ...checkInstall() }];
  let workspace: Workspace | undefined;
  let check = "database";
  try {
    workspace = await Workspace.open({ ...location, onWarning: () => {} });
    for (check of Object.keys(CHECKS)) {
      for await (const observation of CHECKS[check](workspace)) findings.push({ check, ...observation });
    }
  } catch (error) {
    if (!(error instanceof BywayError)) throw error;
    const [cause, ...advice] = messageOf(error).split(/(?<=\.) (?=\p{Lu})/u);
    findings.push({ check, ...found("problem", cause, advice.join(" ")) });
  } finally {
    await workspace?.close();
  }
  return { healthy: findings.every(({ level }) => level !== "problem"), findings };
}
