import type { Insertable } from "kysely";
import { inBatches } from "./batches.ts";
import type { Database, Tables } from "./tables.ts";
import { upsert } from "./upsert.ts";

export type FeedRow = Tables["feeds"];
export type HeldFeed = FeedRow & { heldUntil: string | null };
export type FeedPage = Tables["feedPages"];

/** Every feed in the order of subscription, with the time until which its host wants to be left alone. */
export function readFeeds(db: Database): Promise<HeldFeed[]> {
  return db
    .selectFrom("feeds")
    .leftJoin("feedHolds", "feedHolds.host", "feeds.host")
    .selectAll("feeds")
    .select("heldUntil")
    .orderBy("position")
    .orderBy("id")
    .execute();
}

/** A feed that another process added first stays as it is. */
export async function insertFeeds(db: Database, feeds: readonly Insertable<FeedRow>[]): Promise<void> {
  for (const batch of inBatches(feeds)) {
    await db
      .insertInto("feeds")
      .values(batch)
      .onConflict((conflict) => conflict.column("id").doNothing())
      .execute();
  }
}

export async function updateFeed(db: Database, id: string, changes: Partial<FeedRow>): Promise<void> {
  if (Object.values(changes).every((value) => value === undefined)) return;
  await db.updateTable("feeds").set(changes).where("id", "=", id).execute();
}

export async function deleteFeed(db: Database, id: string): Promise<void> {
  await db.deleteFrom("feeds").where("id", "=", id).execute();
}

/** Takes the right to poll a feed, unless another process has it or has just polled it. */
export function claimFeed(db: Database, seen: FeedRow, now: string, until: string): Promise<FeedRow | undefined> {
  return db
    .updateTable("feeds")
    .set({ claimedUntil: until })
    .where("id", "=", seen.id)
    .where("polledAt", seen.polledAt === null ? "is" : "=", seen.polledAt)
    .where((is) => is.or([is("claimedUntil", "is", null), is("claimedUntil", "<=", now)]))
    .returningAll()
    .executeTakeFirst();
}

/** A hold is never shortened. */
export async function holdHost(db: Database, host: string, heldUntil: string): Promise<void> {
  await db
    .insertInto("feedHolds")
    .values({ host, heldUntil })
    .onConflict((conflict) =>
      conflict.column("host").doUpdateSet({ heldUntil }).where("feedHolds.heldUntil", "<", heldUntil),
    )
    .execute();
}

export async function isHeld(db: Database, host: string, now: Date): Promise<boolean> {
  const hold = await db.selectFrom("feedHolds").select("heldUntil").where("host", "=", host).executeTakeFirst();
  return hold !== undefined && hold.heldUntil > now.toISOString();
}

export async function readFeedPages(db: Database, ids: readonly string[]): Promise<Map<string, FeedPage>> {
  const pages = new Map<string, FeedPage>();
  for (const batch of inBatches(ids)) {
    for (const page of await db.selectFrom("feedPages").selectAll().where("id", "in", batch).execute()) {
      pages.set(page.id, page);
    }
  }
  return pages;
}

export async function saveFeedPages(db: Database, pages: readonly FeedPage[]): Promise<void> {
  await upsert(db, "feedPages", ["id"], pages);
}
