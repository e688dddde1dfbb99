import type { CategoryFilter } from "../../core/categories.ts";
import { seededRandom } from "../../math/random.ts";
import type { Message } from "../../wording/wording.ts";
import { type Audience, whyIneligible } from "../eligibility.ts";
import { shortlist } from "../shortlist.ts";
import type { PlaceClustering } from "./clustering.ts";
import type { Location, PlaceLink } from "./location.ts";
import type { PlaceIndex } from "./place-index.ts";
import type { ReaderPosition } from "./reader-position.ts";
import { STRATEGIES, type StrategyName } from "./strategies/strategies.ts";
import type { LocalStory } from "./strategies/strategy.ts";

export interface NearbyRequest extends CategoryFilter {
  strategy: StrategyName;
  limit: number;
  seed: number;
  maxDistanceKm?: number;
  maxAgeDays?: number;
  source?: string;
}

export interface NearbyContext extends Audience {
  placeIndex: PlaceIndex;
  clustering(): PlaceClustering;
  position: ReaderPosition;
}

/** Chooses the picks for a place, and says why the list is short if it is. */
export function selectNearby(
  context: NearbyContext,
  request: NearbyRequest,
): { picks: LocalStory[]; notes: Message[] } {
  const { placeIndex, clustering, position, policy, now } = context;
  const strategy = STRATEGIES[request.strategy];
  const filter = { ...request, policy, now, asSurprise: true };
  let leftOut = 0;
  function* eligible(links: Iterable<PlaceLink>): Generator<LocalStory> {
    for (const link of links) {
      const story = placeIndex.catalog.stories.get(link.meta.id);
      if (story && !whyIneligible(story, filter)) yield { story, link };
      else leftOut++;
    }
  }

  const everywhere = placeIndex.locations;
  const locations = everywhere.filter(inReach(position, request.maxDistanceKm, strategy.maxDistanceKm));
  const { maxDistanceKm, seed } = request;
  const ranked = strategy.pick({
    position,
    locations,
    maxDistanceKm,
    eligible,
    clustering,
    random: seededRandom(seed),
  });
  const picks = shortlist(ranked, request.limit, policy);
  if (picks.length === request.limit) return { picks, notes: [] };
  if (everywhere.length === 0) return { picks, notes: [{ key: "note.noPlaces" }] };

  const reach = request.maxDistanceKm ?? strategy.maxDistanceKm;
  const values = {
    picks: picks.length,
    wanted: strategy.wanted,
    hasReach: reach === undefined ? "no" : "yes",
    km: reach ?? 0,
  };
  const notes: Message[] = [{ key: locations.length === 0 ? "note.noneInReach" : "note.fewNearby", values }];
  return { picks, notes: leftOut > 0 ? [...notes, { key: "note.leftOut" }] : notes };
}

/** A requested distance is a strict limit. The default distance also admits all of a requested area. */
export function inReach(
  position: ReaderPosition,
  askedKm?: number,
  defaultKm?: number,
): (location: Location) => boolean {
  if (askedKm !== undefined) return (location) => position.distanceTo(location) <= askedKm;
  if (defaultKm === undefined) return () => true;
  return (location) => position.distanceTo(location) <= defaultKm || position.covers(location);
}
