import type { SearchFilter } from "../text/search/filter.ts";
import type { Database } from "./tables.ts";

/** The filters of one batch of stories, by id. */
export async function readSearchFilters(db: Database, ids: readonly string[]): Promise<Map<string, SearchFilter>> {
  const rows = await db.selectFrom("searchFilters").selectAll().where("storyId", "in", ids).execute();
  return new Map(rows.map(({ storyId, bits }) => [storyId, bits]));
}
