import { type CategoryOptions, toCategoryFilter } from "../../core/categories.ts";
import { checkChoice, checkIfGiven, checkRange, checkSeed, toDays } from "../../core/check.ts";
import type { Place } from "../../core/place.ts";
import type { StoryPick } from "../../core/story.ts";
import { explainNearby, type NearbyReason, type ReasonFacts } from "../../recommend/places/explain.ts";
import type { Location } from "../../recommend/places/location.ts";
import type { ReaderPosition } from "../../recommend/places/reader-position.ts";
import { type NearbyContext, type NearbyRequest, selectNearby } from "../../recommend/places/select.ts";
import { DEFAULT_STRATEGY, STRATEGY_NAMES, type StrategyName } from "../../recommend/places/strategies/strategies.ts";
import type { LocalStory } from "../../recommend/places/strategies/strategy.ts";
import { ReasonWriter } from "../../recommend/places/word-reasons.ts";
import type { QuotableText } from "../../recommend/quotable-text.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { readHomes } from "../../store/homes.ts";
import { readTexts } from "../../store/texts.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { readStories, toPick } from "../stories/quotable-texts.ts";
import { wordingOfList } from "../wording/choose.ts";
import { openGeography } from "./geography.ts";
import { resolveWhere, type Where } from "./resolve.ts";
import {
  type IdentityOptions,
  surroundingsOf,
  toClusteringSettings,
  topicsIn,
  type UsualArea,
  usualAround,
} from "./usual.ts";

export interface NearbyOptions extends IdentityOptions, CategoryOptions {
  strategy?: StrategyName;
  /** 5 by default. */
  limit?: number;
  /** For the strategies that pick at random. 1 by default. */
  seed?: number;
  /** In km. By default 50 for `offbeat`, 300 for `unusual-nearby`, and no limit for the others. */
  maxDistance?: number;
  /** In days, or with a unit: "6m". */
  maxAge?: number | string;
  /** Pick only from this source. */
  source?: string;
  /** The language of `why`, the note and the heading. By default each story's, or English if Byway has no wording for that. */
  locale?: string;
}

export interface PlaceDistance {
  /** If the story came with coordinates, `lat` and `lon` are those. */
  place: Place;
  distanceKm: number;
}

export interface NearbyPick extends StoryPick<NearbyReason>, PlaceDistance {
  /** What `why` is worded in. */
  locale: string;
}

export interface Nearby {
  /** The place that was named, or the one at the position. */
  place: Place;
  /** The other places that the name can mean. */
  alternatives: Place[];
  usual: UsualArea | null;
  strategy: StrategyName;
  items: NearbyPick[];
  /** Why the list is short, if it is. */
  note: string | null;
  /** What the note and the heading are worded in. */
  locale: string;
  /** For a box of these picks. */
  heading: string;
}

/** The score halves at this distance. */
const HALF_SCORE_KM = 50;

/** Picks for a place. The position is used for this answer alone, and is kept nowhere. */
export async function nearby(workspace: Workspace, where: Where, options: NearbyOptions = {}): Promise<Nearby> {
  const request = toRequest(options);
  const settings = toClusteringSettings(options);
  const geography = await openGeography(workspace, { trained: true });
  const { position, alternatives } = resolveWhere(geography.placeIndex, where);
  const context = { ...geography, position, clustering: () => geography.clustering(settings) };
  const { picks, notes } = selectNearby(context, request);
  const stories = picks.map(({ story }) => story);
  const metadata = stories.map(({ meta }) => meta);
  const wording = wordingOfList(geography, options.locale, metadata);
  const quotables = await readStories(workspace, geography.catalog, stories);
  const facts = await reasonFactsOf(workspace, context, picks, quotables, request.strategy === "event");
  const writer = new ReasonWriter(context, typeof where === "string" ? where : undefined);
  const items = picks.map(({ story, link }, at) => {
    const ofPick = wordingOfList(geography, options.locale, [story.meta]);
    const placeDistance = placeDistanceOf(position, link.location);
    const score = HALF_SCORE_KM / (HALF_SCORE_KM + placeDistance.distanceKm);
    const pick = toPick(geography.catalog, quotables[at], { score, ...writer.write(facts[at], ofPick) });
    return { ...pick, ...placeDistance, locale: ofPick.locale };
  });
  const usual = await usualAround(workspace, geography, settings, position);
  return {
    place: { ...position.place },
    alternatives: structuredClone(alternatives),
    usual,
    strategy: request.strategy,
    items,
    note: wording.sayAll(notes),
    locale: wording.locale,
    heading: wording.say("heading.nearby"),
  };
}

async function reasonFactsOf(
  workspace: Workspace,
  context: NearbyContext & Snapshot,
  picks: LocalStory[],
  quotables: QuotableText[],
  asEvent: boolean,
): Promise<ReasonFacts[]> {
  const { db } = workspace.store;
  const ids = picks.map(({ story }) => story.meta.id);
  const texts = await readTexts(db, ids);
  const homes = await readHomes(db);
  const around = surroundingsOf(context.clustering(), context.position);
  const facts: ReasonFacts[] = [];
  for (const [at, pick] of picks.entries()) {
    const { id, source } = pick.story.meta;
    const home = homes.get(source);
    const isAround = around?.places.some(({ place }) => place.id === pick.link.location.place.id);
    const topics =
      around && isAround && pick.among
        ? await topicsIn(workspace, context, context.clustering(), around, pick.story.collection)
        : [];
    facts.push(
      explainNearby(context, pick, {
        quotable: quotables[at],
        dateline: texts.get(id)?.dateline ?? null,
        home: home ? context.placeIndex.gazetteer.byId(home.chosen ?? home.learned) : null,
        surroundings: around && isAround ? { centre: around.leader, topics } : undefined,
        asEvent,
      }),
    );
  }
  return facts;
}

export function placeDistanceOf(position: ReaderPosition, location: Location): PlaceDistance {
  return {
    place: { ...location.place, ...location.point },
    distanceKm: Math.round(10 * position.distanceTo(location)) / 10,
  };
}

function toRequest(options: NearbyOptions): NearbyRequest {
  const { strategy, limit, seed, maxDistance, maxAge, source } = options;
  return {
    strategy: checkChoice("strategy", strategy ?? DEFAULT_STRATEGY, STRATEGY_NAMES),
    limit: checkRange("limit", limit ?? 5),
    seed: checkSeed(seed),
    maxDistanceKm: checkIfGiven("max-distance", maxDistance),
    maxAgeDays: maxAge === undefined ? undefined : toDays(maxAge),
    source,
    ...toCategoryFilter(options),
  };
}
