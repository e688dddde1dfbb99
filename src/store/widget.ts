import { inBatches } from "./batches.ts";
import { fitsKey } from "./keys.ts";
import type { Database, Tables } from "./tables.ts";

export type DailyCount = Tables["widgetCounts"];
export type PickClicks = Tables["pickClicks"];
export type MissedPage = Tables["widgetMisses"];

export const MOST_MISSED_PAGES = 500;

/** Adds to what is there, so that any number of servers can count into one row. */
export async function addCounts(db: Database, counts: DailyCount[]): Promise<void> {
  if (counts.length === 0) return;
  await db
    .insertInto("widgetCounts")
    .values(counts)
    .onConflict((conflict) =>
      conflict.columns(["day", "widget", "ranker", "versus"]).doUpdateSet((row) => ({
        views: row("widgetCounts.views", "+", row.ref("excluded.views")),
        clicks: row("widgetCounts.clicks", "+", row.ref("excluded.clicks")),
      })),
    )
    .execute();
}

export async function sumCounts(db: Database, firstDay: string): Promise<Omit<DailyCount, "day">[]> {
  const rows = await db
    .selectFrom("widgetCounts")
    .select(({ fn }) => ["widget", "ranker", "versus", fn.sum("views").as("views"), fn.sum("clicks").as("clicks")])
    .where("day", ">=", firstDay)
    .groupBy(["widget", "ranker", "versus"])
    .orderBy("widget", "desc")
    .orderBy("ranker")
    .orderBy("versus")
    .execute();
  // PostgreSQL gives a sum as a string.
  return rows.map((row) => ({ ...row, views: Number(row.views), clicks: Number(row.clicks) }));
}

export async function addPickClicks(db: Database, counts: PickClicks[]): Promise<void> {
  for (const batch of inBatches(counts)) {
    await db
      .insertInto("pickClicks")
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(["day", "storyId"]).doUpdateSet((row) => ({
          clicks: row("pickClicks.clicks", "+", row.ref("excluded.clicks")),
        })),
      )
      .execute();
  }
}

export async function sumPickClicks(db: Database, firstDay: string): Promise<Omit<PickClicks, "day">[]> {
  const rows = await db
    .selectFrom("pickClicks")
    .select(({ fn }) => ["storyId", fn.sum("clicks").as("clicks")])
    .where("day", ">=", firstDay)
    .groupBy("storyId")
    .orderBy("storyId")
    .execute();
  return rows.map((row) => ({ ...row, clicks: Number(row.clicks) }));
}

/** Past the limit, the pages seen longest ago and least often make room. */
export async function addMisses(db: Database, pages: MissedPage[]): Promise<void> {
  const misses = pages.filter(({ url }) => fitsKey(url));
  if (misses.length === 0) return;
  await db
    .insertInto("widgetMisses")
    .values(misses)
    .onConflict((conflict) =>
      conflict.column("url").doUpdateSet((row) => ({
        views: row("widgetMisses.views", "+", row.ref("excluded.views")),
        lastSeen: row.ref("excluded.lastSeen"),
      })),
    )
    .execute();
  const kept = db.selectFrom("widgetMisses").select("url").orderBy("lastSeen", "desc").orderBy("views", "desc");
  await db.deleteFrom("widgetMisses").where("url", "not in", kept.limit(MOST_MISSED_PAGES)).execute();
}

export function readMisses(db: Database): Promise<MissedPage[]> {
  return db.selectFrom("widgetMisses").selectAll().orderBy("views", "desc").orderBy("url").execute();
}
