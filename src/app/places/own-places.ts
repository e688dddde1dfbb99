import { basename } from "node:path";
import { BywayError } from "../../core/errors.ts";
import type { Listener } from "../../core/progress.ts";
import { ruleId } from "../../core/rules.ts";
import { loadGazetteer } from "../../geo/gazetteer/gazetteer.ts";
import { nameKey } from "../../geo/gazetteer/name-key.ts";
import { deleteExtraPlaces, readExtraPlaces, type StoredPlace, saveExtraPlaces } from "../../store/extra-places.ts";
import { readHomes } from "../../store/homes.ts";
import { locateStories } from "../analyse/locate.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { openGazetteer } from "./geography.ts";

export interface GazetteerChange {
  /** How many were added or removed. */
  places: number;
  /** How many stories had their places found again. */
  relocated: number;
}

export type OwnPlace = StoredPlace & { label: string };

/** Adds the places of a GeoNames dump or a CSV. A place that was added before is replaced. */
export async function addPlaces(workspace: Workspace, path: string, listener: Listener = {}): Promise<GazetteerChange> {
  const { readPlaces } = await import("../../geo/gazetteer/read.ts");
  const places = await readPlaces(path, listener);
  await workspace.store.change((db) => saveExtraPlaces(db, basename(path), places));
  return { places: places.length, relocated: await locateStories(workspace, { ...listener, settle: true }) };
}

export async function listPlaces(workspace: Workspace): Promise<OwnPlace[]> {
  const gazetteer = await openGazetteer(workspace);
  const places = await readExtraPlaces(workspace.store.db);
  return places.map((place) => ({ ...place, label: gazetteer.byId(place.id)?.label ?? place.name }));
}

/** Removes one added place, by its id or name, or all that came from a file. */
export async function removePlaces(
  workspace: Workspace,
  name: string,
  listener: Listener = {},
): Promise<GazetteerChange> {
  const ids = placesNamed(await listPlaces(workspace), name).map(({ id }) => id);
  await checkUnused(workspace, ids);
  await workspace.store.change((db) => deleteExtraPlaces(db, ids));
  return { places: ids.length, relocated: await locateStories(workspace, { ...listener, settle: true }) };
}

function placesNamed(places: OwnPlace[], name: string): OwnPlace[] {
  const exact = places.filter(({ id, file }) => id === name || file === basename(name));
  if (exact.length > 0) return exact;
  const named = places.filter((place) => [place.name, place.label].map(nameKey).includes(nameKey(name)));
  if (named.length === 1) return named;
  if (named.length === 0) {
    throw new BywayError("not-found", `No added place or file is called "${name}". See \`byway gazetteer list\`.`);
  }
  const choices = named.slice(0, 5).map(({ id, label }) => `${id} (${label})`);
  throw new BywayError(
    "usage",
    `${named.length} added places are called "${name}". Give an id: ${choices.join(", ")}.`,
  );
}

/** Refuses to remove a place that an editor's decision still refers to. */
async function checkUnused(workspace: Workspace, ids: string[]): Promise<void> {
  const builtIn = await loadGazetteer();
  const vanishing = new Set(ids.filter((id) => !builtIn.byId(id)));
  const rule = (await workspace.snapshot()).policy.all("place").find(({ place }) => vanishing.has(place ?? ""));
  const home = [...(await readHomes(workspace.store.db)).values()].find(({ chosen }) => vanishing.has(chosen ?? ""));
  if (rule) {
    const message = `A rule puts a story in ${rule.place}. Remove it first: \`byway rules remove ${ruleId(rule)}\`.`;
    throw new BywayError("not-ready", message);
  }
  if (home) {
    const message = `${home.chosen} is the home of "${home.source}". Change that first with \`byway gazetteer home\`.`;
    throw new BywayError("not-ready", message);
  }
}
