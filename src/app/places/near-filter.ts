import { checkIfGiven } from "../../core/check.ts";
import type { Place } from "../../core/place.ts";
import type { IndexedStory } from "../../recommend/corpus/indexed-story.ts";
import { inReach } from "../../recommend/places/select.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { openGeography } from "./geography.ts";
import { type PlaceDistance, placeDistanceOf } from "./nearby.ts";
import { resolveWhere, type Where } from "./resolve.ts";

export interface NearFilter {
  place: Place;
  alternatives: Place[];
  admits(story: IndexedStory): boolean;
  /** The closest of a story's places that is near enough, or null. */
  placeDistance(storyId: string): PlaceDistance | null;
}

const NEAR_KM = 100;

/** Admits the stories about a place within `maxDistance` km: by default within 100, or anywhere in an area. */
export async function nearFilter(workspace: Workspace, where: Where, maxDistance?: number): Promise<NearFilter> {
  const { placeIndex } = await openGeography(workspace);
  const { position, alternatives } = resolveWhere(placeIndex, where);
  const isNear = inReach(position, checkIfGiven("max-distance", maxDistance), NEAR_KM);
  const locationsOf = (storyId: string) =>
    placeIndex
      .linksOf(storyId)
      .map(({ location }) => location)
      .filter(isNear);
  return {
    place: { ...position.place },
    alternatives: structuredClone(alternatives),
    admits: ({ meta }) => locationsOf(meta.id).length > 0,
    placeDistance(storyId) {
      const [closest] = position.byCloseness(locationsOf(storyId));
      return closest ? placeDistanceOf(position, closest[0]) : null;
    },
  };
}
