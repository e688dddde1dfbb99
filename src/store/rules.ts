import { type Rule, ruleId } from "../core/rules.ts";
import type { Database } from "./tables.ts";
import { upsert } from "./upsert.ts";

/** Every rule, oldest first. */
export async function readRules(db: Database): Promise<Rule[]> {
  const rows = await db.selectFrom("rules").select("rule").orderBy("revision").execute();
  return rows.map(({ rule }) => JSON.parse(rule));
}

export async function saveRule(db: Database, revision: number, rule: Rule): Promise<void> {
  await upsert(db, "rules", ["id"], [{ id: ruleId(rule), rule: JSON.stringify(rule), revision }]);
}

/** Whether there was such a rule. */
export async function deleteRule(db: Database, id: string): Promise<boolean> {
  const { numDeletedRows } = await db.deleteFrom("rules").where("id", "=", id).executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}
