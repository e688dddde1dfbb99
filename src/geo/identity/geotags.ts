import type { Landform, Place } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import { hashText } from "../../math/hash.ts";
import type { Gazetteer } from "../gazetteer/gazetteer.ts";
import { holds } from "../gazetteer/place-entry.ts";
import { type GeoparserInput, resolveStory } from "../geoparser/geoparse.ts";
import type { ResolvedName } from "../geoparser/resolve.ts";
import type { StoryPlace } from "../geoparser/salience.ts";
import type { ResolvedStory } from "../geoparser/subject-features.ts";
import { isLocated, type Usage } from "../geoparser/usage.ts";
import { type Association, associationIn } from "./association.ts";
import { landformsIn } from "./character.ts";
import { type DoubtfulName, doubtfulName } from "./doubts.ts";
import { type Focus, focusOn } from "./focus.ts";

/** The places that a story is about. It is stored as JSON in the `footprints` table. */
export interface Geotags {
  /** The position that came with the story. */
  point?: Coordinates;
  /** The main place first. */
  about: Geotag[];
  /** Hashes of the names in it that a place has, by how it uses them. Missing in format 1. */
  names?: Record<NameCount, number[]>;
}

type NameCount = "asPlace" | "asDateline" | "neutral" | "otherwise";

interface Geotag {
  /** The place's id, or null for a `point` at sea. */
  place: string | null;
  association: Association;
  landforms: Landform[];
  /** Missing where the place was given, or was found by format 1. */
  focus?: Focus;
  /** The name that the link rests on, where the rest of the archive may show that it means something else. */
  name?: DoubtfulName;
}

const MOST_MENTIONED = 30;
/** In characters: the story's opening, and the text on each side of a name, that count as speaking of the place. */
const LEAD = 600;
const AROUND_NAME = 150;
const COUNTED_AS: Partial<Record<Usage, NameCount>> = { place: "asPlace", dateline: "asDateline", cued: "neutral" };

/** The places that a story is about, and the ids of those that it only mentions. */
export function geotagStory(gazetteer: Gazetteer, story: GeoparserInput): { geotags: Geotags; mentioned: string[] } {
  const read = resolveStory(gazetteer, story);
  const { places, resolved, doubtful, usages } = read;
  const point = story.coordinates ?? undefined;
  const about = point ? [gazetteer.at(point)] : subjectsOf(read);
  const settings = about.map((place) => {
    const isOwn = ({ entry }: ResolvedName) => entry.place.id === place?.id;
    const own = (resolved.some(isOwn) ? resolved : doubtful).filter(isOwn);
    const passages = passagesOn(story, own);
    const subject = places.find((one) => one.about && one.place.id === place?.id);
    return {
      place: place?.id ?? null,
      association: associationIn(passages, story.language ?? null),
      landforms: landformsIn(passages, story.language ?? null),
      focus: place && !point ? focusOn(gazetteer, place, own, places) : undefined,
      name: point ? undefined : doubtfulName(own, read, subject?.confidence ?? null),
    };
  });
  const others = places.map(({ place }) => place.id).filter((id) => !settings.some(({ place }) => place === id));
  return {
    geotags: { point, about: settings, names: hashesOf(usages) },
    mentioned: others.slice(0, MOST_MENTIONED),
  };
}

/** Short, since a story stores dozens. */
export function nameHash(key: string): number {
  return hashText(key) >>> 2;
}

function hashesOf(usages: Map<string, Usage>): Geotags["names"] {
  const names: Geotags["names"] = { asPlace: [], asDateline: [], neutral: [], otherwise: [] };
  for (const [key, usage] of usages) names[COUNTED_AS[usage] ?? "otherwise"].push(nameHash(key));
  // "New York" says nothing of what "York" means.
  const words = [...usages.keys()].flatMap((key) => (key.includes(" ") ? key.split(" ") : []));
  for (const word of new Set(words)) if (!usages.has(word)) names.neutral.push(nameHash(word));
  return names;
}

/** A story that is about no place may still have been filed from one. The archive tells whether that is a newsroom. */
function subjectsOf({ places, resolved }: ResolvedStory & { places: StoryPlace[] }): Place[] {
  const subjects = places.filter(({ about }) => about).map(({ place }) => place);
  const dateline = resolved.find(({ mention }) => mention.isDateline);
  const isSetElsewhere = resolved.some(
    ({ entry, mention }) => isLocated(mention) && dateline && !holds(entry, dateline.entry),
  );
  return subjects.length === 0 && dateline && !isSetElsewhere ? [dateline.entry.place] : subjects;
}

function passagesOn({ title, text }: GeoparserInput, names: ResolvedName[]): string {
  const passages = [title ?? "", text.slice(0, LEAD)];
  let read = LEAD;
  for (const { mention } of names) {
    const { start, end } = mention.span;
    if (mention.field !== "text" || end + AROUND_NAME <= read) continue;
    passages.push(text.slice(Math.max(read, start - AROUND_NAME), end + AROUND_NAME));
    read = end + AROUND_NAME;
  }
  return passages.join("\n");
}
