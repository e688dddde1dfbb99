import type { Place } from "../../core/place.ts";
import { holds, type PlaceEntry } from "../gazetteer/place-entry.ts";
import { SUPPORT } from "./cues.ts";
import type { ResolvedName } from "./resolve.ts";

export interface StoryPlace {
  place: Place;
  /** The story is about this place, and does not just mention it. */
  about: boolean;
  /** Its share of the story's attention to places, from 0 to 1. */
  salience: number;
  mentions: number;
}

interface Tally {
  entry: PlaceEntry;
  mentions: number;
  weight: number;
  /** Its own weight and that of the places inside it. */
  within: number;
}

/** News puts what matters first. */
const WEIGHT = { title: 3, dateline: 2, lead: 2, body: 1 };
const FACTOR = { demonym: 0.6, locative: 1.25, qualifier: 0.3, inOtherName: 0.6 };
const LEAD_LENGTH = 300;
/** A story is about a place that has this weight (more than one passing mention) and this share of the top place's. */
const ABOUT = { weight: 1.9, share: 0.5 };
/** The main place is the smallest that keeps this share of the weight of an area around it. */
const NARROWING_SHARE = 0.4;
const MOST_RANKED = 200;

/** The story's places with the main one first. `pinned` is the place at the story's own coordinates, which wins. */
export function rankPlaces(resolved: ResolvedName[], pinned: PlaceEntry | null): StoryPlace[] {
  const tallies = tallyPlaces(resolved, pinned);
  const leaders = tallies.slice(0, MOST_RANKED);
  for (const area of leaders) area.within = totalWeight(leaders, ({ entry }) => holds(area.entry, entry));
  const main = pinned ? tallies.find(({ entry }) => entry === pinned) : mainOf(leaders);
  if (main === undefined) return [];
  const total = totalWeight(tallies, () => true);
  return [main, ...tallies.filter((tally) => tally !== main)].map((tally) => ({
    place: tally.entry.place,
    about: pinned ? tally === main : isAbout(tally, main, leaders),
    salience: tally.weight / total,
    mentions: tally.mentions,
  }));
}

/** The heaviest first. */
function tallyPlaces(resolved: ResolvedName[], pinned: PlaceEntry | null): Tally[] {
  const tallies = new Map<PlaceEntry, Tally>();
  if (pinned) tallies.set(pinned, { entry: pinned, mentions: 0, weight: WEIGHT.title, within: 0 });
  for (const toponym of resolved) {
    const tally = tallies.get(toponym.entry) ?? { entry: toponym.entry, mentions: 0, weight: 0, within: 0 };
    tally.mentions++;
    tally.weight += weightOf(toponym);
    tallies.set(toponym.entry, tally);
  }
  return [...tallies.values()].sort((a, b) => b.weight - a.weight);
}

function weightOf({ mention, demonym }: ResolvedName): number {
  const { field, isDateline, span, pairing, support, objection } = mention;
  if (isDateline) return WEIGHT.dateline;
  const position = field === "text" ? (span.start < LEAD_LENGTH ? "lead" : "body") : field;
  let weight = WEIGHT[position];
  if (demonym) weight *= FACTOR.demonym;
  if (pairing === "qualifier") weight *= FACTOR.qualifier;
  else if (support >= SUPPORT.locative) weight *= FACTOR.locative;
  return objection > 0 ? weight * FACTOR.inOtherName : weight;
}

/** Starts from the place with the most weight in it and in its country, and narrows down while one part dominates. */
function mainOf(tallies: Tally[]): Tally | undefined {
  const start = heaviest(tallies, ({ entry: { place }, weight, within }) =>
    place.country === null
      ? weight
      : (within + totalWeight(tallies, ({ entry }) => entry.place.country === place.country)) / 2,
  );
  return start && narrowed(start, tallies);
}

function narrowed(area: Tally, tallies: Tally[]): Tally {
  const parts = tallies.filter((tally) => tally !== area && holds(area.entry, tally.entry));
  const part = heaviest(parts, ({ within }) => within);
  return part && part.within >= NARROWING_SHARE * area.within ? narrowed(part, parts) : area;
}

function isAbout(tally: Tally, main: Tally, tallies: Tally[]): boolean {
  if (tally === main) {
    const { region } = main.entry;
    const nearby = totalWeight(tallies, ({ entry }) => region !== null && entry.region === region);
    return Math.max(main.within, nearby) >= ABOUT.weight;
  }
  // The country of a story about a town is its setting, not its subject.
  return tally.weight >= Math.max(ABOUT.weight, ABOUT.share * tallies[0].weight) && !holds(tally.entry, main.entry);
}

function totalWeight(tallies: Tally[], counts: (tally: Tally) => boolean): number {
  return tallies.reduce((sum, tally) => (counts(tally) ? sum + tally.weight : sum), 0);
}

/** The tally with the greatest weight. The first wins a tie. */
function heaviest(tallies: Tally[], weigh: (tally: Tally) => number): Tally | undefined {
  const weights = tallies.map(weigh);
  return tallies[weights.indexOf(Math.max(...weights))];
}
