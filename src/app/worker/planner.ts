import { wideHash } from "../../math/hash.ts";
import { groupBy } from "../../math/tally.ts";
import { findUnanalysed } from "../../store/analyses.ts";
import { findUnlocated } from "../../store/places.ts";
import { addJob, discardJobs, listJobs, type QueuedJob, releaseJobsOf } from "../../store/postgres/jobs.ts";
import { dueFeeds } from "../feeds/feeds.ts";
import { SharedTrainer } from "./shared-trainer.ts";
import { paced, type Shift, trainingCheck } from "./shift.ts";
import { addBatches, COMPUTING, SMALLEST_JOB } from "./tasks.ts";

/** A pool can take a job a moment before it takes the lock that shows it to be alive. */
const GRACE_SECONDS = 3;
/** A job that is out of attempts stays this long for `doctor` to show. Then its work is planned afresh. */
const FAILED_SECONDS = 15 * 60;

/** Turns what the data still needs into jobs. Nothing else adds any but trainings, so no work can be forgotten. */
export class Planner {
  readonly #shift: Shift;
  readonly #checkFeeds: () => Promise<void>;
  readonly #checkTraining: () => Promise<void>;
  #plannedAt?: number;

  constructor(shift: Shift) {
    this.#shift = shift;
    this.#checkFeeds = paced(shift, () => this.#planPolls());
    this.#checkTraining = trainingCheck(shift, new SharedTrainer(shift.workspace, shift.log, shift.stopping));
  }

  async plan(): Promise<void> {
    const { db } = this.#shift.workspace.store;
    const jobs = await listJobs(db);
    await this.#rescue(jobs);
    const expired = jobs.filter(({ hasFailed, seconds }) => hasFailed && seconds > FAILED_SECONDS);
    await discardJobs(db, expired);
    if (expired.length > 0) this.#plannedAt = undefined;
    if (this.#shift.poll !== false) await this.#checkFeeds();
    const isBusy = jobs.some(({ task, hasFailed }) => task in COMPUTING && !hasFailed);
    if (!isBusy && !(await this.#planBacklog())) await this.#checkTraining();
  }

  /** Graphile would leave a dead worker's jobs locked for four hours. */
  async #rescue(jobs: QueuedJob[]): Promise<void> {
    const { workspace, log } = this.#shift;
    const holders = jobs.flatMap(({ holder, seconds }) => (holder && seconds > GRACE_SECONDS ? holder : []));
    for (const holder of new Set(holders)) {
      if (await workspace.store.engine.isLocked(holder)) continue;
      await releaseJobsOf(workspace.store.db, holder);
      log.warn({ holder }, "jobs of a lost worker released");
    }
  }

  /** One job for each host, which so gets one request at a time. */
  async #planPolls(): Promise<void> {
    const { workspace } = this.#shift;
    for (const [host, feeds] of groupBy(await dueFeeds(workspace), ({ url }) => URL.parse(url)?.host ?? url)) {
      await addJob(workspace.store.db, "poll", wideHash(host).toString(36), { ids: feeds.map(({ id }) => id) });
    }
  }

  /** Whether it found much to do. Places wait for a large analysis to end, but not for a trickle that never does. */
  async #planBacklog(): Promise<boolean> {
    const { store } = this.#shift.workspace;
    const { revision } = await store.state();
    if (revision === this.#plannedAt) return false;
    const unanalysed = await findUnanalysed(store.db);
    await addBatches(store.db, "analyse", unanalysed);
    const unlocated = unanalysed.length > SMALLEST_JOB ? [] : await findUnlocated(store.db);
    if (unlocated.length > 0) await addJob(store.db, "learn-homes", "", {});
    this.#plannedAt = revision;
    return unanalysed.length + unlocated.length > SMALLEST_JOB;
  }
}
