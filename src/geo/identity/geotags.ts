import type { Landform, Place } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import { hashText } from "../../math/hash.ts";
import type { Gazetteer } from "../gazetteer/gazetteer.ts";
import { type GeoparserInput, resolveStory } from "../geoparser/geoparse.ts";
import type { ResolvedName } from "../geoparser/resolve.ts";
import { type Usage, usageOfNames } from "../geoparser/usage.ts";
import { type Association, associationIn } from "./association.ts";
import { landformsIn } from "./character.ts";
import { type Focus, focusOn } from "./focus.ts";

/** The places that a story is about. It is stored as JSON in the `footprints` table. */
export interface Geotags {
  /** The position that came with the story. */
  point?: Coordinates;
  /** The main place first. */
  about: Geotag[];
  /** Hashes of the names in it that a place has, by how it uses them. Missing if its language gives no cues. */
  names?: Record<NameCount, number[]>;
}

type NameCount = "asPlace" | "asDateline" | "neutral" | "otherwise";

export interface DoubtfulName {
  key: string;
  /** A slight doubt stands if the archive confirms it, and a strong one unless the archive clears it. */
  doubt: "slight" | "strong" | "decisive" | "dateline";
}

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

/** A story with more places than this is a round-up, and about none but its main one. */
const MOST_GEOTAGS = 3;
const MOST_MENTIONED = 30;
/** In characters: the story's opening, and the text on each side of a name, that count as speaking of the place. */
const LEAD = 600;
const AROUND_NAME = 150;
const COUNTED_AS: Partial<Record<Usage, NameCount>> = { place: "asPlace", dateline: "asDateline", cued: "neutral" };
const BEST_FIRST: Usage[] = ["place", "mixed", "cued", "bare", "dateline", "part", "person"];
/** A story that names a place this often would say somewhere that something is in it. */
const MANY_MENTIONS = 4;
/** Below this prominence, a name that is also a word or a surname is seldom the town. */
const SIZEABLE = 5;

/** The places that a story is about, and the ids of those that it only mentions. */
export function geotagStory(gazetteer: Gazetteer, story: GeoparserInput): { geotags: Geotags; mentioned: string[] } {
  const { places, resolved, mentions, language } = resolveStory(gazetteer, story);
  const usages = language.locatives.size > 0 ? usageOfNames(mentions, language) : undefined;
  const subjects = places.filter(({ about }) => about).map(({ place }) => place);
  const point = story.coordinates ?? undefined;
  const about = point ? [gazetteer.at(point)] : narrowest(gazetteer, subjects);
  const settings = about.map((place) => {
    const own = resolved.filter(({ entry }) => entry.place.id === place?.id);
    const passages = passagesOn(story, own);
    const inside = places.filter((part) => place && gazetteer.contains(place, part.place));
    const share = inside.reduce((sum, { salience }) => sum + salience, 0);
    // Places inside an area bear its name out.
    const isBorneOut = point || inside.some((part) => part.place !== place);
    return {
      place: place?.id ?? null,
      association: associationIn(passages, story.language ?? null),
      landforms: landformsIn(passages, story.language ?? null),
      focus: point ? undefined : focusOn(own, share),
      name: usages && !isBorneOut ? doubtfulName(own, usages) : undefined,
    };
  });
  const others = places.map(({ place }) => place.id).filter((id) => !settings.some(({ place }) => place === id));
  return {
    geotags: { point, about: settings, names: usages && hashesOf(usages) },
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

/** The best of a place's names in a story, unless that leaves no doubt. Nor does a country's name, or a demonym. */
function doubtfulName(own: ResolvedName[], usages: Map<string, Usage>): DoubtfulName | undefined {
  if (own.length === 0 || own.some(({ demonym, entry }) => demonym || entry.place.kind === "country")) return undefined;
  const usageOf = ({ mention }: ResolvedName) => usages.get(mention.span.term.key) ?? "bare";
  const [best] = own.toSorted((a, b) => BEST_FIRST.indexOf(usageOf(a)) - BEST_FIRST.indexOf(usageOf(b)));
  const [usage, { key, flags }] = [usageOf(best), best.mention.span.term];
  if (usage === "place") return undefined;
  if (usage === "dateline") return { key, doubt: "dateline" };
  if (usage === "person") return { key, doubt: "decisive" };
  const isCued = own.some(({ mention }) => mention.support > 0 || mention.isModifier);
  const isFrequent = own.length >= MANY_MENTIONS;
  if (isFrequent && !isCued) return { key, doubt: "decisive" };
  const isLikely = isCued && !isFrequent && (flags === 0 || best.entry.prominence >= SIZEABLE);
  return { key, doubt: usage === "mixed" || (usage !== "part" && isLikely) ? "slight" : "strong" };
}

/** Leaves out an area that contains another of the places, such as France beside Lyon. */
function narrowest(gazetteer: Gazetteer, places: Place[]): Place[] {
  if (places.length > MOST_GEOTAGS) return places.slice(0, 1);
  const isBackdrop = (area: Place) => places.some((place) => place !== area && gazetteer.contains(area, place));
  return places.filter((place, rank) => rank === 0 || !isBackdrop(place));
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
