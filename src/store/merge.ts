import type { Rule } from "../core/rules.ts";
import { type HistoryChange, saveHistories } from "./histories.ts";
import { deleteRule, saveRule } from "./rules.ts";
import type { Database } from "./tables.ts";

/** The merged story's row stays, to lead its id to the other story and to hold what studies kept of it. */
export async function mergeStory(db: Database, revision: number, { id, history }: HistoryChange, into: string) {
  await saveHistories(db, [{ id, old: history ?? undefined, history: null }]);
  await db
    .updateTable("stories")
    .set({ mergedInto: into, unpublished: 1, revision })
    .where((row) => row.or([row("id", "=", id), row("mergedInto", "=", id)]))
    .execute();
  await moveRules(db, id, into);
}

/** Makes the rules on one story hold for another. Where both have one on a matter, the later wins, or "sensitive" does. */
async function moveRules(db: Database, from: string, to: string): Promise<void> {
  const rows = await db.selectFrom("rules").selectAll().orderBy("revision").execute();
  const named = rows.filter(({ id }) => id.includes(from) || id.includes(to));
  const moved = named.map(({ rule, revision }) => ({ rule: JSON.parse(rule.replaceAll(from, to)) as Rule, revision }));
  const isSensitive = ({ rule }: { rule: Rule }) => Number(rule.kind === "sensitive" && rule.sensitive);
  for (const { id } of named) await deleteRule(db, id);
  for (const { rule, revision } of moved.sort((first, second) => isSensitive(first) - isSensitive(second))) {
    await saveRule(db, revision, rule);
  }
}
