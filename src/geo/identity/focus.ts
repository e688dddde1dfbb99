import type { Place } from "../../core/place.ts";
import { distanceKm } from "../distance.ts";
import type { Gazetteer } from "../gazetteer/gazetteer.ts";
import type { ResolvedName } from "../geoparser/resolve.ts";
import type { StoryPlace } from "../geoparser/salience.ts";
import { isLocated } from "../geoparser/usage.ts";

/** How much attention a story gives one of its places. A dateline does not count as a mention here. */
export interface Focus {
  inHeadline: boolean;
  /** The offset of its first mention in the text, or -1. */
  first: number;
  mentions: number;
  /** The mentions that put something in the place. */
  located: number;
  /** Its salience, with that of the places inside it. */
  share: number;
  /** The salience of the places that are not in it, around it or next to it. */
  elsewhere: number;
  /** The probability that it is the story's main place. */
  confidence: number;
}

const NEIGHBOUR_KM = 40;

/** `names` are the place's own, in reading order, and `places` are all of the story's. */
export function focusOn(gazetteer: Gazetteer, place: Place, names: ResolvedName[], places: StoryPlace[]): Focus {
  const mentions = names.map(({ mention }) => mention).filter(({ isDateline }) => !isDateline);
  const salienceOf = (test: (other: Place) => boolean) =>
    rounded(places.reduce((sum, other) => sum + (test(other.place) ? other.salience : 0), 0));
  const isNeighbour = (other: Place) =>
    (other.kind === "city" || other.kind === "feature") && distanceKm(other, place) <= NEIGHBOUR_KM;
  const isInside = (other: Place) => gazetteer.contains(place, other);
  return {
    inHeadline: mentions.some(({ field }) => field === "title"),
    first: mentions.find(({ field }) => field === "text")?.span.start ?? -1,
    mentions: mentions.length,
    located: mentions.filter(isLocated).length,
    share: salienceOf(isInside),
    elsewhere: salienceOf((other) => !isInside(other) && !gazetteer.contains(other, place) && !isNeighbour(other)),
    confidence: rounded(places.find((one) => one.place.id === place.id)?.confidence ?? 0),
  };
}

/** Short, since it is stored. */
function rounded(share: number): number {
  return Math.round(share * 100) / 100;
}
