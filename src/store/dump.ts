import { sql } from "kysely";
import { inBatches } from "./batches.ts";
import { saveSetting } from "./settings.ts";
import type { Database, Tables } from "./tables.ts";

/** The tables of a backup. A login that has ended must not come back with one. */
export type TableName = Exclude<keyof Tables, "state" | "logins">;
export type Row = Record<string, unknown>;

interface TablePlan<Column = string> {
  key: Column[];
  /** The columns that hold revision numbers. */
  revisions?: Column[];
  /** Rows in a page, where they can be large. */
  page?: number;
  /** Whether a row here is someone's work, which a restore must not replace unasked. */
  isWork?: true;
}

/** Every table, after those that it refers to. The type makes a new table an error until it is listed. */
const PLANS: { [Name in TableName]: TablePlan<keyof Tables[Name] & string> } = {
  stories: { key: ["id"], revisions: ["revision", "edited", "analysed"], isWork: true },
  histories: { key: ["storyId"] },
  storyKeys: { key: ["key", "storyId"], page: 5000 },
  texts: { key: ["storyId"], page: 50 },
  passages: { key: ["storyId"], page: 50 },
  phrases: { key: ["storyId"] },
  searchFilters: { key: ["storyId"] },
  footprints: { key: ["storyId"], revisions: ["edited"] },
  models: { key: ["version"], revisions: ["version", "revision"] },
  modelChunks: { key: ["version", "part", "start"], revisions: ["version"], page: 1 },
  rules: { key: ["id"], revisions: ["revision"], isWork: true },
  settings: { key: ["name"] },
  homes: { key: ["source"], isWork: true },
  extraPlaces: { key: ["id"], isWork: true },
  feeds: { key: ["id"], isWork: true },
  feedHolds: { key: ["host"] },
  feedPages: { key: ["id"] },
  studies: { key: ["name"], page: 1, isWork: true },
  studyTexts: { key: ["storyId", "study"], page: 50 },
  studyRaters: { key: ["study", "rater"] },
  studyAnswers: { key: ["study", "rater", "item", "statement"] },
  widgetCounts: { key: ["day", "widget", "ranker", "versus"], isWork: true },
  pickClicks: { key: ["day", "storyId"] },
  widgetMisses: { key: ["url"] },
  tokens: { key: ["id"] },
};

export const TABLE_NAMES = Object.keys(PLANS) as TableName[];

/** A table in pages, in the order of its key. Of the models, only the one of this version, without its packed metadata. */
export async function* readPages(db: Database, table: TableName, model: number | null): AsyncGenerator<Row[]> {
  const { key, page = 500 }: TablePlan = PLANS[table];
  const columns = sql.join(key.map((column) => sql.id(column)));
  const ofModel = key[0] === "version" ? sql`version = ${model}` : sql`true`;
  const wanted = table === "modelChunks" ? sql`${ofModel} and part >= 0` : ofModel;
  let after = sql`true`;
  for (;;) {
    const { rows } = await sql<Row>`
      select * from ${sql.id(table)} where ${wanted} and ${after} order by ${columns} limit ${page}
    `.execute(db);
    if (rows.length === 0) return;
    after = sql`(${columns}) > (${sql.join(key.map((column) => rows[rows.length - 1][column]))})`;
    yield rows;
  }
}

export async function holdsWork(db: Database): Promise<boolean> {
  for (const table of TABLE_NAMES.filter((name) => PLANS[name].isWork)) {
    if ((await sql`select 1 from ${sql.id(table)} limit 1`.execute(db)).rows.length > 0) return true;
  }
  return false;
}

export async function emptyTables(db: Database): Promise<void> {
  for (const table of TABLE_NAMES.toReversed()) await db.deleteFrom(table).execute();
}

/** Adds rows with their revision numbers moved on by `shift`. */
export async function insertRows(db: Database, table: TableName, rows: Row[], shift: number): Promise<void> {
  for (const row of rows) {
    for (const column of PLANS[table].revisions ?? [])
      if (row[column] !== null) row[column] = Number(row[column]) + shift;
  }
  for (const batch of inBatches(rows))
    await db
      .insertInto(table)
      .values(batch as never)
      .execute();
}

/** Tells every process that the data was replaced at the revision `restored`, and how far the new data has come. */
export async function markRestored(db: Database, restored: number, state: Pick<Tables["state"], "revision" | "model">) {
  await db.updateTable("state").set(state).execute();
  await db.updateTable("feeds").set({ claimedUntil: null }).execute();
  await saveSetting(db, "restored", restored);
}
