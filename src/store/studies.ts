import { groupBy } from "../math/tally.ts";
import type { Rater, Rating } from "../study/ratings.ts";
import type { SheetStory, Study } from "../study/study.ts";
import { inBatches } from "./batches.ts";
import type { Database, Tables } from "./tables.ts";
import { upsert } from "./upsert.ts";

/** False, with nothing saved, if the name is taken. */
export function saveStudy(db: Database, study: Study, stories: SheetStory[]): Promise<boolean> {
  const { name, token, created, closed, ...design } = study;
  return db.transaction().execute(async (transaction) => {
    const saved = await transaction
      .insertInto("studies")
      .values({ name, token, created, closed: Number(closed), design: JSON.stringify(design) })
      .onConflict((conflict) => conflict.column("name").doNothing())
      .returning("name")
      .executeTakeFirst();
    if (!saved) return false;
    for (const batch of inBatches(stories)) {
      const rows = batch.map(({ id, categories, ...words }) => {
        return { study: name, storyId: id, categories: JSON.stringify(categories), ...words };
      });
      await transaction.insertInto("studyTexts").values(rows).execute();
    }
    return true;
  });
}

/** Every study, oldest first. */
export async function readStudies(db: Database): Promise<Study[]> {
  return (await db.selectFrom("studies").selectAll().orderBy("created").orderBy("name").execute()).map(toStudy);
}

export async function readStudy(db: Database, key: "name" | "token", value: string): Promise<Study | undefined> {
  const row = await db.selectFrom("studies").selectAll().where(key, "=", value).executeTakeFirst();
  return row && toStudy(row);
}

function toStudy({ design, closed, ...row }: Tables["studies"]): Study {
  return { ...row, closed: closed === 1, ...JSON.parse(design) };
}

export async function setClosed(db: Database, name: string, closed: boolean): Promise<void> {
  await db
    .updateTable("studies")
    .set({ closed: Number(closed) })
    .where("name", "=", name)
    .execute();
}

/** Makes every other writer of a study's ratings wait until this transaction ends. */
export async function lockStudy(transaction: Database, name: string): Promise<Study | undefined> {
  const row = await transaction
    .updateTable("studies")
    .set((column) => ({ closed: column.ref("closed") }))
    .where("name", "=", name)
    .returningAll()
    .executeTakeFirst();
  return row && toStudy(row);
}

export async function deleteRater(db: Database, study: string, rater: string): Promise<void> {
  for (const table of ["studyAnswers", "studyRaters"] as const) {
    await db.deleteFrom(table).where("study", "=", study).where("rater", "=", rater).execute();
  }
}

export async function deleteStudy(db: Database, name: string): Promise<void> {
  await db.deleteFrom("studies").where("name", "=", name).execute();
}

/** By id. A purged story has none. */
export async function readFrozenStories(db: Database, study: string, ids: string[]): Promise<Map<string, SheetStory>> {
  const stories = new Map<string, SheetStory>();
  for (const batch of inBatches(ids)) {
    const rows = await db
      .selectFrom("studyTexts")
      .select(["storyId as id", "title", "published", "categories", "abstract", "text"])
      .where("study", "=", study)
      .where("storyId", "in", batch)
      .execute();
    for (const row of rows) stories.set(row.id, { ...row, categories: JSON.parse(row.categories) });
  }
  return stories;
}

export function readRaters(db: Database, study: string): Promise<Rater[]> {
  return db.selectFrom("studyRaters").select(["rater", "raterKind"]).where("study", "=", study).execute();
}

/** A study's ratings, or one rater's. */
export async function readRatings(db: Database, study: string, rater?: string): Promise<Rating[]> {
  const rows = await db
    .selectFrom("studyAnswers as answers")
    .innerJoin("studyRaters as raters", (join) =>
      join.onRef("raters.study", "=", "answers.study").onRef("raters.rater", "=", "answers.rater"),
    )
    .select(["answers.rater", "raterKind", "item", "statement", "value"])
    .where("answers.study", "=", study)
    .$if(rater !== undefined, (query) => query.where("answers.rater", "=", rater ?? ""))
    .orderBy("answers.rater")
    .orderBy("item")
    .orderBy("statement")
    .execute();
  return Array.from(groupBy(rows, (row) => `${row.item} ${row.rater}`).values(), (own) => ({
    rater: own[0].rater,
    raterKind: own[0].raterKind,
    item: own[0].item,
    answers: Object.fromEntries(own.map(({ statement, value }) => [statement, value])),
  }));
}

/** Call it under `lockStudy`. An answer replaces the rater's earlier one, and no rater may come twice for one item. */
export async function saveRatings(db: Database, study: string, ratings: Rating[]): Promise<void> {
  const raters = [...new Map(ratings.map(({ rater, raterKind }) => [rater, { study, rater, raterKind }])).values()];
  const answers = ratings.flatMap(({ rater, item, answers }) =>
    Object.entries(answers).map(([statement, value]) => ({ study, rater, item, statement, value })),
  );
  for (const batch of inBatches(raters)) {
    await db
      .insertInto("studyRaters")
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await upsert(db, "studyAnswers", ["study", "rater", "item", "statement"], answers);
}
