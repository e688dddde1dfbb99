import type { Site } from "../../core/site.ts";
import { idsOf } from "../../core/story.ts";
import type { Match } from "../../identity/matcher.ts";
import { BATCH_SIZE } from "../../store/batches.ts";
import { saveHistories } from "../../store/histories.ts";
import { mergeStory } from "../../store/merge.ts";
import type { Spool } from "../../store/spool.ts";
import type { Store } from "../../store/store.ts";
import { type StoryToSave, saveState, saveStories, setWithdrawal } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import { readTexts } from "../../store/texts.ts";
import { analyseWithin } from "../analyse/analyse.ts";
import { purgeStory } from "../takedown/purge.ts";
import type { Arrival, Spooled } from "./intake.ts";
import { matchRecords } from "./match.ts";
import { changesAnything, planStories, type StoryPlan } from "./plan.ts";

/** Characters in one batch, so that a batch of long stories takes no more memory than one of short ones. */
const BATCH_LENGTH = 4_000_000;

/** Every other writer waits while so many are analysed. */
const MOST_ANALYSED_AT_ONCE = 20;

interface Saving {
  spool: Spool<Spooled>;
  /** The store's revision when the records were matched. */
  matchedAt: number;
  dryRun?: boolean;
  /** Leave all analysis for later. */
  defer?: boolean;
  site?: Site;
}

/** Stores matched records in short transactions, and yields what each did. */
export async function* saveMatches(
  store: Store,
  matches: Match<Arrival>[],
  saving: Saving,
): AsyncGenerator<StoryPlan[]> {
  const { spool, dryRun, site } = saving;
  const own = new Set(matches.flatMap(({ ids }) => ids));
  let expected = saving.matchedAt + 1;
  for (const batch of batchesOf(matches)) {
    const seen = await store.state();
    // It is planned outside the lock, so that a batch that changes nothing takes no revision.
    const draft = await planStories(store.db, batch, spool);
    const isSaved = !dryRun && draft.some(changesAnything);
    const plans = !isSaved
      ? draft
      : await store.change(async (db, revision) => {
          const isAlone = revision === expected;
          if (isAlone) expected++;
          const current = isAlone ? batch : await matchedAgain(db, batch, own, site);
          const isUnchanged = revision === seen.revision + 1 && current === batch;
          const final = isUnchanged ? draft : await planStories(db, current, spool);
          await savePlans(db, revision, final.filter(changesAnything));
          if (!saving.defer) await analyseEdits(db, revision, final);
          return final;
        });
    for (const { id } of plans) own.add(id);
    yield plans;
  }
}

/** Another writer may have stored the stories that were new when the import matched them. */
async function matchedAgain(
  db: Database,
  batch: Match<Arrival>[],
  own: Set<string>,
  site?: Site,
): Promise<Match<Arrival>[]> {
  const [known, unknown] = [batch.filter(({ ids }) => ids.length > 0), batch.filter(({ ids }) => ids.length === 0)];
  const records = unknown.flatMap(({ decisions }) => decisions.flatMap((decision) => decision.records));
  const again = await matchRecords(db, records, { except: own, site });
  return again.some(({ ids }) => ids.length > 0) ? [...known, ...again] : batch;
}

async function savePlans(db: Database, revision: number, plans: StoryPlan[]): Promise<void> {
  const histories = plans.map(({ id, before, history }) => ({ id, old: before?.history, history }));
  await saveHistories(db, histories);
  const edited = plans.filter(({ changes }) => changes.story);
  const oldTexts = await readTexts(db, idsOf(edited.filter(({ text }) => text === null)));
  const toSave = ({ id, story, state, text }: StoryPlan): StoryToSave[] =>
    story ? [{ id, story, state, text: text ?? oldTexts.get(id)?.text ?? "" }] : [];
  await saveStories(db, revision, edited.flatMap(toSave));
  for (const plan of plans) {
    if (plan.changes.state && !plan.changes.story) await saveState(db, revision, plan.id, plan.state);
    if (plan.absorbed.length > 0) await absorb(db, revision, plan);
  }
}

/** Until it is analysed again, an edited story has no picks and is none. After a few edits, readers never see that gap. */
async function analyseEdits(db: Database, revision: number, plans: StoryPlan[]): Promise<void> {
  const edits = plans.filter(({ before, changes, state }) => before && changes.story && state.takedown === null);
  if (edits.length > 0 && edits.length <= MOST_ANALYSED_AT_ONCE) await analyseWithin(db, revision, idsOf(edits));
}

/** What editors decided about any of the stories holds for the one that is left. */
async function absorb(db: Database, revision: number, { id, absorbed, withdrawal }: StoryPlan): Promise<void> {
  for (const other of absorbed) await mergeStory(db, revision, other, id);
  if (withdrawal === "purged") await purgeStory(db, revision, id);
  else await setWithdrawal(db, revision, id, withdrawal);
}

function* batchesOf(matches: Match<Arrival>[]): Generator<Match<Arrival>[]> {
  let batch: Match<Arrival>[] = [];
  let length = 0;
  for (const match of matches) {
    if (batch.length >= BATCH_SIZE || length >= BATCH_LENGTH) {
      yield batch;
      [batch, length] = [[], 0];
    }
    batch.push(match);
    length += match.decisions[0].records[0].fingerprint?.length ?? 0;
  }
  if (batch.length > 0) yield batch;
}
