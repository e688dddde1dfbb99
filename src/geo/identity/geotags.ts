import type { Landform, Place } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import type { Gazetteer } from "../gazetteer/gazetteer.ts";
import { type GeoparserInput, geoparse, type Toponym } from "../geoparser/geoparse.ts";
import { type Association, associationIn } from "./association.ts";
import { landformsIn } from "./character.ts";

/** The places that a story is about. It is stored as JSON in the `footprints` table. */
export interface Geotags {
  /** The position that came with the story. */
  point?: Coordinates;
  /** The main place first. */
  about: Geotag[];
}

interface Geotag {
  /** The place's id, or null for a `point` at sea. */
  place: string | null;
  association: Association;
  landforms: Landform[];
}

/** A story with more places than this is a round-up, and about none but its main one. */
const MOST_GEOTAGS = 3;
const MOST_MENTIONED = 30;
/** In characters: the story's opening, and the text on each side of a name, that count as speaking of the place. */
const LEAD = 600;
const AROUND_NAME = 150;

/** The places that a story is about, and the ids of those that it only mentions. */
export function geotagStory(gazetteer: Gazetteer, story: GeoparserInput): { geotags: Geotags; mentioned: string[] } {
  const { places, toponyms } = geoparse(gazetteer, story);
  const subjects = places.filter(({ about }) => about).map(({ place }) => place);
  const point = story.coordinates ?? undefined;
  const about = point ? [gazetteer.at(point)] : narrowest(gazetteer, subjects);
  const settings = about.map((place) => {
    const passages = passagesOn(place, story, toponyms);
    const language = story.language ?? null;
    return {
      place: place?.id ?? null,
      association: associationIn(passages, language),
      landforms: landformsIn(passages, language),
    };
  });
  const others = places.map(({ place }) => place.id).filter((id) => !settings.some(({ place }) => place === id));
  return { geotags: { point, about: settings }, mentioned: others.slice(0, MOST_MENTIONED) };
}

/** Leaves out an area that contains another of the places, such as France beside Lyon. */
function narrowest(gazetteer: Gazetteer, places: Place[]): Place[] {
  if (places.length > MOST_GEOTAGS) return places.slice(0, 1);
  const isBackdrop = (area: Place) => places.some((place) => place !== area && gazetteer.contains(area, place));
  return places.filter((place, rank) => rank === 0 || !isBackdrop(place));
}

function passagesOn(place: Place | null, { title, text }: GeoparserInput, toponyms: Toponym[]): string {
  const passages = [title ?? "", text.slice(0, LEAD)];
  let read = LEAD;
  for (const { field, start, end, place: named } of toponyms) {
    if (field !== "text" || named.id !== place?.id || end + AROUND_NAME <= read) continue;
    passages.push(text.slice(Math.max(read, start - AROUND_NAME), end + AROUND_NAME));
    read = end + AROUND_NAME;
  }
  return passages.join("\n");
}
