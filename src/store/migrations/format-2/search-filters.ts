import type { TokenisedText } from "../../../text/tokenised-text.ts";
import { unpack } from "../../pack.ts";
import type { MigrationContext } from "../migration.ts";

type Tables = {
  stories: { id: string; language: string | null };
  passages: { storyId: string; passage: Uint8Array };
  searchFilters: { storyId: string; bits: Uint8Array };
};

const PAGE = 250;

export async function createSearchFilters({ schema, db, bytes }: MigrationContext): Promise<void> {
  await schema
    .createTable("searchFilters")
    .addColumn("storyId", "text", (column) => column.primaryKey().references("texts.storyId").onDelete("cascade"))
    .addColumn("bits", bytes, (column) => column.notNull())
    .execute();

  const tables = db.withTables<Tables>();
  for (let after = ""; ; ) {
    const rows = await tables
      .selectFrom("passages")
      .innerJoin("stories", "id", "storyId")
      .select(["storyId", "passage", "language"])
      .where("storyId", ">", after)
      .orderBy("storyId")
      .limit(PAGE)
      .execute();
    if (rows.length === 0) return;
    // Every command loads the migrations, and few need this.
    const { searchFilterOf } = await import("../../../text/search/filter.ts");
    const filters = rows.map(({ storyId, passage, language }) => ({
      storyId,
      bits: searchFilterOf(unpack<TokenisedText>(passage), language),
    }));
    await tables.insertInto("searchFilters").values(filters).execute();
    after = rows[rows.length - 1].storyId;
  }
}
