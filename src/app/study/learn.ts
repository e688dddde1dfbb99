import { BywayError } from "../../core/errors.ts";
import { readRaters, readRatings } from "../../store/studies.ts";
import type { Database } from "../../store/tables.ts";
import { type Basis, chooseRatings } from "../../study/analysis/basis.ts";
import { describeOutcome, type FitOutcome, type Learnable, learnFrom } from "../../study/learning/learn.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { adopt } from "./adoptions.ts";
import { checkRaters } from "./options.ts";
import type { ReportOptions } from "./report.ts";
import { findStudy } from "./studies.ts";

export interface LearnOptions extends ReportOptions {
  /** Report, and change nothing. */
  dryRun?: boolean;
  /** Let what was learned from models' ratings change live picks. */
  trustModels?: boolean;
}

export interface LearningResult {
  study: string;
  basis: Basis;
  rankers: Record<string, FitOutcome>;
  /** The rankers that now go by what was learned. */
  adopted: Learnable[];
  /** Whether a better model was held back only because it rests on models' ratings. */
  needsTrust: boolean;
  summary: string[];
}

/** Fits the rankers to a study's ratings, and adopts each fit that beats the defaults on held-out source stories. */
export async function learnFromStudy(
  workspace: Workspace,
  name: string,
  options: LearnOptions = {},
): Promise<LearningResult> {
  const study = await findStudy(workspace, name);
  if (study.kind !== "reading") {
    throw new BywayError("usage", `"${name}" is a place study. Only a reading study can teach the rankers.`);
  }
  const { ratings, basis } = chooseRatings(await readRatings(workspace.store.db, name), checkRaters(options.raters));
  const outcomes = learnFrom(study, ratings);
  const winners = outcomes.flatMap(([ranker, fit]) => ("better" in fit && fit.better ? [{ ranker, ...fit }] : []));
  const needsTrust = winners.length > 0 && basis.raterKind !== "person" && !options.trustModels;
  const adopted = needsTrust || options.dryRun ? [] : winners.map(({ ranker }) => ranker);
  if (adopted.length > 0) {
    const raters = [...new Set(ratings.map(({ rater }) => rater))];
    const at = workspace.clock().toISOString();
    const adoption = { study: name, rankers: adopted, raterKind: basis.raterKind, raters, at };
    await workspace.store.change(async (db) => {
      await checkStillThere(db, name, raters);
      await adopt(db, adoption, Object.assign({}, ...winners.map(({ model }) => model)));
    });
  }
  const summary = [
    ...outcomes.map(([ranker, outcome]) => describeOutcome(ranker, outcome)),
    basis.description,
    adopted.length > 0
      ? `Live picks by ${adopted.join(" and ")} now use what was learned.`
      : "Live picks are unchanged.",
  ];
  return { study: name, basis, rankers: Object.fromEntries(outcomes), adopted, needsTrust, summary };
}

/** A fit takes a while, and what is removed meanwhile must not live on in the rankers. */
async function checkStillThere(db: Database, name: string, raters: string[]): Promise<void> {
  const present = new Set((await readRaters(db, name)).map(({ rater }) => rater));
  if (raters.every((rater) => present.has(rater))) return;
  throw new BywayError(
    "not-ready",
    `Ratings were removed from "${name}" meanwhile, so nothing was adopted. Try again.`,
  );
}
