import type { Listener } from "../../core/progress.ts";
import { wideHash } from "../../math/hash.ts";
import { compareText } from "../../math/sorted.ts";
import { groupBy } from "../../math/tally.ts";
import { Policy } from "../../recommend/policy.ts";
import { countBySource, type LearnedHome, readArchives, readHomes, saveLearnedHomes } from "../../store/homes.ts";
import { readRules } from "../../store/rules.ts";
import type { Database } from "../../store/tables.ts";
import type { LocateTask } from "../analyse/locate-worker.ts";
import type { Workspace } from "../runtime/workspace.ts";

/** A home is learned from this many of a source's stories, chosen by their content. */
const SAMPLE = 100;
/** Between trainings, a home is learned again only when the source has grown this much. */
const GROWTH = 2;

interface HomeLearningJob {
  /** By default, all. */
  sources?: Set<string>;
  edition: string;
  taskFor(ids: string[]): Promise<LocateTask>;
}

/** The sources of these stories whose home is worth learning, or learning again. */
export async function findGrownSources(db: Database, stories: { source: string }[]): Promise<Set<string>> {
  const [homes, sizes] = [await readHomes(db), await countBySource(db)];
  const sources = new Set(stories.map(({ source }) => source));
  return new Set(
    [...sources].filter((source) => (sizes.get(source) ?? 0) >= GROWTH * (homes.get(source)?.stories ?? 0)),
  );
}

/** Learns each source's home from its public stories, and tells whether any home changed. */
export async function learnHomes(
  { store, clock }: Workspace,
  job: HomeLearningJob,
  listener: Listener,
): Promise<boolean> {
  const { sources, edition, taskFor } = job;
  if (sources?.size === 0) return false;
  const known = await readHomes(store.db);
  const sizes = await countBySource(store.db);
  const policy = new Policy(await readRules(store.db));
  const stories = await readArchives(store.db, clock(), sources && [...sources]);
  const archives = groupBy(
    stories.filter(({ id }) => !policy.on("block", id)),
    ({ source }) => source,
  );

  const homes: LearnedHome[] = [];
  for (const [done, source] of [...(sources ?? archives.keys())].entries()) {
    const sample = (archives.get(source) ?? [])
      .sort((a, b) => compareText(a.contentHash, b.contentHash) || compareText(a.id, b.id))
      .slice(0, SAMPLE);
    const basis = wideHash(`${edition} ${sample.map(({ id, edited }) => `${id} ${edited}`)}`).toString(36);
    if (!sources && basis === known.get(source)?.basis) continue;
    const { findHome } = await import("../analyse/locate-worker.ts");
    const learned = sample.length > 0 ? await findHome(await taskFor(sample.map(({ id }) => id))) : "";
    homes.push({ source, learned, basis, stories: sizes.get(source) ?? 0 });
    listener.onProgress?.({ step: "Learning home areas", done: done + 1, total: (sources ?? archives).size });
  }
  if (homes.length > 0) await store.change((db) => saveLearnedHomes(db, homes));
  return homes.some(({ source, learned }) => learned !== (known.get(source)?.learned ?? ""));
}
