// Everything but the model and the stories that can alter an answer: the editors' rules, the learned weights and the wording.
import { isDeepStrictEqual } from "node:util";
import type { Rule } from "../../core/rules.ts";
import { groupBy } from "../../math/tally.ts";
import type { Catalog } from "../../recommend/corpus/catalog.ts";
import { Policy } from "../../recommend/policy.ts";
import type { Learned } from "../../recommend/rankers/learned.ts";
import { readCatalogues } from "../../store/catalogues.ts";
import { readRules } from "../../store/rules.ts";
import { readSetting } from "../../store/settings.ts";
import type { Database } from "../../store/tables.ts";
import { type OwnCatalogues, Wordings } from "../../wording/wordings.ts";

export interface Settings {
  policy: Policy;
  learned: Learned;
  wordings: Wordings;
  catalogues: OwnCatalogues;
}

/** What is as it was stays the same object, and so keeps what it has worked out. */
export async function readSettings(db: Database, old?: Settings): Promise<Settings> {
  const rules = await readRules(db);
  const learned = (await readSetting<Learned>(db, "learned")) ?? {};
  const catalogues = await readCatalogues(db);
  return {
    policy: old && isDeepStrictEqual(rules, old.policy.rules) ? old.policy : new Policy(rules),
    learned: old && isDeepStrictEqual(learned, old.learned) ? old.learned : learned,
    wordings: old && isDeepStrictEqual(catalogues, old.catalogues) ? old.wordings : new Wordings(catalogues),
    catalogues,
  };
}

/** A rule on one story is logged as a change to that story. Any other difference is sweeping. */
export function logDifferences({ changes, stories }: Catalog, old: Settings, current: Settings): void {
  if (old.learned !== current.learned || old.wordings !== current.wordings) changes.addSweeping();
  if (old.policy === current.policy) return;
  const [before, after] = [old, current].map(({ policy }) => groupBy(policy.rules, storyRuledBy));
  for (const id of new Set([...before.keys(), ...after.keys()])) {
    if (isDeepStrictEqual(before.get(id), after.get(id))) continue;
    if (id === null) changes.addSweeping();
    else changes.add({ id, story: stories.get(id) });
  }
}

function storyRuledBy(rule: Rule): string | null {
  if (rule.kind === "pin") return rule.on;
  return "story" in rule ? rule.story : null;
}
