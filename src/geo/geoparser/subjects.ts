import { groupBy } from "../../math/tally.ts";
import { holds, type PlaceEntry } from "../gazetteer/place-entry.ts";
import { isWorldCity } from "./affinity.ts";
import { SUPPORT } from "./cues.ts";
import { STORY_PARTS } from "./mention.ts";
import type { ResolvedName } from "./resolve.ts";

/** A place that a story could be about: one that it names, an area around such a place, or its source's home. */
export interface Subject {
  entry: PlaceEntry;
  /** In reading order, without datelines and birthplaces. A town and the area named after it share theirs. */
  names: ResolvedName[];
  isDateline: boolean;
  weight: number;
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
const PROVINCE_SHARE = 0.3;

export function findSubjects(resolved: ResolvedName[], home: PlaceEntry | null): Subject[] {
  const named = [...withTwinsMerged(groupBy(resolved, ({ entry }) => entry))]
    .map(([entry, names]) => subjectOf(entry, names))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_NAMED);
  const around = named.flatMap(({ entry }) => entry.parents.filter(({ place }) => place.kind !== "continent"));
  const unnamed = [...new Set([...around, ...(home ? [home] : [])])]
    .filter((area) => !resolved.some(({ entry }) => entry === area))
    .map((area) => subjectOf(area, []));
  for (const area of [...named, ...unnamed]) {
    area.parts = named.filter((part) => part !== area && holds(area.entry, part.entry));
    area.within = area.parts.reduce((sum, { weight }) => sum + weight, area.weight);
  }
  return [
    ...named,
    ...unnamed.filter(({ entry, parts }) => entry === home || entry.place.kind === "country" || parts.length > 1),
  ];
}

function subjectOf(entry: PlaceEntry, all: ResolvedName[]): Subject {
  const names = all.filter(isTopical);
  const weight = names.reduce((sum, name) => sum + weightOf(name), 0);
  const isDateline = all.some(({ mention }) => mention.isDateline);
  return { entry, names, isDateline, weight, within: weight, parts: [] };
}

/** A dateline, a birthplace or a university is no part of what a story tells. */
function isTopical({ mention }: ResolvedName): boolean {
  return !mention.isDateline && !mention.isBackground;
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
    // A province is named in full only now and then.
    const share = isSmall(twin, town) ? 1 : PROVINCE_SHARE;
    const isOfArea = others.filter(isTopical).length > share * names.filter(isTopical).length;
    const [kept, dropped] = isOfArea ? [twin, town] : [town, twin];
    places.set(kept, [...names, ...others].sort(inReadingOrder));
    places.delete(dropped);
  }
  return places;
}

function isTwin({ entry, mention: { span } }: ResolvedName, area: ResolvedName | undefined): boolean {
  if (!area || entry.place.kind !== "city") return false;
  if (!isSmall(area.entry, entry)) return span.term.key === area.mention.span.term.key && !isWorldCity(entry);
  return span.term.senses.some((sense) => sense.entry === area.entry);
}

function isSmall({ place }: PlaceEntry, town: PlaceEntry): boolean {
  return place.kind === "district" || place.radiusKm <= 2 * town.place.radiusKm;
}

export function inReadingOrder({ mention: a }: ResolvedName, { mention: b }: ResolvedName): number {
  return STORY_PARTS.indexOf(a.field) - STORY_PARTS.indexOf(b.field) || a.span.start - b.span.start;
}
