import { groupBy, sumBy } from "../../math/tally.ts";
import { holds, type PlaceEntry } from "../gazetteer/place-entry.ts";
import { SUPPORT } from "./cues.ts";
import type { Landmark } from "./landmarks.ts";
import { type Mention, STORY_PARTS } from "./mention.ts";
import { regionNamedAfter } from "./namesakes.ts";
import type { ResolvedName } from "./resolve.ts";

/**
 * A place that a story could be about: one that it names or shows by a landmark, an area around one, its source's home
 * or its category.
 */
export interface Subject {
  entry: PlaceEntry;
  /** In reading order, without datelines and birthplaces. A town and the area named after it share theirs. */
  names: ResolvedName[];
  /** Its names that were not taken for places, but nearly. */
  doubtful: ResolvedName[];
  landmarks: Landmark[];
  isDateline: boolean;
  weight: number;
  /** The summed `earliness` of its names. */
  attention: number;
  /** Its own weight and that of the places inside it. */
  within: number;
  /** The other subjects inside it. */
  parts: Subject[];
}

/** News puts what matters first. */
const WEIGHT = { title: 3, dateline: 2, lead: 2, body: 1 };
const FACTOR = { demonym: 0.6, locative: 1.25, qualifier: 0.3, inOtherName: 0.6 };
export const LEAD_LENGTH = 300;
const MOST_NAMED = 40;

interface ReadNames {
  resolved: ResolvedName[];
  doubtful: ResolvedName[];
  landmarks: Landmark[];
  home: PlaceEntry | null;
  filedUnder: PlaceEntry[];
}

export function findSubjects({ resolved, doubtful, landmarks, home, filedUnder }: ReadNames): Subject[] {
  const readings = [...resolved, ...doubtful].sort(inReadingOrder);
  const namesOf = withTwinsMerged(groupBy(readings, entryOf));
  // An institution may speak for a story that is set anywhere, so it only backs up a town that the story tells of.
  const isToldOf = (entry: PlaceEntry) => namesOf.get(entry)?.some((name) => name.margin >= 0 && isTopical(name));
  const landmarksOf = groupBy(
    landmarks.filter(({ entry, isInstitution }) => !isInstitution || isToldOf(entry)),
    entryOf,
  );
  const named = [...new Set([...namesOf.keys(), ...landmarksOf.keys()])]
    .map((entry) => subjectOf(entry, namesOf.get(entry) ?? [], landmarksOf.get(entry) ?? []))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_NAMED);
  const around = named
    .filter(({ entry }) => landmarksOf.has(entry) || namesOf.get(entry)?.some(({ margin }) => margin >= 0))
    .flatMap(({ entry }) => entry.parents.filter(({ place }) => place.kind !== "continent"));
  const unnamed = [...new Set([...around, ...filedUnder, ...(home ? [home] : [])])]
    .filter((area) => !readings.some(({ entry }) => entry === area) && !landmarksOf.has(area))
    .map((area) => subjectOf(area, [], []));
  for (const area of [...named, ...unnamed]) {
    area.parts = named.filter((part) => part !== area && holds(area.entry, part.entry));
    area.within = area.parts.reduce((sum, { weight }) => sum + weight, area.weight);
  }
  return [...named, ...unnamed.filter((area) => area.entry === home || isImplied(area))];
}

/** One town is no reason to think that a story is about its region, unless the two go by one name. */
function isImplied({ entry, parts }: Subject): boolean {
  if (entry.place.kind === "country" || parts.length > 1) return true;
  return parts.some((part) => regionNamedAfter(part.entry) === entry);
}

function entryOf({ entry }: { entry: PlaceEntry }): PlaceEntry {
  return entry;
}

function subjectOf(entry: PlaceEntry, all: ResolvedName[], landmarks: Landmark[]): Subject {
  const topical = all.filter(isTopical);
  const [names, doubtful] = [topical.filter(({ margin }) => margin >= 0), topical.filter(({ margin }) => margin < 0)];
  const weight = sumBy(names, weightOf);
  const attention = sumBy(names, ({ mention }) => earliness(mention));
  const isDateline = all.some(({ mention }) => mention.isDateline);
  return { entry, names, doubtful, landmarks, isDateline, weight, attention, within: weight, parts: [] };
}

/** A dateline, a birthplace or a university is no part of what a story tells. */
function isTopical({ mention }: ResolvedName): boolean {
  return !mention.isDateline && !mention.isBackground;
}

/** 1 in the headline and at the start of the text, and a half at twice the lead's length. */
export function earliness({ field, span }: Mention): number {
  return field === "text" ? 1 / (1 + span.start / (2 * LEAD_LENGTH)) : 1;
}

export function weightOf({ mention, demonym }: ResolvedName): number {
  const { field, isDateline, span, pairing, support, objection } = mention;
  if (isDateline) return WEIGHT.dateline;
  const position = field === "text" ? (span.start < LEAD_LENGTH ? "lead" : "body") : field;
  let weight = WEIGHT[position];
  if (demonym) weight *= FACTOR.demonym;
  if (pairing === "qualifier") weight *= FACTOR.qualifier;
  else if (support >= SUPPORT.locative) weight *= FACTOR.locative;
  return objection > 0 ? weight * FACTOR.inOtherName : weight;
}

/** Writers switch between "Garut" and "Garut Regency", so the names of both go to the one that is named more. */
function withTwinsMerged(places: Map<PlaceEntry, ResolvedName[]>): Map<PlaceEntry, ResolvedName[]> {
  for (const [town, names] of places) {
    const twin = town.parents.find((area) => isTwin(names[0], places.get(area)?.[0]));
    const others = twin && places.get(twin);
    if (!twin || !others) continue;
    // A city that fills its province goes by the city.
    const isOfArea = twin.place.kind === "district" && others.filter(isTopical).length > names.filter(isTopical).length;
    const [kept, dropped] = isOfArea ? [twin, town] : [town, twin];
    places.set(kept, [...names, ...others].sort(inReadingOrder));
    places.delete(dropped);
  }
  return places;
}

function isTwin({ entry, mention: { span } }: ResolvedName, area: ResolvedName | undefined): boolean {
  if (!area || entry.place.kind !== "city" || !isSmall(area.entry, entry)) return false;
  return span.term.senses.some((sense) => sense.entry === area.entry);
}

function isSmall({ place }: PlaceEntry, town: PlaceEntry): boolean {
  return place.kind === "district" || place.radiusKm <= 2 * town.place.radiusKm;
}

export function inReadingOrder({ mention: a }: ResolvedName, { mention: b }: ResolvedName): number {
  return STORY_PARTS.indexOf(a.field) - STORY_PARTS.indexOf(b.field) || a.span.start - b.span.start;
}
