import type { Place } from "../../core/place.ts";
import { groupBy } from "../../math/tally.ts";
import { distanceKm } from "../distance.ts";
import type { Gazetteer } from "../gazetteer/gazetteer.ts";
import { WORD } from "../gazetteer/place-entry.ts";
import { SUPPORT } from "./cues.ts";
import { type GeoparserInput, resolveStory } from "./geoparse.ts";
import type { Mention } from "./mention.ts";
import type { ResolvedName } from "./resolve.ts";
import { isLocated, isSpelledOut, type Meaning, standsAlone, usageOfNames } from "./usage.ts";

/** A story is set in a place, was filed from it, or names it in passing. */
export type Setting = "about" | "dateline" | "mention";

export interface PlaceEvidence {
  setting: Setting;
  /** Whether the story says "in" the place or the like, which rules out a sports club of the same name. */
  isLocated: boolean;
  /** How the story writes the name. A dateline's capitals do not count. */
  spelling: string | null;
  /** The article that the name takes in the story: "in Bavaria", but "in the Jura". */
  article: "none" | "definite" | "unknown";
}

/** How far a name's score must exceed the threshold before a reason may state it as a place, with and without a cue. */
const MARGIN = { cued: 3, uncued: 6 };
/** From this prominence, a name that is no word or personal name needs no cue. */
const WELL_KNOWN = 6.5;
/** Below this prominence, a town named by an everyday word (University, Banks) needs its state or "the town of". */
const SIZEABLE = 5.5;
/** How far a place must outscore a namesake, and how many km away another place must be to count as one. */
const NAMESAKE = { lead: 2, km: 100 };
/** A place that is not in the headline is the setting if the story opens with it and it has this much salience. */
const DOMINANT = 0.5;
/** A story is plainly set in a place if it puts something there over `ratio` times as often as over `km` away. */
const ELSEWHERE = { km: 30, ratio: 2 };
/** Two mentions are soon made in passing, such as where someone lived and died. */
const FEWEST_WITHOUT_HEADLINE = 3;
const LEAD_LENGTH = 400;
const LONGEST_ABBREVIATION = 3;

/**
 * What a reason may state about a story's link to a place. The geoparser's likeliest reading is good enough for
 * ranking, but a statement needs more evidence. Null if the name may be a person, a club, a word or a namesake.
 * `meaningOf` tells what the rest of the archive means by a name.
 */
export function evidenceFor(
  gazetteer: Gazetteer,
  story: GeoparserInput,
  place: Place,
  meaningOf: (key: string) => Meaning = () => "unclear",
): PlaceEvidence | null {
  const { resolved, places, mentions: all, language } = resolveStory(gazetteer, story);
  const own = resolved.filter(({ entry }) => entry.place.id === place.id);
  // In English, a place's other names are mostly foreign spellings that happen to be words: "Soul" for Seoul.
  const isFarFetched = ({ name }: ResolvedName) => story.language === "en" && name.candidates[0].role === "alternate";
  const startsLongerWord = ({ mention: { field, span } }: ResolvedName) =>
    /\p{Lu}/u.test(story[field]?.[span.end] ?? "");
  const named = own.filter(
    (one) => !one.demonym && !isFarFetched(one) && !startsLongerWord(one) && !hasLikelyNamesake(one, resolved),
  );
  const usages = usageOfNames(all, language);
  const isUsedAsPlace = ({ mention }: ResolvedName) => {
    const { key } = mention.span.term;
    if (language.locatives.size === 0) return true;
    if (place.kind === "country") return standsAlone(mention) || isLocated(mention);
    const [usage, meaning] = [usages.get(key), meaningOf(key)];
    if (usage === "dateline") return true;
    // One can play "in" a club, so a name that mostly means something else has to be spelled out.
    if (usage === "place") return meaning !== "other" || mention.isDateline || isSpelledOut(mention);
    return meaning === "place" && usage !== "person" && mention.support > 0 && standsAlone(mention);
  };
  if (!named.some(isSurelyPlace) || !named.some(isUsedAsPlace)) return null;

  const mentions = named.map(({ mention }) => mention);
  const isDominant = (places.find((each) => each.place.id === place.id)?.salience ?? 0) >= DOMINANT;
  const isInHeadline = own.some(({ mention }) => mention.field === "title");
  // A club goes by its town's name, but little happens "in" a club.
  const located = mentions.filter(isLocated);
  const scenes = located.filter(({ isDateline }) => !isDateline);
  const opens = located.length > 1 && located[0].span.start < LEAD_LENGTH;
  const isDweltOn = isDominant && opens && mentions.length >= FEWEST_WITHOUT_HEADLINE;
  const isElsewhere = ({ mention, entry: { place: other } }: ResolvedName) =>
    isLocated(mention) &&
    !mention.isDateline &&
    !(other.id === place.id || gazetteer.contains(other, place) || gazetteer.contains(place, other)) &&
    distanceKm(other, place) > ELSEWHERE.km;
  // A country is more often a party to a story than its scene.
  const isAbout =
    place.kind !== "country" &&
    scenes.some(({ field }) => field === "text") &&
    (isInHeadline || isDweltOn) &&
    scenes.length > ELSEWHERE.ratio * resolved.filter(isElsewhere).length;
  const spelling = commonestSpelling(mentions);
  // Without its last word, "Maricopa county" is a town.
  const isCutShort = place.kind === "district" && place.name.startsWith(`${spelling} `);
  return {
    setting: isAbout ? "about" : mentions.some(({ isDateline }) => isDateline) ? "dateline" : "mention",
    isLocated: scenes.length > 0,
    spelling: isCutShort ? place.name : spelling,
    article: articleOf(
      mentions.filter(({ field, span }) => field === "text" && span.text === spelling),
      story,
    ),
  };
}

