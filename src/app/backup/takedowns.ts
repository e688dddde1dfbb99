// A restore must not bring back what has been withdrawn, purged, blocked or unpublished since the backup was made.

import { digest } from "../../identity/digest.ts";
import { keysOf } from "../../identity/history.ts";
import { Matcher, MOST_SHARING } from "../../identity/matcher.ts";
import { mergeRecords, stateOf } from "../../identity/merge.ts";
import { applyRecord, type StoredRecord, type StoryHistory } from "../../identity/story.ts";
import { findByKeys, readHistories, saveHistories } from "../../store/histories.ts";
import { readRules, saveRule } from "../../store/rules.ts";
import {
  findStories,
  findTakenDown,
  type StoryRow,
  saveState,
  saveStories,
  setWithdrawal,
} from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import { readTexts } from "../../store/texts.ts";
import { purgeStory } from "../takedown/purge.ts";

export interface Takedown {
  row: StoryRow;
  history: StoryHistory;
  isBlocked: boolean;
  text?: string;
}

/** What a `--sync` withdrew is left out, since undoing a bad one is a reason to restore. */
export async function readTakedowns(db: Database): Promise<Takedown[]> {
  const blocked = new Set((await readRules(db)).flatMap((rule) => (rule.kind === "block" ? rule.story : [])));
  const found = [...(await findTakenDown(db)), ...(await findStories(db, "id", [...blocked]))];
  const rows = new Map(found.map((row) => [row.id, row]));
  const histories = await readHistories(db, [...rows.keys()]);
  const takedowns = [...rows.values()].flatMap((row) => {
    const [history, isBlocked] = [histories.get(row.id), blocked.has(row.id)];
    return history && (row.withdrawal || isBlocked || statedTakedowns(row, history).length > 0)
      ? { row, history, isBlocked }
      : [];
  });
  const texts = await readTexts(
    db,
    takedowns.map(({ row }) => row.id),
  );
  return takedowns.map((takedown) => ({ ...takedown, text: texts.get(takedown.row.id)?.text }));
}

/** Applies them to the restored stories. One that the backup lacks is stored again, so that no import brings it back. */
export async function keepTakedowns(db: Database, revision: number, takedowns: readonly Takedown[]): Promise<void> {
  for (const takedown of takedowns) {
    const { row, history, isBlocked } = takedown;
    const restored = await findRestored(db, history);
    for (const [id, old] of restored) await takeDownAgain(db, revision, id, old, statedTakedowns(row, history));
    const ids = restored.size > 0 ? [...restored.keys()] : [await storeAgain(db, revision, takedown)];
    for (const id of ids) {
      const [now] = await findStories(db, "id", [id]);
      if (row.withdrawal === "purged") await purgeStory(db, revision, id);
      else if (row.withdrawal && !now?.withdrawal) await setWithdrawal(db, revision, id, row.withdrawal);
      if (isBlocked) await saveRule(db, revision, { kind: "block", story: id });
    }
  }
}

function statedTakedowns(row: StoryRow, { records }: StoryHistory): StoredRecord[] {
  return row.unpublished ? records.filter(({ takedown }) => takedown && takedown.kind !== "absence") : [];
}

/** By the rules of identity, since the backup may have the story under another id, or its id for another story. */
async function findRestored(db: Database, history: StoryHistory): Promise<Map<string, StoryHistory>> {
  const candidates = await readHistories(db, await findByKeys(db, [...keysOf(history)], MOST_SHARING));
  const matcher = new Matcher([...candidates].map(([id, one]) => ({ id, history: one, hiddenByEditor: false })));
  for (const record of history.records) matcher.match([{ ...record }]);
  const ids = new Set(matcher.matches.flatMap(({ ids }) => ids));
  return new Map([...candidates].filter(([id]) => ids.has(id)));
}

async function takeDownAgain(db: Database, revision: number, id: string, old: StoryHistory, records: StoredRecord[]) {
  if (records.length === 0) return;
  const history = records.reduce((sofar, record) => applyRecord(sofar, { ...record, fields: null }, null).history, old);
  const [row] = await findStories(db, "id", [id]);
  await saveHistories(db, [{ id, old, history }]);
  await saveState(db, revision, id, stateOf(history, row));
}

async function storeAgain(db: Database, revision: number, { row, history, text }: Takedown): Promise<string> {
  const isTaken = (await findStories(db, "id", [row.id])).length + (await readHistories(db, [row.id])).size > 0;
  const id = isTaken ? digest(row.id, row.contentHash) : row.id;
  const story = mergeRecords(history);
  await saveHistories(db, [{ id, history }]);
  if (story && text !== undefined)
    await saveStories(db, revision, [{ id, story, text, state: stateOf(history, story) }]);
  else
    await db
      .insertInto("stories")
      .values({ ...row, id, revision, edited: revision })
      .execute();
  return id;
}
