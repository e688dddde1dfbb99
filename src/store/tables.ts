import type { Kysely } from "kysely";
import type { AccessTables } from "./tables/access.ts";
import type { FeedTables } from "./tables/feeds.ts";
import type { PhraseTables } from "./tables/phrases.ts";
import type { PlaceTables } from "./tables/places.ts";
import type { StoryTables } from "./tables/stories.ts";
import type { StudyTables } from "./tables/studies.ts";
import type { WidgetTables } from "./tables/widget.ts";

/** The one row that says how far the database has come. */
interface StateTable {
  id: number;
  format: number;
  /** Counts the changes that can alter an answer. */
  revision: number;
  /** The version of the model in use. */
  model: number | null;
}

export interface Tables
  extends StoryTables,
    PhraseTables,
    PlaceTables,
    FeedTables,
    StudyTables,
    WidgetTables,
    AccessTables {
  state: StateTable;
}

/** A connection or a transaction. Every query is written to run on both SQLite and PostgreSQL. */
export type Database = Kysely<Tables>;
