import { inBatches } from "./batches.ts";
import { checkKey, fitsKey } from "./keys.ts";
import type { Database, Tables } from "./tables.ts";
import { upsert } from "./upsert.ts";

export type HomeRow = Tables["homes"];
export type LearnedHome = Omit<HomeRow, "chosen">;

export async function readHomes(db: Database): Promise<Map<string, HomeRow>> {
  const rows = await db.selectFrom("homes").selectAll().execute();
  return new Map(rows.map((row) => [row.source, row]));
}

export async function saveLearnedHomes(db: Database, homes: readonly LearnedHome[]): Promise<void> {
  const storable = homes.filter(({ source }) => fitsKey(source));
  await upsert(db, "homes", ["source"], storable);
}

/** Null leaves the home to be learned. */
export async function saveChosenHome(db: Database, source: string, chosen: string | null): Promise<void> {
  await db
    .insertInto("homes")
    .values({ source: checkKey("source", source), chosen, learned: "", stories: 0, basis: "" })
    .onConflict((conflict) => conflict.column("source").doUpdateSet({ chosen }))
    .execute();
}

/** How many published stories each source has. */
export async function countBySource(db: Database): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom("stories")
    .select(({ fn }) => ["source", fn.countAll().as("stories")])
    .where("unpublished", "=", 0)
    .where("withdrawal", "is", null)
    .groupBy("source")
    .execute();
  return new Map(rows.map(({ source, stories }) => [source, Number(stories)]));
}

/** The analysed stories that are published at an instant, of some sources or of all. */
export async function readArchives(db: Database, now: Date, sources?: readonly string[]) {
  const query = db
    .selectFrom("stories")
    .select(["id", "source", "contentHash", "edited"])
    .where("analysed", "is not", null)
    .where("unpublished", "=", 0)
    .where("withdrawal", "is", null)
    .where((is) => is.or([is("embargo", "is", null), is("embargo", "<=", now.toISOString())]))
    .where((is) => is.or([is("expires", "is", null), is("expires", ">", now.toISOString())]));
  if (!sources) return query.execute();
  const found = [];
  for (const batch of inBatches(sources)) found.push(await query.where("source", "in", batch).execute());
  return found.flat();
}
