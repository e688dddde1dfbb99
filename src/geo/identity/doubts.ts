import { holds, type PlaceEntry, WORD } from "../gazetteer/place-entry.ts";
import type { ResolvedName } from "../geoparser/resolve.ts";
import { LIKELY } from "../geoparser/salience.ts";
import { isCompact, type ResolvedStory } from "../geoparser/subject-features.ts";
import { isLocated, type Usage } from "../geoparser/usage.ts";

export interface DoubtfulName {
  key: string;
  /** A slight doubt stands if the archive confirms it, and a strong one unless the archive clears it. */
  doubt: "slight" | "strong" | "decisive" | "dateline";
}

const BEST_FIRST: Usage[] = ["place", "mixed", "cued", "bare", "dateline", "part", "person"];
/** Below this prominence, a name that is also a word or a surname is seldom the town. */
const SIZEABLE = 5;

/**
 * The best of a place's names in a story, if it could be a club's, a firm's or a person's. `confidence` is the
 * probability that it is the story's main place, or null for a place that has only its dateline to go by.
 */
export function doubtfulName(
  own: ResolvedName[],
  story: ResolvedStory,
  confidence: number | null,
): DoubtfulName | undefined {
  if (own.length === 0) return undefined;
  const usageOf = ({ mention }: ResolvedName) => story.usages.get(mention.span.term.key) ?? "place";
  const [best] = own.toSorted((a, b) => BEST_FIRST.indexOf(usageOf(a)) - BEST_FIRST.indexOf(usageOf(b)));
  const [usage, { key, flags }] = [usageOf(best), best.mention.span.term];
  const isLikely = confidence !== null && confidence >= LIKELY;
  if (confidence === null || restsOnDateline(own, isLikely))
    return isLocalPress(best.entry, story) ? undefined : { key, doubt: "dateline" };
  if (usage === "place" || own.some(({ demonym, entry }) => demonym || isNation(entry))) return undefined;
  const isCued = own.some(({ mention }) => mention.support > 0 || mention.isModifier);
  if (usage === "person") return { key, doubt: isCued ? "strong" : "decisive" };
  if (isLocalPress(best.entry, story)) return undefined;
  // However other stories use the name, "Central Jakarta" is a place, and so is Bari in a story set "in Bari".
  const isUnmistakable =
    (flags === 0 && key.includes(" ")) ||
    (!(flags & WORD.organisation) && own.some(({ mention }) => isLocated(mention)));
  if (isLikely && isUnmistakable && best.entry.prominence >= SIZEABLE) return undefined;
  if (isBorneOut(best.entry, story)) return flags & WORD.organisation ? { key, doubt: "slight" } : undefined;
  // Where names take endings, few of the cues are known, so their absence shows little.
  const isPlausible =
    story.language.locatives.size === 0 || (isCued && (flags === 0 || best.entry.prominence >= SIZEABLE));
  return { key, doubt: usage === "mixed" || isLikely || isPlausible ? "slight" : "strong" };
}

/** A country, or a group of them. */
function isNation({ place }: PlaceEntry): boolean {
  return place.kind === "country" || place.country === null;
}

/** A story that is filed from a town often adds that someone spoke there. For a likely place, that mention counts. */
function restsOnDateline(own: ResolvedName[], isLikely: boolean): boolean {
  const others = own.filter(({ mention }) => !mention.isDateline);
  return (
    others.length < own.length &&
    others.length <= (isLikely ? 0 : 1) &&
    others.every(({ mention }) => mention.field === "text")
  );
}

/** To a local paper's readers, the town's club and the town's college are the town. */
function isLocalPress(entry: PlaceEntry, { home }: ResolvedStory): boolean {
  return home !== null && home.place.kind !== "country" && holds(home, entry);
}

/** Whether the story puts something in a part of the place, or in the district or region around it. */
function isBorneOut(entry: PlaceEntry, { resolved }: ResolvedStory): boolean {
  const isAround = (area: PlaceEntry) =>
    holds(area, entry) && (area.place.kind === "district" || (area.region === area && isCompact(area)));
  return resolved.some(
    (other) =>
      other.entry !== entry && isLocated(other.mention) && (holds(entry, other.entry) || isAround(other.entry)),
  );
}
