import type { ResolvedName } from "../geoparser/resolve.ts";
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
}

/** `names` are the place's own, in reading order. */
export function focusOn(names: ResolvedName[], share: number): Focus {
  const mentions = names.map(({ mention }) => mention).filter(({ isDateline }) => !isDateline);
  return {
    inHeadline: mentions.some(({ field }) => field === "title"),
    first: mentions.find(({ field }) => field === "text")?.span.start ?? -1,
    mentions: mentions.length,
    located: mentions.filter(isLocated).length,
    share: Math.round(share * 100) / 100,
  };
}
