import type { MigrationContext } from "../migration.ts";

type Tables = { settings: { name: string; value: string } };

/** The weights of `bridge` that format 1 set out from. */
const OLD_DEFAULTS: Record<string, number> = {
  closeness: 0.62,
  particularity: 0.15,
  sharedTopics: 1,
  headlineLink: 0.55,
  retelling: -2.8,
  newAngle: 0.33,
  crossing: 1.1,
  unexpectedness: 0.45,
  distinctiveness: 0.36,
  ubiquity: -1,
  explainer: 0.35,
  figures: -1.4,
  names: -1.7,
  stub: -0.54,
  length: -0.15,
};

/** Format 1 kept learned weights in place of the defaults. Kept as differences, they still apply when the defaults are refitted. */
export async function keepLearnedDifferences(context: MigrationContext): Promise<void> {
  const db = context.db.withTables<Tables>();
  const rows = await db.selectFrom("settings").selectAll().where("name", "in", ["learned", "adoptions"]).execute();
  for (const { name, value } of rows) {
    const setting = JSON.parse(value, (key, field) => (key === "bridge" ? differencesOf(field) : field));
    await db
      .updateTable("settings")
      .set({ value: JSON.stringify(setting) })
      .where("name", "=", name)
      .execute();
  }
}

function differencesOf(weights: Record<string, number>): Record<string, number> {
  return Object.fromEntries(
    Object.entries(weights).map(([name, weight]) => [name, Number((weight - OLD_DEFAULTS[name]).toFixed(6))]),
  );
}
