import { keysOf } from "../identity/history.ts";
import type { StoryHistory } from "../identity/story.ts";
import { inBatches } from "./batches.ts";
import type { Database } from "./tables.ts";
import { upsert } from "./upsert.ts";

export interface HistoryChange {
  id: string;
  /** What is stored now, if anything. */
  old?: StoryHistory;
  /** Null for a story that was merged into another. */
  history: StoryHistory | null;
}

export async function readHistories(db: Database, ids: readonly string[]): Promise<Map<string, StoryHistory>> {
  const histories = new Map<string, StoryHistory>();
  for (const batch of inBatches(ids)) {
    const rows = await db.selectFrom("histories").selectAll().where("storyId", "in", batch).execute();
    for (const { storyId, history } of rows) histories.set(storyId, JSON.parse(history));
  }
  return histories;
}

/** The ids of the stories that are known only as drafts or the like. */
export async function findNeverPublic(db: Database): Promise<string[]> {
  const joined = db.selectFrom("histories").leftJoin("stories", "id", "storyId");
  return (await joined.select("storyId").where("id", "is", null).execute()).map(({ storyId }) => storyId);
}

/** The ids of the stories that have any of the keys. A key that more than `mostSharing` stories have is passed over. */
export async function findByKeys(db: Database, keys: readonly string[], mostSharing?: number): Promise<string[]> {
  const ids = new Set<string>();
  for (const batch of inBatches(keys)) {
    const found = db.selectFrom("storyKeys").where("key", "in", batch);
    const telling = (most: number) =>
      found
        .select("key")
        .groupBy("key")
        .having(({ fn }) => fn.countAll(), "<=", most);
    const query = mostSharing ? db.selectFrom("storyKeys").where("key", "in", telling(mostSharing)) : found;
    for (const { storyId } of await query.select("storyId").execute()) ids.add(storyId);
  }
  return [...ids];
}

/** Stores histories, and keeps the keys that find them in step. */
export async function saveHistories(db: Database, changes: readonly HistoryChange[]): Promise<void> {
  const newKeys: { key: string; storyId: string }[] = [];
  for (const { id, old, history } of changes) {
    const [before, after] = [old, history].map((one) => (one ? keysOf(one) : new Set<string>()));
    for (const key of after) if (!before.has(key)) newKeys.push({ key, storyId: id });
    for (const gone of inBatches([...before].filter((key) => !after.has(key)))) {
      await db.deleteFrom("storyKeys").where("key", "in", gone).where("storyId", "=", id).execute();
    }
    if (!history) await db.deleteFrom("histories").where("storyId", "=", id).execute();
  }
  const rows = changes.flatMap(({ id, history }) => (history ? { storyId: id, history: JSON.stringify(history) } : []));
  await upsert(db, "histories", ["storyId"], rows);
  for (const batch of inBatches(newKeys)) await db.insertInto("storyKeys").values(batch).execute();
}
