import type { Place } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import type { Gazetteer } from "../gazetteer/gazetteer.ts";
import { type Language, languageOf } from "./languages.ts";
import type { Mention, StoryPart } from "./mention.ts";
import { findMentions } from "./mentions.ts";
import { groupByName } from "./names.ts";
import { weighName } from "./priors.ts";
import { type ResolvedName, resolve } from "./resolve.ts";
import { rankPlaces, type StoryPlace } from "./salience.ts";
import { dictionaryOf } from "./terms.ts";
import { wholeName } from "./whole-name.ts";

export interface GeoparserInput {
  title?: string | null;
  dateline?: string | null;
  text: string;
  /** Guessed if it is missing. */
  language?: string | null;
  coordinates?: Coordinates | null;
  /** The area that the story's source covers. */
  home?: Place | null;
}

export interface Toponym {
  /** The part of the story that `start` and `end` count in. */
  field: StoryPart;
  start: number;
  end: number;
  text: string;
  demonym: boolean;
  place: Place;
}

export interface Geoparse {
  /** In reading order. */
  toponyms: Toponym[];
  /** The main place first, then by salience. */
  places: StoryPlace[];
  main: Place | null;
}

const FIELDS: StoryPart[] = ["title", "dateline", "text"];

/** Finds the places that a story names, and which of them it is about. */
export function geoparse(gazetteer: Gazetteer, story: GeoparserInput): Geoparse {
  const { resolved, places } = resolveStory(gazetteer, story);
  return {
    toponyms: resolved.map((each) => toponymOf(each, story[each.mention.field] ?? "")),
    places,
    main: places[0]?.place ?? null,
  };
}

/** The same, with the cues behind each name. `mentions` also has those that were not taken for places. */
export function resolveStory(
  gazetteer: Gazetteer,
  story: GeoparserInput,
): { resolved: ResolvedName[]; places: StoryPlace[]; mentions: Mention[]; language: Language } {
  const here = story.coordinates ? gazetteer.at(story.coordinates) : null;
  const pinned = here && gazetteer.entry(here.id);
  const language = languageOf(story.language, story.text || (story.title ?? ""));
  const home = pinned ?? (story.home ? gazetteer.entry(story.home.id) : null);
  const dictionary = dictionaryOf(gazetteer);
  const [title, dateline, text] = FIELDS.map((field) => findMentions(field, story[field] ?? "", language, dictionary));
  const mentions = title.concat(dateline, text);
  const names = groupByName(mentions).map((group) => weighName(group, { language, home, text: story.text }));
  const resolved = resolve(names).sort(inReadingOrder);
  return { resolved, places: rankPlaces(resolved, pinned), mentions, language };
}

/** A toponym as `byway geoparse` prints it. */
export function describeToponym({ start, end, text, demonym, place }: Toponym) {
  const { name, kind, lat, lon, geonameId } = place;
  return { start, end, text, name, kind, lat, lon, ...(geonameId !== undefined && { geonameId }), demonym };
}

function inReadingOrder({ mention: a }: ResolvedName, { mention: b }: ResolvedName): number {
  return FIELDS.indexOf(a.field) - FIELDS.indexOf(b.field) || a.span.start - b.span.start;
}

function toponymOf({ mention, entry, demonym }: ResolvedName, text: string): Toponym {
  const { start, end } = wholeName(mention, text);
  return { field: mention.field, start, end, text: text.slice(start, end), demonym, place: entry.place };
}
