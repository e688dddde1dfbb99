import { counted } from "../../core/count.ts";
import { BywayError } from "../../core/errors.ts";
import { deleteStudy, lockStudy, readRatings, readStudies, readStudy, setClosed } from "../../store/studies.ts";
import type { Database } from "../../store/tables.ts";
import type { Learnable } from "../../study/learning/learn.ts";
import type { RaterKind } from "../../study/ratings.ts";
import { itemsOf, type Study, type StudyKind } from "../../study/study.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { type Adoption, rankersOf, readAdoptions, takeBack } from "./adoptions.ts";
import { type Confirmation, checkConfirmed, versionOf } from "./version.ts";

export interface StudySummary {
  name: string;
  kind: StudyKind;
  /** The rankers, or in a place study the strategies. */
  rankers: string[];
  area: string | null;
  seed: number;
  created: string;
  closed: boolean;
  /** Source stories or places. */
  sources: number;
  items: number;
  raters: Record<RaterKind, number>;
  ratings: Record<RaterKind, number>;
  /** Where raters join, under the address of `byway serve`. */
  link: string;
  /** The rankers that have adopted what was learned from it. */
  adopted: Learnable[];
  /** It changes with the study's ratings and adoptions. */
  version: string;
}

export async function findStudy({ store }: Workspace, name: string): Promise<Study> {
  return (await readStudy(store.db, "name", name)) ?? noStudy(name);
}

/** The study, whose ratings nobody else can change until the transaction ends. */
export async function holdStudy(transaction: Database, name: string): Promise<Study> {
  return (await lockStudy(transaction, name)) ?? noStudy(name);
}

function noStudy(name: string): never {
  throw new BywayError("not-found", `There is no study "${name}". See \`byway study list\`.`);
}

export async function listStudies({ store }: Workspace): Promise<StudySummary[]> {
  return Promise.all((await readStudies(store.db)).map((study) => summarise(store.db, study)));
}

export async function showStudy(workspace: Workspace, name: string): Promise<StudySummary> {
  return summarise(workspace.store.db, await findStudy(workspace, name));
}

/** Shuts the raters' link, or opens it again. */
export async function closeStudy(workspace: Workspace, name: string, { undo = false } = {}): Promise<StudySummary> {
  await setClosed(workspace.store.db, name, !undo);
  return showStudy(workspace, name);
}

/** Erases a study with its ratings, and takes back what was learned from them. */
export function removeStudy({ store }: Workspace, name: string, confirmation: Confirmation = {}): Promise<void> {
  return store.change(async (db) => {
    const { ratings, adopted, version } = await summarise(db, await holdStudy(db, name));
    checkConfirmed(confirmation, version, describeLoss(name, ratings.person + ratings.model, adopted));
    await deleteStudy(db, name);
    await takeBack(db, await adoptionsFrom(db, name));
  });
}

/** What removing a study or a rater costs, if anything. */
export function describeLoss(name: string, ratings: number, adopted: Learnable[]): string | undefined {
  if (ratings === 0 && adopted.length === 0) return undefined;
  const learning = adopted.length > 0 ? `, and takes back what ${adopted.join(" and ")} learned from them` : "";
  return `Removing "${name}" erases ${counted(ratings, "rating")}${learning}.`;
}

export async function adoptionsFrom(db: Database, name: string): Promise<Adoption[]> {
  return (await readAdoptions(db)).filter(({ study }) => study === name);
}

export async function summarise(db: Database, study: Study): Promise<StudySummary> {
  const ratings = await readRatings(db, study.name);
  const adoptions = await adoptionsFrom(db, study.name);
  const { name, kind, arms, seed, created, closed, pages, token } = study;
  const ratersOf = (wanted: RaterKind) =>
    ratings.flatMap(({ rater, raterKind }) => (raterKind === wanted ? [rater] : []));
  const [people, models] = [ratersOf("person"), ratersOf("model")];
  return {
    name,
    kind,
    rankers: arms,
    area: study.kind === "place" ? study.area : null,
    seed,
    created,
    closed,
    sources: pages.length,
    items: itemsOf(study).length,
    raters: { person: new Set(people).size, model: new Set(models).size },
    ratings: { person: people.length, model: models.length },
    link: `/rate/${token}`,
    adopted: rankersOf(adoptions),
    version: versionOf(token, ratings, adoptions),
  };
}
