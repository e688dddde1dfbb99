import type { PlaceEntry } from "../gazetteer/place-entry.ts";
import type { Mention } from "./mention.ts";
import { VETO } from "./neighbours.ts";
import type { ResolvedName } from "./resolve.ts";

/** A landmark that a story names, as evidence for the place that has it. */
export interface Landmark {
  mention: Mention;
  entry: PlaceEntry;
  isInstitution: boolean;
}

/** A name that several towns have counts only for one in the story's countries, and so does one of local fame. */
export function landmarksIn(mentions: Mention[], resolved: ResolvedName[], home: PlaceEntry | null): Landmark[] {
  const places = [...resolved.map(({ entry }) => entry), ...(home ? [home] : [])];
  const countries = new Set(places.map(({ place }) => place.country));
  return mentions.flatMap((mention) => {
    const { landmarks } = mention.span.term;
    if (landmarks.length === 0 || mention.objection === VETO) return [];
    // "Wembley" may have been read as another place of that name.
    const read = resolved.find((name) => name.mention === mention)?.entry.place.country;
    const fitting = [
      landmarks.filter(({ entry }) => places.includes(entry)),
      landmarks.filter(({ entry }) => countries.has(entry.place.country)),
      landmarks.filter(({ role }) => role === "landmark"),
    ].find(({ length }) => length > 0);
    if (fitting?.length !== 1) return [];
    const [{ entry, role }] = fitting;
    return read && read !== entry.place.country ? [] : { mention, entry, isInstitution: role === "institution" };
  });
}
