import { DAY_MS, MINUTE_MS } from "../../core/time.ts";
import { publicCorpus } from "../../recommend/public-corpus.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { listModels } from "../../store/models.ts";
import type { Workspace } from "../runtime/workspace.ts";

const DRIFTED_SHARE = 0.1;
const FEWEST_CHANGES = 10;
const WAIT_AFTER_FAILURE_MS = 30 * MINUTE_MS;
/** A corpus that never stops changing is trained after this many checks all the same. */
const MOST_POSTPONEMENTS = 60;

/** How far the corpus has moved from its model. */
export interface Drift {
  /** Public stories now. */
  stories: number;
  /** Stories in the model. */
  trained: number;
  /** Stories added, edited or taken out since. */
  changed: number;
  trainedAt: string | null;
  due: boolean;
}

export async function measureDrift(workspace: Workspace): Promise<Drift> {
  const snapshot = await workspace.snapshot();
  const counts = countChanges(snapshot);
  const models = await listModels(workspace.store.db);
  const trainedAt = models.find(({ revision }) => revision === snapshot.catalog.model?.revision)?.trainedAt ?? null;
  const drift = { ...counts, trainedAt };
  return { ...drift, due: (workspace.isModelDamaged && drift.stories > 0) || isTrainingDue(drift, snapshot.now) };
}

function countChanges(snapshot: Snapshot): Pick<Drift, "stories" | "trained" | "changed"> {
  const { size, training } = publicCorpus(snapshot);
  const trained = snapshot.catalog.model?.languages.reduce((sum, { storyIds }) => sum + storyIds.length, 0) ?? 0;
  const [addedOrEdited, gone] = [size - training.unedited, trained - training.inModel];
  return { stories: size, trained, changed: addedOrEdited + gone };
}

/** Stories with no model are trained at once. After that it takes a tenth of the corpus, or any change and a day. */
export function isTrainingDue({ stories, trained, changed, trainedAt }: Omit<Drift, "due">, now: number): boolean {
  if (stories === 0 || changed === 0) return false;
  if (trainedAt === null || now - Date.parse(trainedAt) >= DAY_MS) return true;
  return changed >= Math.max(FEWEST_CHANGES, DRIFTED_SHARE * trained);
}

type Activity = { running: object | null; last: { finishedAt: string; error: string | null } | null };

/** Gives a check that says yes once a training is due and the corpus is the same as at the last check. */
export function retrainingCheck(
  workspace: Workspace,
  trainer: { activity(): Promise<Activity> },
): () => Promise<boolean> {
  let lastRevision: number | undefined;
  let postponements = 0;
  return async () => {
    const { revision } = await workspace.store.state();
    const isSettled = revision === lastRevision;
    lastRevision = revision;
    const { running, last } = await trainer.activity();
    if (running) return false;
    if (last?.error && workspace.clock().getTime() - Date.parse(last.finishedAt) < WAIT_AFTER_FAILURE_MS) return false;
    await workspace.loadNewestModel();
    if (!(await measureDrift(workspace)).due) return false;
    if (!isSettled && ++postponements < MOST_POSTPONEMENTS) return false;
    postponements = 0;
    return true;
  };
}
