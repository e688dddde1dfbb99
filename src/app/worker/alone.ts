import { BywayError, messageOf } from "../../core/errors.ts";
import { findUnanalysed } from "../../store/analyses.ts";
import { findUnlocated } from "../../store/places.ts";
import { analyseStories } from "../analyse/analyse.ts";
import { locateStories } from "../analyse/locate.ts";
import { pause } from "../background/chores.ts";
import { ProcessTrainer } from "../background/trainer.ts";
import { WORKERS } from "./presence.ts";
import { paced, type Shift, trainingCheck } from "./shift.ts";
import { pollFeeds } from "./tasks.ts";

/** Stories between two looks at whether to stop. */
const ROUND = 5000;
const REST_MS = 1000;

/** SQLite has one writer at a time, so one worker does everything, on all cores and with no queue. */
export async function workAlone(shift: Shift): Promise<void> {
  const { workspace, log, stopping } = shift;
  const locks = await workspace.store.engine.openLocks();
  if (!(await locks.take(WORKERS))) {
    const message = "A worker is already running on this data. For more than one, use PostgreSQL (--database).";
    throw new BywayError("not-ready", message);
  }
  const chores = [
    shift.poll === false ? async () => {} : paced(shift, () => pollFeeds(shift)),
    backlogCheck(shift),
    trainingCheck(shift, new ProcessTrainer(workspace, log, stopping)),
  ];
  log.info("worker ready");
  do {
    for (const chore of chores) {
      if (stopping.aborted) break;
      await chore().catch((error) => stopping.aborted || log.error({ error: messageOf(error) }, "chore failed"));
    }
  } while (await pause(REST_MS, stopping));
  await locks.release();
}

function backlogCheck(shift: Shift): () => Promise<void> {
  let clearedAt: number | undefined;
  return async () => {
    const { revision } = await shift.workspace.store.state();
    if (revision === clearedAt) return;
    while (!shift.stopping.aborted && (await workOffRound(shift)));
    clearedAt = revision;
  };
}

/** False if nothing was left. */
async function workOffRound({ workspace, log }: Shift): Promise<boolean> {
  const { db } = workspace.store;
  const unanalysed = (await findUnanalysed(db)).slice(0, ROUND);
  if (unanalysed.length > 0) {
    await analyseStories(workspace, { ids: unanalysed });
    log.info({ stories: unanalysed.length }, "stories analysed");
    return true;
  }
  const ids = (await findUnlocated(db)).slice(0, ROUND).map(({ id }) => id);
  const stories = await locateStories(workspace, { ids });
  if (stories > 0) log.info({ stories }, "stories located");
  return stories > 0;
}
