// Gives each story of format 1 a history, and merges those that are one page.
// It writes through today's queries. A later format that changes those must leave a copy of them here.

import type { Kysely } from "kysely";
import type { Origin } from "../../../core/record.ts";
import { idsOf } from "../../../core/story.ts";
import { urlKey } from "../../../core/url.ts";
import { fingerprintOf } from "../../../identity/fingerprint.ts";
import { emptyHistory } from "../../../identity/history.ts";
import { type Match, Matcher } from "../../../identity/matcher.ts";
import { mergeRecords, stateOf } from "../../../identity/merge.ts";
import { keyRecord } from "../../../identity/record.ts";
import { RULES } from "../../../identity/rules.ts";
import {
  applyRecord,
  joinStories,
  type StoredRecord,
  type StoryHistory,
  withoutWords,
} from "../../../identity/story.ts";
import { groupBy } from "../../../math/tally.ts";
import { readHistories, saveHistories } from "../../histories.ts";
import { mergeStory } from "../../merge.ts";
import { eraseStory, findStories, type StoryRow, saveState, setWithdrawal, stateColumns } from "../../stories.ts";
import type { Database } from "../../tables.ts";
import { readTexts, type StoryText } from "../../texts.ts";
import type { FeedTables } from "../format-1/feeds.ts";

const PAGE = 250;
/** Format 1 did not note why, so it may have been a paywall, which no feed may lift. */
const TAKEDOWN = { kind: "paywall", reason: "not public" } as const;

export async function convertStories(connection: Kysely<unknown>): Promise<void> {
  const db = connection as Database;
  const feeds = await connection.withTables<Pick<FeedTables, "feeds">>().selectFrom("feeds").select("source").execute();
  const followed = new Set(feeds.map(({ source }) => source));
  const holders = new Map<string, string>();
  const sharing = new Set<string>();
  for (let after = ""; ; ) {
    const rows = await db.selectFrom("stories").selectAll().where("id", ">", after).orderBy("id").limit(PAGE).execute();
    if (rows.length === 0) break;
    const texts = await readTexts(db, idsOf(rows));
    const changes = rows.map((row) => ({ id: row.id, row, history: historyOf(row, texts.get(row.id), followed) }));
    await saveHistories(db, changes);
    for (const { id, row, history } of changes) {
      const link = row.url && urlKey(row.url);
      const columns = { ...stateColumns(stateOf(history, { ...row, urlKey: link })), urlKey: link };
      const recordHash = mergeRecords(history)?.recordHash ?? "";
      await db
        .updateTable("stories")
        .set({ ...columns, recordHash })
        .where("id", "=", id)
        .execute();
      for (const key of [...history.addresses, ...history.trustedIds]) {
        const other = holders.get(key);
        if (other) sharing.add(other).add(id);
        else holders.set(key, id);
      }
    }
    after = rows[rows.length - 1].id;
  }
  for (const ids of await findSamePages(db, [...sharing])) await merge(db, ids);
}

/** Format 1 did not note how a story arrived. In doubt it came from an archive, so that no teaser replaces its text. */
function originOf(
  { source, externalId }: StoryRow,
  stored: StoryText | undefined,
  followed: Set<string | null>,
): Origin {
  const isFromFeed =
    /^(https?|tag):/.test(externalId ?? "") || (followed.has(source) && !/^\d+$|^[\da-f]{24}$/.test(externalId ?? ""));
  if (!isFromFeed || (!followed.has(source) && !isOwnSite(source, externalId)))
    return source === "api" ? "push" : "archive";
  return stored?.excerpt ? "page" : "feed";
}

function isOwnSite(source: string, address: string | null): boolean {
  return `${urlKey(address ?? "")?.replace("?", "/")}/`.startsWith(`${source}/`);
}

function historyOf(row: StoryRow, stored: StoryText | undefined, followed: Set<string | null>): StoryHistory {
  const { source, externalId, url, title, published, embargo, image } = row;
  const keyed = keyRecord({
    ...{ source, externalId, url, published },
    origin: originOf(row, stored, followed),
    named: followed.has(source) || isOwnSite(source, url),
    // A purged story has left only its hashes.
    fingerprint: { ...fingerprintOf(title, stored?.text ?? ""), content: row.contentHash },
    ...{ asOf: 0, imported: 0, takedown: null, paid: row.paid === 1 },
  });
  const fields = stored && {
    ...{ externalId, url, title, excerpt: stored.excerpt, dateline: stored.dateline, published, embargo },
    ...{ author: stored.author, categories: JSON.parse(row.categories), language: stored.declaredLanguage, image },
    coordinates: stored.lat === null || stored.lon === null ? null : { lat: stored.lat, lon: stored.lon },
  };
  const { history } = applyRecord(emptyHistory(), { ...keyed, fields: fields ?? null }, stored?.text ?? null);
  if (!row.unpublished || !stored) return history;
  // Nor did it note when, so only an input that is made from now on lifts it.
  const asOf = Date.now();
  const takedown = { ...TAKEDOWN, since: asOf };
  const origin = keyed.origin === "push" ? "push" : "archive";
  return applyRecord(history, { ...keyed, origin, asOf, imported: 1, takedown, fields: null }).history;
}

/** The groups of stories that an id or an address shows to be one. */
async function findSamePages(db: Database, ids: string[]): Promise<string[][]> {
  const histories = [...(await readHistories(db, ids))];
  const records = histories.map(([id, { records }]) => ({ ...records[0], takedown: null, id }));
  const rules = RULES.filter(({ name }) => name !== "text");
  const matcher = new Matcher<(typeof records)[number]>([], rules);
  for (const listing of groupBy(records, ({ origin, source }) => `${origin} ${source}`).values())
    matcher.match(listing);
  const idsIn = ({ decisions }: Match<(typeof records)[number]>) => decisions.flatMap(({ records }) => idsOf(records));
  return matcher.matches.map(idsIn).filter((group) => group.length > 1);
}

/** The stricter state wins: a purge, a withdrawal, a takedown, a paywall or the later embargo. */
async function merge(db: Database, ids: string[]): Promise<void> {
  const rows = await findStories(db, "id", ids);
  const histories = await readHistories(db, ids);
  const stories = rows.map((row) => ({ id: row.id, row, history: histories.get(row.id) as StoryHistory }));
  const { survivor, absorbed, history: joined } = joinStories(stories);
  if (!survivor) return;
  const { id, row } = survivor;
  const isPurged = rows.some(({ withdrawal }) => withdrawal === "purged");
  const paid = Math.max(...rows.map((one) => one.paid));
  const embargoes = rows.flatMap((one) => one.embargo ?? []);
  const embargo = embargoes.sort().at(-1) ?? null;
  const stricter = (record: StoredRecord): StoredRecord => ({
    ...record,
    paid: paid === 1,
    fields: record.fields && { ...record.fields, embargo },
  });
  const history = isPurged ? withoutWords(joined) : { ...joined, records: joined.records.map(stricter) };
  await saveHistories(db, [{ id, old: survivor.history, history }]);
  for (const other of absorbed) await mergeStory(db, other.row.revision, other, id);
  await db.updateTable("stories").set({ paid, embargo }).where("id", "=", id).execute();
  if (paid && !row.paid) await db.updateTable("texts").set({ excerpt: null }).where("storyId", "=", id).execute();
  const revision = Math.max(...rows.map((one) => one.revision));
  await saveState(db, revision, id, stateOf(history, row));
  if (rows.some(({ withdrawal }) => withdrawal)) await setWithdrawal(db, revision, id, "withdrawn");
  for (const one of isPurged ? rows : []) await eraseStory(db, revision, one.id, one);
}
