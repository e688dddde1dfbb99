// A restore must not show what has been withdrawn, purged, blocked, unpublished, embargoed or paywalled since the backup.
import { idsOf } from "../../core/story.ts";
import { standingTakedown } from "../../identity/authority.ts";
import { digest } from "../../identity/digest.ts";
import { keysOf } from "../../identity/history.ts";
import { Matcher, MOST_SHARING } from "../../identity/matcher.ts";
import { mergeRecords, stateOf } from "../../identity/merge.ts";
import { applyRecord, type StoredRecord, type StoryHistory } from "../../identity/story.ts";
import { findByKeys, findNeverPublic, readHistories, saveHistories } from "../../store/histories.ts";
import { readRules, saveRule } from "../../store/rules.ts";
import {
  findRestricted,
  findStories,
  type StoryRow,
  saveState,
  saveStories,
  setWithdrawal,
} from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import { readText, readTexts } from "../../store/texts.ts";
import { purgeStory } from "../takedown/purge.ts";

export interface Takedown {
  id: string;
  /** A story that was never public has none. */
  row?: StoryRow;
  history: StoryHistory;
  /** Those of its records that restrict it. */
  records: StoredRecord[];
  isBlocked: boolean;
  /** Of a story that an editor has hidden, in case the backup lacks it. */
  text?: string;
}

export async function readTakedowns(db: Database): Promise<Takedown[]> {
  const blocked = new Set((await readRules(db)).flatMap((rule) => (rule.kind === "block" ? rule.story : [])));
  const found = [...(await findRestricted(db)), ...(await findStories(db, "id", [...blocked]))];
  const rows = new Map(found.map((row) => [row.id, row]));
  const texts = await readTexts(db, idsOf(found.filter(({ id, withdrawal }) => withdrawal || blocked.has(id))));
  const histories = await readHistories(db, [...rows.keys(), ...(await findNeverPublic(db))]);
  return [...histories].flatMap(([id, history]) => {
    const [row, records, isBlocked] = [rows.get(id), restricting(history), blocked.has(id)];
    const isRestricted = row?.withdrawal || isBlocked || records.length > 0;
    return isRestricted ? { id, row, history, records, isBlocked, text: texts.get(id)?.text } : [];
  });
}

/** What a `--sync` withdrew is left out, since undoing a bad one is a reason to restore. */
function restricting(history: StoryHistory): StoredRecord[] {
  const [standing, story] = [standingTakedown(history.records), mergeRecords(history)];
  return history.records.filter(({ takedown, paid, fields }) => {
    if (takedown) return standing !== null && takedown.kind !== "absence";
    return (paid && story?.paid) || (fields?.embargo && fields.embargo === story?.embargo);
  });
}

/** Applies them to the restored stories. One that the backup lacks is remembered, so that no import shows it. */
export async function keepTakedowns(db: Database, revision: number, takedowns: readonly Takedown[]): Promise<void> {
  for (const takedown of takedowns) {
    const { row, history, records, isBlocked } = takedown;
    const restored = await findRestored(db, history);
    for (const [id, old] of records.length > 0 ? restored : []) await restrict(db, revision, id, old, records);
    for (const id of restored.size > 0 ? restored.keys() : [await remember(db, revision, takedown)]) {
      const [now] = await findStories(db, "id", [id]);
      if (row?.withdrawal === "purged") await purgeStory(db, revision, id);
      else if (row?.withdrawal && !now?.withdrawal) await setWithdrawal(db, revision, id, row.withdrawal);
      if (isBlocked) await saveRule(db, revision, { kind: "block", story: id });
    }
  }
}

/** By the rules of identity, since the backup may have the story under another id, or its id for another story. */
async function findRestored(db: Database, history: StoryHistory): Promise<Map<string, StoryHistory>> {
  const candidates = await readHistories(db, await findByKeys(db, [...keysOf(history)], MOST_SHARING));
  const matcher = new Matcher([...candidates].map(([id, one]) => ({ id, history: one, hiddenByEditor: false })));
  for (const record of history.records) matcher.match([{ ...record }]);
  const own = matcher.matches.filter(({ decisions }) => decisions.some(({ rule }) => rule !== "hidden-copy"));
  const ids = new Set(own.flatMap((match) => match.ids));
  return new Map([...candidates].filter(([id]) => ids.has(id)));
}

async function restrict(db: Database, revision: number, id: string, old: StoryHistory, records: StoredRecord[]) {
  const [[row], stored] = [await findStories(db, "id", [id]), await readText(db, id)];
  // A purged story gets no words back.
  const applied = records.map((record) => (stored && !record.takedown ? record : { ...record, fields: null }));
  const history = applied.reduce((sofar, record) => applyRecord(sofar, record).history, old);
  const story = mergeRecords(history);
  await saveHistories(db, [{ id, old, history }]);
  if (story && stored && story.recordHash !== row.recordHash) {
    await saveStories(db, revision, [{ id, story, text: stored.text, state: stateOf(history, story) }]);
  } else await saveState(db, revision, id, stateOf(history, row));
}

/** A story that an editor has hidden is stored again. Of any other, only what hides it is kept. */
async function remember(db: Database, revision: number, { id: own, row, history, text }: Takedown): Promise<string> {
  const isTaken = (await findStories(db, "id", [own])).length + (await readHistories(db, [own])).size > 0;
  const id = isTaken ? digest(own, ...keysOf(history)) : own;
  const story = text === undefined ? null : mergeRecords(history);
  await saveHistories(db, [{ id, history: story ? history : { ...history, textFrom: undefined } }]);
  if (story) await saveStories(db, revision, [{ id, story, text: text ?? "", state: stateOf(history, story) }]);
  else if (row?.withdrawal)
    await db
      .insertInto("stories")
      .values({ ...row, id, revision, edited: revision })
      .execute();
  return id;
}
