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

/** Makes the rules on one story hold for another. Where both have one on a matter, the later wins, or "sensitive" does. */
export async function moveRules(db: Database, from: string, to: string): Promise<void> {
  const rows = await db.selectFrom("rules").selectAll().orderBy("revision").execute();
  const named = rows.filter(({ id }) => id.includes(from) || id.includes(to));
  const moved = named.map(({ rule, revision }) => ({ rule: JSON.parse(rule.replaceAll(from, to)) as Rule, revision }));
  const isSensitive = ({ rule }: { rule: Rule }) => Number(rule.kind === "sensitive" && rule.sensitive);
  for (const { id } of named) await deleteRule(db, id);
  for (const { rule, revision } of moved.sort((first, second) => isSensitive(first) - isSensitive(second))) {
    await saveRule(db, revision, rule);
  }
}
