import type { Place } from "../../core/place.ts";
import type { Association } from "../../geo/identity/association.ts";
import { whyHidden } from "../../recommend/eligibility.ts";
import { readMentioned } from "../../store/places.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { openGeography } from "./geography.ts";

export interface PlaceInStory extends Place {
  /** False for a place that the story only mentions. */
  about: boolean;
  association: Association | null;
}

/** The main place first. A hidden story has none, and what a paid story only mentions stays behind its paywall. */
export async function placesOf(workspace: Workspace, storyId: string): Promise<PlaceInStory[]> {
  const geography = await openGeography(workspace);
  const { placeIndex, catalog } = geography;
  const meta = catalog.metadata.get(storyId);
  if (!meta || whyHidden(meta, geography)) return [];
  const about = placeIndex
    .linksOf(storyId)
    .map(({ location, association }) => ({ ...location.place, ...location.point, about: true, association }));
  const mentioned = (meta.paid ? [] : await readMentioned(workspace.store.db, storyId))
    .filter((id) => !about.some((place) => place.id === id))
    .flatMap((id) => placeIndex.gazetteer.byId(id) ?? []);
  return [...about, ...mentioned.map((place) => ({ ...place, about: false, association: null }))];
}
