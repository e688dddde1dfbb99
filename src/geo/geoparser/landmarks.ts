import { distanceKm } from "../distance.ts";
import { holds, type PlaceEntry } from "../gazetteer/place-entry.ts";
import type { Mention } from "./mention.ts";
import { VETO } from "./neighbours.ts";
import type { ResolvedName } from "./resolve.ts";

/** A landmark that a story names, as evidence for the place that has it. */
export interface Landmark {
  mention: Mention;
  entry: PlaceEntry;
  isInstitution: boolean;
}

/** The most characters between a landmark and the place that it is said to be in: " in ". */
const GAP = 4;
/** A place this near to a landmark's town may be one of its quarters. */
const NEAR_KM = 50;

/** A name that several towns have counts only for one in the story's countries, and so does one of local fame. */
export function landmarksIn(mentions: Mention[], resolved: ResolvedName[], home: PlaceEntry | null): Landmark[] {
  const readings = new Map(resolved.map(({ mention, entry }) => [mention, entry]));
  const places = new Set([...readings.values(), ...(home ? [home] : [])]);
  const countries = new Set(Array.from(places, ({ place }) => place.country));
  return mentions.flatMap((mention, at) => {
    const { landmarks } = mention.span.term;
    if (landmarks.length === 0 || mention.objection === VETO) return [];
    const fitting = [
      landmarks.filter(({ entry }) => places.has(entry)),
      landmarks.filter(({ entry }) => countries.has(entry.place.country)),
      landmarks.filter(({ role }) => role === "landmark"),
    ].find(({ length }) => length > 0);
    if (fitting?.length !== 1) return [];
    const [{ entry, role }] = fitting;
    // "Wembley" may have been read as another place of that name, and "the Louvre in Lens" is not the one in Paris.
    const ownReading = readings.get(mention);
    const qualifier = follows(mentions[at + 1], mention) ? readings.get(mentions[at + 1]) : undefined;
    if (ownReading && ownReading.place.country !== entry.place.country) return [];
    if (qualifier && !holds(qualifier, entry) && distanceKm(qualifier.place, entry.place) > NEAR_KM) return [];
    return { mention, entry, isInstitution: role === "institution" };
  });
}

function follows(next: Mention | undefined, { field, span }: Mention): boolean {
  return next?.field === field && next.span.start - span.end <= GAP;
}
