import { BywayError } from "../../core/errors.ts";
import { groupBy } from "../../math/tally.ts";
import { deleteRater, readRatings } from "../../store/studies.ts";
import type { Database } from "../../store/tables.ts";
import type { Learnable } from "../../study/learning/learn.ts";
import type { Rater, Rating } from "../../study/ratings.ts";
import type { Study } from "../../study/study.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { type Adoption, rankersOf, restsOn, takeBack } from "./adoptions.ts";
import { adoptionsFrom, describeLoss, findStudy, holdStudy } from "./studies.ts";
import { type Confirmation, checkConfirmed, versionOf } from "./version.ts";

export interface RaterSummary extends Rater {
  ratings: number;
  /** Source stories or places on which they rated anything. */
  sources: number;
  /** The rankers that have adopted what was learned from their ratings. */
  adopted: Learnable[];
  version: string;
}

export async function listRaters(workspace: Workspace, name: string): Promise<RaterSummary[]> {
  return summariseRaters(workspace.store.db, await findStudy(workspace, name));
}

/** Erases a rater's ratings, takes back what was learned from them, and lists the raters who remain. */
export function removeRater(
  { store }: Workspace,
  name: string,
  rater: string,
  confirmation: Confirmation = {},
): Promise<RaterSummary[]> {
  return store.change(async (db) => {
    const study = await holdStudy(db, name);
    const ratings = await readRatings(db, name, rater);
    if (ratings.length === 0) throw new BywayError("not-found", `The study "${name}" has no rater "${rater}".`);
    const own = (await adoptionsFrom(db, name)).filter((adoption) => restsOn(adoption, ratings[0]));
    const { version, adopted } = summariseRater(study, ratings, own);
    checkConfirmed(confirmation, version, describeLoss(rater, ratings.length, adopted));
    await deleteRater(db, name, rater);
    await takeBack(db, own);
    return summariseRaters(db, study);
  });
}

async function summariseRaters(db: Database, study: Study): Promise<RaterSummary[]> {
  const adoptions = await adoptionsFrom(db, study.name);
  const byRater = groupBy(await readRatings(db, study.name), ({ rater }) => rater);
  return Array.from(byRater.values(), (ratings) => summariseRater(study, ratings, adoptions));
}

function summariseRater(study: Study, ratings: Rating[], adoptions: Adoption[]): RaterSummary {
  const [{ rater, raterKind }] = ratings;
  const rated = new Set(ratings.map(({ item }) => item));
  const own = adoptions.filter((adoption) => restsOn(adoption, ratings[0]));
  return {
    rater,
    raterKind,
    ratings: ratings.length,
    sources: study.pages.filter(({ items }) => items.some(({ id }) => rated.has(id))).length,
    adopted: rankersOf(own),
    version: versionOf(study.token, ratings, own),
  };
}
