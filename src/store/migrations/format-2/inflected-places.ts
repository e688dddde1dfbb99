import type { MigrationContext } from "../migration.ts";

type Tables = {
  stories: { id: string; source: string; language: string | null };
  footprints: { storyId: string; edition: string };
  homes: { source: string; stories: number; basis: string };
};

const LANGUAGES = ["ru", "uk", "el", "tr", "ar", "ko"];

/** Format 1 found few places in these languages. What it found stays until the stories are located again. */
export async function outdateInflectedPlaces(context: MigrationContext): Promise<void> {
  const db = context.db.withTables<Tables>();
  const stories = db.selectFrom("stories").where("language", "in", LANGUAGES);
  await db
    .updateTable("footprints")
    .set({ edition: "outdated" })
    .where("storyId", "in", stories.select("id"))
    .execute();
  await db
    .updateTable("homes")
    .set({ stories: 0, basis: "" })
    .where("source", "in", stories.select("source"))
    .execute();
}
