import { isDeepStrictEqual } from "node:util";
import { BywayError } from "../../core/errors.ts";
import type { Learned } from "../../recommend/rankers/learned.ts";
import { readSetting, saveSetting } from "../../store/settings.ts";
import type { Database } from "../../store/tables.ts";
import type { Basis } from "../../study/analysis/basis.ts";
import type { Learnable } from "../../study/learning/learn.ts";
import type { Rater } from "../../study/ratings.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { versionOf } from "./version.ts";

const PARTS: Record<Learnable, keyof Learned> = { serendipity: "booster", bridge: "bridge" };

/** A time that live picks took on what was learned from a study. */
export interface Adoption {
  id: string;
  study: string;
  rankers: Learnable[];
  raterKind: Basis["raterKind"];
  /** Whose ratings it rests on. Format 1 did not record that. */
  raters?: string[];
  at: string;
}

type Entry = Omit<Adoption, "id">;

/** The setting "adoptions", newest first. Each entry keeps the setting "learned" as it was before. */
type History = (Entry & { before: Learned })[];

/** An adoption with the models that it brought. */
type Step = { entry: Entry; model: Learned };

/** What live picks have learned, newest first. */
export function listAdoptions({ store }: Workspace): Promise<Adoption[]> {
  return store.engine.readConsistently(readAdoptions);
}

export async function readAdoptions(db: Database): Promise<Adoption[]> {
  return (await readSteps(db)).map(toAdoption);
}

/** Takes back the adoption with this `id`, or else the newest (of `study`, if named), and lists those that remain. */
export function undoLearning({ store }: Workspace, study?: string, { id }: { id?: string } = {}): Promise<Adoption[]> {
  return store.change(async (db) => {
    const adoption = (await readAdoptions(db)).find(
      (one) => one.study === (study ?? one.study) && one.id === (id ?? one.id),
    );
    if (!adoption) throw new BywayError("not-found", `There is nothing to undo: ${whyNone(study, id)}.`);
    await takeBack(db, [adoption]);
    return readAdoptions(db);
  });
}

function whyNone(study?: string, id?: string): string {
  if (id !== undefined) return "that adoption is not in use, and may have been undone already";
  return study === undefined ? "the rankers use their defaults" : `nothing learned from "${study}" is in use`;
}

export async function adopt(db: Database, entry: Entry, model: Learned): Promise<void> {
  const steps = await readSteps(db);
  const before = combined(steps);
  // Learning the same thing twice must not take two steps to undo.
  if (isDeepStrictEqual(JSON.parse(JSON.stringify({ ...before, ...model })), before)) return;
  await saveSteps(db, [{ entry, model }, ...steps]);
}

/** Leaves the rankers as if these adoptions had never been made. Later ones stay, since each is fitted on its own. */
export async function takeBack(db: Database, adoptions: Adoption[]): Promise<void> {
  const ids = new Set(adoptions.map(({ id }) => id));
  const kept = (await readSteps(db)).filter((step) => !ids.has(toAdoption(step).id));
  await saveSteps(db, kept);
}

export function restsOn({ raters, raterKind }: Adoption, rater: Rater): boolean {
  return raters ? raters.includes(rater.rater) : raterKind === "mixed" || raterKind === rater.raterKind;
}

export function rankersOf(adoptions: Adoption[]): Learnable[] {
  return [...new Set(adoptions.flatMap(({ rankers }) => rankers))];
}

function toAdoption({ entry, model }: Step): Adoption {
  return { id: versionOf(entry.study, entry.at, model), ...entry };
}

function combined(steps: Step[]): Learned {
  return Object.assign({}, ...steps.toReversed().map(({ model }) => model));
}

async function readSteps(db: Database): Promise<Step[]> {
  const history = (await readSetting<History>(db, "adoptions")) ?? [];
  const learned = (await readSetting<Learned>(db, "learned")) ?? {};
  return history.map(({ before: _, ...entry }, at) => {
    const after = at === 0 ? learned : history[at - 1].before;
    return { entry, model: Object.fromEntries(entry.rankers.map((ranker) => [PARTS[ranker], after[PARTS[ranker]]])) };
  });
}

async function saveSteps(db: Database, steps: Step[]): Promise<void> {
  const history: History = steps.map(({ entry }, at) => ({ ...entry, before: combined(steps.slice(at + 1)) }));
  await saveSetting(db, "adoptions", history);
  await saveSetting(db, "learned", combined(steps));
}
