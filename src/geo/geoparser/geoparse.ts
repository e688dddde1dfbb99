import type { Place } from "../../core/place.ts";
import type { Coordinates } from "../../core/record.ts";
import type { Gazetteer } from "../gazetteer/gazetteer.ts";
import type { PlaceEntry } from "../gazetteer/place-entry.ts";
import { countriesIn } from "./categories.ts";
import { grammarOf } from "./grammars.ts";
import { landmarksIn } from "./landmarks.ts";
import { type Language, languageOf } from "./languages.ts";
import { hasSenses, type Mention, STORY_PARTS, type StoryPart } from "./mention.ts";
import { findMentions } from "./mentions.ts";
import { groupByName } from "./names.ts";
import { weighName } from "./priors.ts";
import { type ResolvedName, resolve } from "./resolve.ts";
import { rankPlaces, type StoryPlace } from "./salience.ts";
import { withoutStrays } from "./strays.ts";
import type { ResolvedStory } from "./subject-features.ts";
import { inReadingOrder } from "./subjects.ts";
import { dictionaryOf, type TermLookup } from "./terms.ts";
import { withTranscribedNames } from "./transcribed-names.ts";
import { usageOfNames } from "./usage.ts";
import { wholeName } from "./whole-name.ts";

export interface GeoparserInput {
  title?: string | null;
  dateline?: string | null;
  text: string;
  /** Guessed if it is missing. */
  language?: string | null;
  categories?: readonly string[];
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
  /** It says where the story was filed. */
  dateline: boolean;
  place: Place;
}

export interface Geoparse {
  /** In reading order. */
  toponyms: Toponym[];
  /** The main place first, then by salience. */
  places: StoryPlace[];
  main: Place | null;
}

/** Finds the places that a story names, and which of them it is about. */
export function geoparse(gazetteer: Gazetteer, story: GeoparserInput): Geoparse {
  const { resolved, places } = resolveStory(gazetteer, story);
  return {
    toponyms: resolved.map((name) => toponymOf(name, story)),
    places,
    main: places[0]?.place ?? null,
  };
}

/** Only the names, in reading order. Most of the time of `geoparse` goes into the main place. */
export function findToponyms(gazetteer: Gazetteer, story: GeoparserInput): Toponym[] {
  return readNames(gazetteer, story).resolved.map((name) => toponymOf(name, story));
}

/** What `geoparse` finds, with the cues behind each name. */
export function resolveStory(gazetteer: Gazetteer, story: GeoparserInput): ResolvedStory & { places: StoryPlace[] } {
  const { pinned, language, home, found, mentions, resolved, doubtful } = readNames(gazetteer, story);
  const usages = language.locatives.size > 0 || grammarOf(language.code) ? usageOfNames(mentions, language) : new Map();
  const categories = story.categories ?? [];
  const filedUnder = countriesIn(categories, {
    language: language.code,
    resolved,
    dictionary: dictionaryOf(gazetteer),
  });
  const read = {
    title: story.title ?? "",
    text: story.text,
    categories,
    language,
    home,
    filedUnder,
    resolved,
    doubtful,
    landmarks: landmarksIn(found, resolved, home),
    mentions,
    usages,
  };
  return { ...read, places: rankPlaces(read, pinned) };
}

function readNames(gazetteer: Gazetteer, story: GeoparserInput) {
  const here = story.coordinates ? gazetteer.at(story.coordinates) : null;
  const pinned = here && gazetteer.entry(here.id);
  const language = languageOf(story.language, story.text || (story.title ?? ""));
  const home = pinned ?? (story.home ? gazetteer.entry(story.home.id) : null);
  const found = mentionsIn(story, gazetteer, language, home);
  const mentions = found.filter(hasSenses);
  const names = groupByName(mentions).map((group) => weighName(group, { language, home, text: story.text }));
  const readings = resolve(names).sort(inReadingOrder);
  const resolved = readings.filter(({ margin }) => margin >= 0);
  // A country's name is known to all, so one that falls short means something else.
  const doubtful = readings.filter(({ margin, entry }) => margin < 0 && entry.place.kind !== "country");
  return { pinned, language, home, found, mentions, resolved, doubtful };
}

function mentionsIn(
  story: GeoparserInput,
  gazetteer: Gazetteer,
  language: Language,
  home: PlaceEntry | null,
): Mention[] {
  const find = (lookUp: TermLookup) => {
    const [title, dateline, text] = STORY_PARTS.map((field) =>
      findMentions(field, story[field] ?? "", language, lookUp),
    );
    return title.concat(dateline, text);
  };
  const [dictionary, grammar] = [dictionaryOf(gazetteer), grammarOf(language.code)];
  const mentions = find(dictionary);
  if (!grammar || grammar.hasCapitals) return mentions;
  const context = { gazetteer, grammar, dictionary, home };
  const wider = language.code === "ar" ? withTranscribedNames(story.text, mentions, context) : dictionary;
  return withoutStrays(wider === dictionary ? mentions : find(wider), home);
}

/** A toponym as `byway geoparse` prints it. */
export function describeToponym({ start, end, text, demonym, place }: Toponym) {
  const { name, kind, lat, lon, geonameId } = place;
  return { start, end, text, name, kind, lat, lon, ...(geonameId !== undefined && { geonameId }), demonym };
}

function toponymOf({ mention, entry, demonym }: ResolvedName, story: GeoparserInput): Toponym {
  const text = story[mention.field] ?? "";
  const { start, end } = wholeName(mention, text);
  return {
    field: mention.field,
    start,
    end,
    text: text.slice(start, end),
    demonym,
    dateline: mention.isDateline,
    place: entry.place,
  };
}
