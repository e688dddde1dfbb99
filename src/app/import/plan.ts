// Works out what a batch of matched records would change, from the stories as they are stored at this moment.
import { randomBytes } from "node:crypto";
import type { StoryFields } from "../../core/record.ts";
import { urlKey } from "../../core/url.ts";
import { digest } from "../../identity/digest.ts";
import type { Match } from "../../identity/matcher.ts";
import { type MergedStory, mergeRecords, type StoryState, stateOf } from "../../identity/merge.ts";
import { applyRecord, joinStories, type StoryHistory } from "../../identity/story.ts";
import { readHistories } from "../../store/histories.ts";
import type { Spool } from "../../store/spool.ts";
import { findStories, hasState, type StoryRow } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import type { Arrival, Spooled } from "./intake.ts";

interface Stored {
  id: string;
  history: StoryHistory;
  /** A story that was never public has none. */
  row?: StoryRow;
}

export interface StoryPlan {
  match: Match<Arrival>;
  id: string;
  before?: Stored;
  /** The other stored stories that turn out to be this one. */
  absorbed: Stored[];
  history: StoryHistory;
  /** Null while no record has had the story as public, and after a purge. */
  story: MergedStory | null;
  state: StoryState;
  withdrawal: StoryRow["withdrawal"];
  /** The new text, if it changes. */
  text: string | null;
  changes: { history: boolean; state: boolean; story: boolean };
}

export async function planStories(
  db: Database,
  matches: Match<Arrival>[],
  spool: Spool<Spooled>,
): Promise<StoryPlan[]> {
  const stored = await readStored(db, matches);
  const storedOf = ({ ids }: Match<Arrival>) => [...new Set(ids.flatMap((id) => stored.get(id) ?? []))];
  const unstored = matches.filter((match) => storedOf(match).length === 0);
  const newIds = await chooseIds(db, unstored, spool);
  return matches.map((match) => planStory(match, storedOf(match), newIds.get(match), spool));
}

export function changesAnything({ changes }: StoryPlan): boolean {
  return changes.history || changes.state || changes.story;
}

function planStory(match: Match<Arrival>, all: Stored[], newId: string | undefined, spool: Spool<Spooled>): StoryPlan {
  const joined = joinStories(all);
  const { survivor: before, absorbed } = joined;
  const withdrawals = all.map(({ row }) => row?.withdrawal);
  const withdrawal = (["purged", "withdrawn"] as const).find((kind) => withdrawals.includes(kind)) ?? null;
  let { history } = joined;
  let text: string | null = null;
  for (const { rule, records } of match.decisions) {
    for (const { listing: _, spooled, ...record } of rule === "hidden-copy" ? [] : records) {
      const words = spooled === undefined || record.takedown || withdrawal === "purged" ? null : spool.get(spooled);
      const fields = (words?.fields as StoryFields) ?? null;
      const applied = applyRecord(history, { ...record, fields }, words?.text);
      history = applied.history;
      text = applied.text ?? text;
    }
  }
  const story = mergeRecords(history);
  const state = stateOf(history, story ?? before?.row);
  const changes = {
    history: !before || essenceOf(before.history) !== essenceOf(history),
    state: before?.row !== undefined && !hasState(before.row, state),
    story: story !== null && story.recordHash !== before?.row?.recordHash,
  };
  return { match, id: before?.id ?? newId ?? "", before, absorbed, history, story, state, withdrawal, text, changes };
}

/** A history without the times of its public records, so that an import that only repeats them writes nothing. */
function essenceOf({ records, trustedIds, addresses, names }: StoryHistory): string {
  const described = records.map(({ asOf, imported: _, ...rest }) => JSON.stringify([rest.takedown && asOf, rest]));
  return JSON.stringify([described.sort(), trustedIds, addresses, names]);
}

/** By the id that was asked for, which another import may have merged away since. */
async function readStored(db: Database, matches: Match<Arrival>[]): Promise<Map<string, Stored>> {
  const ids = matches.flatMap((match) => match.ids);
  const asked = await findStories(db, "id", ids);
  const moved = new Map(asked.flatMap(({ id, mergedInto }) => (mergedInto ? [[id, mergedInto] as const] : [])));
  const rows = new Map([...asked, ...(await findStories(db, "id", [...moved.values()]))].map((row) => [row.id, row]));
  const histories = await readHistories(db, [...ids, ...moved.values()]);
  const stored = new Map(
    [...histories].map(([id, history]): [string, Stored] => [id, { id, history, row: rows.get(id) }]),
  );
  for (const [id, into] of moved) {
    const story = stored.get(into);
    if (story) stored.set(id, story);
  }
  return stored;
}

/** An id follows from a story's first record, so that the same input gives the same ids anywhere. */
async function chooseIds(db: Database, matches: Match<Arrival>[], spool: Spool<Spooled>) {
  const choices = matches.map(({ decisions: [{ records, collides }] }) => {
    const { source, fingerprint, spooled } = records[records.length - 1];
    const { externalId = null, url = null } = spooled === undefined ? {} : spool.get(spooled).fields;
    const [link, content] = [url && urlKey(url), fingerprint?.content ?? ""];
    const key = externalId === null ? (link === null ? content : digest("url", link)) : digest("id", externalId);
    const plain = digest(source, key);
    return [...(collides ? [] : [plain]), digest(plain, link, content)];
  });
  const rows = await findStories(db, "id", choices.flat());
  const taken = new Set([...rows.map(({ id }) => id), ...(await readHistories(db, choices.flat())).keys()]);
  return new Map(
    matches.map((match, at) => {
      const id = choices[at].find((choice) => !taken.has(choice)) ?? randomBytes(8).toString("hex");
      taken.add(id);
      return [match, id];
    }),
  );
}
