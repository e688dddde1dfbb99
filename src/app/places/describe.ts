import { checkRange } from "../../core/check.ts";
import type { Landform, Place } from "../../core/place.ts";
import type { Story } from "../../core/story.ts";
import { characterOf } from "../../geo/identity/character.ts";
import { isArea } from "../../geo/identity/extent.ts";
import type { Atlas } from "../../recommend/places/atlas.ts";
import { newestFirst, type Tie } from "../../recommend/places/spot.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { openGeography } from "./geography.ts";
import { resolveWhere, type Where } from "./resolve.ts";
import { type IdentityOptions, toSurveySettings, type Usual, usualAround } from "./usual.ts";

export interface PlaceDetails extends Place {
  names: string[];
  /** Smallest first. */
  parents: Place[];
  population: number | null;
  /** Its physical character, by the gazetteer and by its stories. */
  landscape: Landform[];
  /** The named landforms close by. */
  landmarks: Place[];
  /** How many public stories are about it, or about a place in it. */
  stories: number;
  usual: Usual | null;
  /** The other places that the name can mean. */
  alternatives: Place[];
}

export interface StoriesAt {
  place: Place;
  total: number;
  items: Story[];
}

const MOST_LANDMARKS = 5;

export async function describePlace(
  workspace: Workspace,
  where: Where,
  options: IdentityOptions = {},
): Promise<PlaceDetails> {
  const settings = toSurveySettings(options);
  const geography = await openGeography(workspace);
  const { gazetteer } = geography.atlas;
  const { viewpoint, alternatives } = resolveWhere(geography.atlas, where);
  const { place } = viewpoint;
  const ties = tiesIn(geography.atlas, place);
  const landmarks = isArea(place) ? [] : gazetteer.landformsNear(place).filter(({ id }) => id !== place.id);
  return structuredClone({
    ...place,
    names: gazetteer.names(place),
    parents: gazetteer.parents(place),
    population: gazetteer.population(place) || null,
    landscape: [...new Set([...gazetteer.terrain(place), ...characterOf(ties.map(({ landforms }) => landforms))])],
    landmarks: landmarks.slice(0, MOST_LANDMARKS),
    stories: ties.length,
    usual: await usualAround(workspace, geography, settings, viewpoint),
    alternatives,
  });
}

/** The public stories about a place or about a place in it, the newest first. */
export async function storiesAt(
  workspace: Workspace,
  where: Where,
  { limit = 20, offset = 0 }: { limit?: number; offset?: number } = {},
): Promise<StoriesAt> {
  const end = checkRange("offset", offset) + checkRange("limit", limit);
  const { atlas, catalog } = await openGeography(workspace);
  const { place } = resolveWhere(atlas, where).viewpoint;
  const ties = tiesIn(atlas, place).sort(newestFirst);
  return {
    place: { ...place },
    total: ties.length,
    items: ties.slice(offset, end).map(({ meta }) => catalog.describe(meta)),
  };
}

/** One for each story. */
function tiesIn(atlas: Atlas, area: Place): Tie[] {
  const inside = atlas.spots.filter(({ place }) => atlas.gazetteer.contains(area, place));
  return [...new Map(inside.flatMap(({ ties }) => ties).map((tie) => [tie.meta.id, tie])).values()];
}
