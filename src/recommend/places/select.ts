import { seededRandom } from "../../math/random.ts";
import type { Message } from "../../wording/wording.ts";
import { type Audience, whyIneligible } from "../eligibility.ts";
import { shortlist } from "../shortlist.ts";
import type { Atlas } from "./atlas.ts";
import type { Spot, Tie } from "./spot.ts";
import { STRATEGIES, type StrategyName } from "./strategies/strategies.ts";
import type { LocalStory } from "./strategies/strategy.ts";
import type { Survey } from "./survey.ts";
import type { Viewpoint } from "./viewpoint.ts";

export interface NearbyRequest {
  strategy: StrategyName;
  limit: number;
  seed: number;
  maxDistanceKm?: number;
  maxAgeDays?: number;
  source?: string;
}

export interface Scene extends Audience {
  atlas: Atlas;
  survey(): Survey;
  viewpoint: Viewpoint;
}

/** Chooses the picks for a place, and says why the list is short if it is. */
export function selectNearby(scene: Scene, request: NearbyRequest): { picks: LocalStory[]; notes: Message[] } {
  const { atlas, survey, viewpoint, policy, now } = scene;
  const strategy = STRATEGIES[request.strategy];
  const filter = { policy, now, source: request.source, maxAgeDays: request.maxAgeDays, asSurprise: true };
  let leftOut = 0;
  function* eligible(ties: Iterable<Tie>): Generator<LocalStory> {
    for (const tie of ties) {
      const story = atlas.catalog.stories.get(tie.meta.id);
      if (story && !whyIneligible(story, filter)) yield { story, tie };
      else leftOut++;
    }
  }

  const everywhere = atlas.spots;
  const spots = everywhere.filter(inReach(viewpoint, request.maxDistanceKm, strategy.maxDistanceKm));
  const ranked = strategy.pick({ viewpoint, spots, eligible, survey, random: seededRandom(request.seed) });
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
  const notes: Message[] = [{ key: spots.length === 0 ? "note.noneInReach" : "note.fewNearby", values }];
  return { picks, notes: leftOut > 0 ? [...notes, { key: "note.leftOut" }] : notes };
}

/** A distance that was asked for holds strictly. The default one does not cut into an area that was asked for. */
export function inReach(viewpoint: Viewpoint, askedKm?: number, defaultKm?: number): (spot: Spot) => boolean {
  if (askedKm !== undefined) return (spot) => viewpoint.distanceTo(spot) <= askedKm;
  if (defaultKm === undefined) return () => true;
  return (spot) => viewpoint.distanceTo(spot) <= defaultKm || viewpoint.covers(spot);
}
