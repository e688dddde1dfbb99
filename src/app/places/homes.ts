import { BywayError } from "../../core/errors.ts";
import type { Place } from "../../core/place.ts";
import type { Listener } from "../../core/progress.ts";
import { compareText } from "../../math/sorted.ts";
import { countBySource, readHomes, saveChosenHome } from "../../store/homes.ts";
import { locateStories } from "../analyse/locate.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { openGazetteer } from "./geography.ts";
import { resolvePlace } from "./resolve.ts";

/** The area that a source covers, which decides between namesakes in its stories. */
export interface Home {
  source: string;
  /** Null for a source that covers the world. */
  place: Place | null;
  /** Whether it comes from the source's archive, and not from the operator. */
  learned: boolean;
  stories: number;
}

/** A place's name, null for no home, or `learn` to leave it to the archive again. */
export type HomeChoice = string | null | { learn: true };

export async function listHomes(workspace: Workspace): Promise<Home[]> {
  const { db } = workspace.store;
  const [gazetteer, homes, sizes] = [await openGazetteer(workspace), await readHomes(db), await countBySource(db)];
  const chosen = [...homes.values()].filter((home) => home.chosen !== null).map(({ source }) => source);
  return [...new Set([...sizes.keys(), ...chosen])].sort(compareText).map((source) => {
    const { chosen = null, learned = "" } = homes.get(source) ?? {};
    const place = gazetteer.byId(chosen ?? learned);
    return { source, place: place && { ...place }, learned: chosen === null, stories: sizes.get(source) ?? 0 };
  });
}

export async function homeOf(workspace: Workspace, source: string): Promise<Home> {
  const home = await findHome(workspace, source);
  if (home) return home;
  throw new BywayError("not-found", `There is no source "${source}". See them all with \`byway gazetteer home\`.`);
}

/** Sets a source's home, also ahead of its first import, and finds the places of its stories again. */
export async function setHome(
  workspace: Workspace,
  name: string,
  choice: HomeChoice,
  listener: Listener = {},
): Promise<Home> {
  const known = await findHome(workspace, name);
  const source = known?.source ?? name.trim();
  if (source === "") throw new BywayError("usage", "Name the source whose home this is.");
  const chosen = typeof choice === "string" ? (await resolvePlace(workspace, choice)).id : choice ? null : "";
  if (!known) listener.onWarning?.(`No story has the source "${source}" yet. This holds for those that will.`);
  await workspace.store.change((db) => saveChosenHome(db, source, chosen));
  await locateStories(workspace, { ...listener, settle: true });
  return (await findHome(workspace, source)) ?? { source, place: null, learned: true, stories: 0 };
}

async function findHome(workspace: Workspace, name: string): Promise<Home | undefined> {
  const homes = await listHomes(workspace);
  const wanted = name.trim();
  return (
    homes.find(({ source }) => source === wanted) ??
    homes.find(({ source }) => source.toLowerCase() === wanted.toLowerCase())
  );
}
