import type { Database } from "./tables.ts";
import { upsert } from "./upsert.ts";

/** A named JSON value, or undefined if it was never set. */
export async function readSetting<Value>(db: Database, name: string): Promise<Value | undefined> {
  const row = await db.selectFrom("settings").select("value").where("name", "=", name).executeTakeFirst();
  return row && JSON.parse(row.value);
}

export async function saveSetting(db: Database, name: string, setting: unknown): Promise<void> {
  await upsert(db, "settings", ["name"], [{ name, value: JSON.stringify(setting) }]);
}
