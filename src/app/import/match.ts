import type { Site } from "../../core/site.ts";
import { authorityOf } from "../../identity/authority.ts";
import { type Match, Matcher, MOST_SHARING, type StoredStory } from "../../identity/matcher.ts";
import { allIds, type KeyedRecord, lookupKeys, repeatKey } from "../../identity/record.ts";
import { withoutWords } from "../../identity/story.ts";
import { groupBy } from "../../math/tally.ts";
import { inBatches } from "../../store/batches.ts";
import { findByKeys, readHistories } from "../../store/histories.ts";
import { readRules } from "../../store/rules.ts";
import { findStories } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import { isSitesOwn } from "./confine.ts";
import type { Arrival } from "./intake.ts";

/** Finds the story that each record is about. The stories in `except`, or that are not `site`'s, are not considered. */
export async function matchRecords(
  db: Database,
  records: readonly Arrival[],
  { except, site }: { except?: ReadonlySet<string>; site?: Site } = {},
): Promise<Match<Arrival>[]> {
  const candidates = await readCandidates(db, records, site);
  const matcher = new Matcher<Arrival>(candidates.filter(({ id }) => !except?.has(id)));
  const listings = [...groupBy(records, ({ listing }) => listing).values()];
  // The strongest go first, so that a story takes its id from its archive in whatever order the inputs were named.
  for (const listing of listings.sort(([a], [b]) => authorityOf(b) - authorityOf(a))) matcher.match(listing);
  return matcher.matches;
}

/** The stored stories that share a key with any of the records. Most records of a second import need only one key. */
async function readCandidates(db: Database, records: readonly KeyedRecord[], site?: Site): Promise<StoredStory[]> {
  if (!(await db.selectFrom("histories").select("storyId").limit(1).executeTakeFirst())) return [];
  const blocked = new Set((await readRules(db)).flatMap((rule) => (rule.kind === "block" ? rule.story : [])));
  const stories = new Map<string, StoredStory>();
  const repeated = new Set<string>();
  async function read(keys: string[], mostSharing?: number): Promise<void> {
    const ids = (await findByKeys(db, [...new Set(keys)], mostSharing)).filter((id) => !stories.has(id));
    const withdrawn = new Set((await findStories(db, "id", ids)).flatMap((row) => (row.withdrawal ? row.id : [])));
    for (const [id, history] of await readHistories(db, ids)) {
      if (site && !isSitesOwn(history, site)) continue;
      stories.set(id, { id, history: withoutWords(history), hiddenByEditor: withdrawn.has(id) || blocked.has(id) });
      for (const record of history.records) repeated.add(repeatKey(record));
    }
  }
  const bare = records.filter(({ fingerprint }) => !fingerprint);
  await read(bare.flatMap((record) => [...allIds(record), ...record.addresses]));
  for (const batch of inBatches(records.filter(({ fingerprint }) => fingerprint))) {
    await read(batch.map(repeatKey));
    await read(batch.filter((record) => !repeated.has(repeatKey(record))).flatMap(lookupKeys), MOST_SHARING);
  }
  return [...stories.values()].sort((first, second) => (first.id < second.id ? -1 : 1));
}
