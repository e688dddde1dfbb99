import { sql } from "kysely";
import type { Geotags } from "../geo/identity/geotags.ts";
import { inBatches } from "./batches.ts";
import { readEdition } from "./extra-places.ts";
import type { Database } from "./tables.ts";
import { upsert } from "./upsert.ts";

export interface UnlocatedStory {
  id: string;
  edited: number;
  title: string;
  dateline: string | null;
  text: string;
  language: string | null;
  /** As JSON. */
  categories: string;
  lat: number | null;
  lon: number | null;
  /** The id of its source's home, or "". */
  home: string;
}

export interface LocatedStory extends Pick<UnlocatedStory, "id" | "edited" | "home"> {
  geotags: Geotags;
  mentioned: string[];
}

const HOME = sql<string>`coalesce(homes.chosen, homes.learned, '')`;

/** Stories whose places were never found, or were found from another text, home or gazetteer than today's. */
function unlocated(db: Database, edition: string) {
  return db
    .selectFrom("stories")
    .leftJoin("homes", "homes.source", "stories.source")
    .leftJoin("footprints", "footprints.storyId", "stories.id")
    .where("analysed", "is not", null)
    .where("unpublished", "=", 0)
    .where((is) =>
      is.or([
        is("footprints.storyId", "is", null),
        is("footprints.edited", "!=", is.ref("stories.edited")),
        is("footprints.edition", "!=", edition),
        is("footprints.home", "!=", HOME),
      ]),
    );
}

export async function findUnlocated(
  db: Database,
  among?: readonly string[],
): Promise<{ id: string; source: string }[]> {
  const query = unlocated(db, await readEdition(db)).select(["id", "stories.source"]);
  if (!among) return query.execute();
  const found = [];
  for (const batch of inBatches(among)) found.push(await query.where("id", "in", batch).execute());
  return found.flat();
}

export function readToLocate(db: Database, ids: readonly string[]): Promise<UnlocatedStory[]> {
  return db
    .selectFrom("stories")
    .innerJoin("texts", "storyId", "id")
    .leftJoin("homes", "homes.source", "stories.source")
    .select(["id", "edited", "title", "dateline", "text", "language", "categories", "lat", "lon", HOME.as("home")])
    .where("id", "in", ids)
    .execute();
}

/** Keeps the geotags that no edit, new home or new gazetteer has overtaken, and no other process has saved. */
export async function saveGeotags(
  db: Database,
  revision: number,
  edition: string,
  stories: readonly LocatedStory[],
): Promise<void> {
  if (stories.length === 0 || edition !== (await readEdition(db))) return;
  const ids = stories.map(({ id }) => id);
  const waiting = await unlocated(db, edition)
    .select(["id", "stories.edited", HOME.as("home")])
    .where("id", "in", ids)
    .execute();
  const wanted = new Map(waiting.map((story) => [story.id, story]));
  const rows = stories
    .filter(({ id, edited, home }) => wanted.get(id)?.edited === edited && wanted.get(id)?.home === home)
    .map(({ id, edited, home, geotags, mentioned }) => ({
      storyId: id,
      edited,
      edition,
      home,
      footprint: JSON.stringify(geotags),
      mentioned: JSON.stringify(mentioned),
    }));
  if (rows.length === 0) return;
  const saved = rows.map(({ storyId }) => storyId);
  await upsert(db, "footprints", ["storyId"], rows);
  await db.updateTable("stories").set({ revision }).where("id", "in", saved).execute();
}

/** The stories that changed after a revision, each with the geotags of its present text if it has one. */
export async function readGeotags(db: Database, since: number): Promise<[id: string, Geotags | null][]> {
  const rows = await db
    .selectFrom("stories")
    .leftJoin("footprints", (join) =>
      join.onRef("storyId", "=", "id").onRef("footprints.edited", "=", "stories.edited"),
    )
    .select(["id", "footprint"])
    .$if(since > 0, (query) => query.where("revision", ">", since))
    .execute();
  return rows.map(({ id, footprint }) => [id, footprint === null ? null : JSON.parse(footprint)]);
}

export async function readMentioned(db: Database, id: string): Promise<string[]> {
  const row = await db
    .selectFrom("footprints")
    .innerJoin("stories", (join) => join.onRef("storyId", "=", "id").onRef("footprints.edited", "=", "stories.edited"))
    .select("mentioned")
    .where("id", "=", id)
    .executeTakeFirst();
  return row ? JSON.parse(row.mentioned) : [];
}