function isSurelyPlace({ mention, name, entry }: ResolvedName): boolean {
  const { support, objection, pairing, span } = mention;
  const isEverydayWord = span.term.flags & WORD.frequent && entry.prominence < SIZEABLE;
  if (isEverydayWord) return pairing === "qualified" || mention.kind !== null;
  if (isLocated(mention)) return true;
  const margin = name.candidates[0].score - name.bar;
  const isPlain = span.term.flags === 0;
  // Next to another capitalised word it may be part of a longer name, so it needs a clear margin and a second mention.
  if (objection > 0 || span.right) return isPlain && margin >= MARGIN.uncued && name.mentions.length > 1;
  const isCued = support > 0 || pairing !== null || entry.place.kind === "country";
  return (isPlain && entry.prominence >= WELL_KNOWN) || margin >= (isCued ? MARGIN.cued : MARGIN.uncued);
}

/** Whether a namesake scores nearly as well, or lies in a country that the story names while this place does not. */
function hasLikelyNamesake({ name, entry, mention }: ResolvedName, all: ResolvedName[]): boolean {
  if (mention.pairing === "qualified") return false;
  const countries = new Set(all.filter((other) => other.entry !== entry).map((other) => other.entry.place.country));
  const isAlone = entry.place.kind === "city" && !countries.has(entry.place.country);
  const [best, ...others] = name.candidates;
  return others.some(({ entry: { place }, score }) => {
    const lead = isAlone && countries.has(place.country) ? 2 * NAMESAKE.lead : NAMESAKE.lead;
    return best.score - score < lead && distanceKm(place, entry.place) > NAMESAKE.km + entry.place.radiusKm;
  });
}

function commonestSpelling(mentions: Mention[]): string | null {
  const isShouted = (text: string) => text.length > LONGEST_ABBREVIATION && /^[\p{Lu}\P{L}]+$/u.test(text);
  const spellings = mentions.map(({ span }) => span.text).filter((text) => !isShouted(text));
  const [commonest] = [...groupBy(spellings, (text) => text).values()].sort((a, b) => b.length - a.length);
  return commonest?.[0] ?? null;
}

/** Only a name that ends its phrase shows anything: in "the Norfolk coast", the article is the coast's. */
function articleOf(mentions: Mention[], { text, language }: GeoparserInput): PlaceEvidence["article"] {
  if (language === "id") return "none";
  const alone = mentions.filter(({ span, kind }) => !span.left && !span.right && kind === null);
  const followsThe = ({ span }: Mention) => /\bthe $/i.test(text.slice(Math.max(0, span.start - 5), span.start));
  const endsPhrase = ({ span }: Mention) =>
    /^(?:[.,;:)]| (?:and|is|was|has|to|in|on|for|with)\b)/.test(text.slice(span.end, span.end + 6));
  if (language === "en" && alone.some((mention) => followsThe(mention) && endsPhrase(mention))) return "definite";
  const followsPreposition = (mention: Mention) =>
    (mention.support === SUPPORT.preposition || mention.support === SUPPORT.locative) && !followsThe(mention);
  const isNeverDefinite =
    language === "en" &&
    alone.length > 1 &&
    !alone.some((mention) => followsThe(mention) || mention.span.term.isInCapitals);
  return isNeverDefinite || alone.some(followsPreposition) ? "none" : "unknown";
}
