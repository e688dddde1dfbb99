import type { Focus } from "../../../geo/identity/focus.ts";
import type { Location, PlaceLink } from "../location.ts";
import type { ReaderPosition } from "../reader-position.ts";

// A story's suitability is the expected rating, from 1 to 5, of "This story suits the place": a weighted sum of these.

/** Distance begins to matter at about this many km, and a first mention is late at about this many characters. */
const SCALE = { km: 5, lead: 300 };
/** More mentions than this say no more. */
const ENOUGH_MENTIONS = 12;
/** For a place that came with the story or from an editor, or that release 0.1.0 found. */
const GIVEN: Focus = { inHeadline: true, first: 0, mentions: 3, located: 2, share: 0.7, elsewhere: 0, confidence: 1 };

/** How much of the reader's own place a location is. */
export function closenessFeatures(position: ReaderPosition, location: Location) {
  const isCovered = position.covers(location);
  return {
    base: 1,
    distance: isCovered ? 0 : Math.log1p(position.distanceTo(location) / SCALE.km),
    holdsReader: Number(!isCovered && position.isWithin(location)),
    acrossBorder: Number(position.isAcrossBorder(location)),
  };
}

/** How surely a story is about its place. */
export function focusFeatures({ focus = GIVEN }: PlaceLink) {
  return {
    inHeadline: Number(focus.inHeadline),
    inLead: focus.first < 0 ? 0 : 1 / (1 + focus.first / SCALE.lead),
    mentions: Math.log1p(Math.min(focus.mentions, ENOUGH_MENTIONS)),
    // A story that names a place's region or neighbours too is giving its scene, and not only a name.
    surroundings: Math.max(0, 1 - focus.share - focus.elsewhere),
    elsewhere: focus.elsewhere,
    confidence: focus.confidence,
  };
}
