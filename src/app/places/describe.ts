import { checkRange } from "../../core/check.ts";
import type { Landform, Place } from "../../core/place.ts";
import type { Story } from "../../core/story.ts";
import { characterOf } from "../../geo/identity/character.ts";
import { isArea } from "../../geo/identity/extent.ts";
import { newestFirst } from "../../recommend/corpus/story-view.ts";
import type { PlaceLink } from "../../recommend/places/location.ts";
import type { PlaceIndex } from "../../recommend/places/place-index.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { openGeography } from "./geography.ts";
import { resolveWhere, type Where } from "./resolve.ts";
import { type IdentityOptions, toClusteringSettings, type UsualArea, usualAround } from "./usual.ts";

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
  usual: UsualArea | null;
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
  const settings = toClusteringSettings(options);
  const geography = await openGeography(workspace);
  const { gazetteer } = geography.placeIndex;
  const { position, alternatives } = resolveWhere(geography.placeIndex, where);
  const { place } = position;
  const links = linksIn(geography.placeIndex, place);
  const landmarks = isArea(place) ? [] : gazetteer.landformsNear(place).filter(({ id }) => id !== place.id);
  return structuredClone({
    ...place,
    names: gazetteer.names(place),
    parents: gazetteer.parents(place),
    population: gazetteer.population(place) || null,
    landscape: [...new Set([...gazetteer.terrain(place), ...characterOf(links.map(({ landforms }) => landforms))])],
    landmarks: landmarks.slice(0, MOST_LANDMARKS),
    stories: links.length,
    usual: await usualAround(workspace, geography, settings, position),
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
  const { placeIndex, catalog } = await openGeography(workspace);
  const { place } = resolveWhere(placeIndex, where).position;
  const links = linksIn(placeIndex, place).sort((first, second) => newestFirst(first.meta, second.meta));
  return {
    place: { ...place },
    total: links.length,
    items: links.slice(offset, end).map(({ meta }) => catalog.describe(meta)),
  };
}

/** One for each story. */
function linksIn(placeIndex: PlaceIndex, area: Place): PlaceLink[] {
  const inside = placeIndex.locations.filter(({ place }) => placeIndex.gazetteer.contains(area, place));
  return [...new Map(inside.flatMap(({ links }) => links).map((link) => [link.meta.id, link])).values()];
}
