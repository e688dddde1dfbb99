import type { Place } from "../../core/place.ts";
import { groupBy, sumBy } from "../../math/tally.ts";
import { holds, type PlaceEntry } from "../gazetteer/place-entry.ts";
import type { ResolvedName } from "./resolve.ts";
import type { ResolvedStory } from "./subject-features.ts";
import { logOddsOf } from "./subject-model.ts";
import { findSubjects, weightOf } from "./subjects.ts";

export interface StoryPlace {
  place: Place;
  /** The story is about this place, and does not just mention it. */
  about: boolean;
  /** The probability that it is the story's main place. */
  confidence: number;
  /** Its share of the story's attention to places, from 0 to 1. */
  salience: number;
  /** 0 for an area that the story is about without naming it. */
  mentions: number;
}

/** The confidence from which a story is about a place. A wrong town misleads a reader more than a wrong country does. */
const LEAST_CONFIDENCE = { country: 0.2, other: 0.3 };
/** The confidence from which something is likelier than all else together. */
export const LIKELY = 0.5;

/** The story's places, the likeliest main place first. `pinned` is the place at its own coordinates, which wins. */
export function rankPlaces(story: ResolvedStory, pinned: PlaceEntry | null): StoryPlace[] {
  const confidences = pinned ? new Map([[pinned, 1]]) : weighSubjects(story);
  const about = subjectsAmong(confidences, story);
  const names = groupBy(story.resolved, ({ entry }) => entry);
  const total = sumBy(story.resolved, weightOf);
  return [...new Set([...about, ...names.keys()])]
    .map((entry) => ({
      place: entry.place,
      about: about.includes(entry),
      confidence: confidences.get(entry) ?? 0,
      salience: entry === pinned ? 1 : sumBy(names.get(entry) ?? [], weightOf) / (total || 1),
      mentions: names.get(entry)?.length ?? 0,
    }))
    .sort((a, b) => Number(b.about) - Number(a.about) || b.confidence - a.confidence);
}

/** A multinomial logit, in which "about no place" scores 0. */
function weighSubjects(story: ResolvedStory): Map<PlaceEntry, number> {
  const subjects = findSubjects(story);
  const odds = logOddsOf(story, subjects).map(Math.exp);
  const total = 1 + sumBy(odds, (one) => one);
  return new Map(subjects.map(({ entry }, index) => [entry, odds[index] / total]));
}

function subjectsAmong(confidences: Map<PlaceEntry, number>, { resolved, doubtful }: ResolvedStory): PlaceEntry[] {
  // Where a story more likely has a place than none, rivals may split the odds, and the first needs no more than a country.
  const hasPlace = sumBy([...confidences], ([, confidence]) => confidence) >= LIKELY;
  const about: PlaceEntry[] = [];
  for (const [entry, confidence] of [...confidences].sort((a, b) => b[1] - a[1])) {
    // The country of a story about a town is its setting, and a town in a story about the country is an example.
    const isNested = about.some((other) => holds(other, entry) || holds(entry, other));
    const least =
      LEAST_CONFIDENCE[entry.place.kind === "country" || (hasPlace && about.length === 0) ? "country" : "other"];
    const isOwn = (name: ResolvedName) => name.entry === entry;
    // A place that rests on doubtful names alone must be likelier than all else together.
    if (confidence < least || (confidence < LIKELY && doubtful.some(isOwn) && !resolved.some(isOwn))) continue;
    if (!isNested) about.push(entry);
  }
  return about;
}
