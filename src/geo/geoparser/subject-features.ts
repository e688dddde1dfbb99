import { holds, type PlaceEntry } from "../gazetteer/place-entry.ts";
import { countAffairs } from "./affairs.ts";
import type { Language } from "./languages.ts";
import type { Mention } from "./mention.ts";
import type { ResolvedName } from "./resolve.ts";
import { LEAD_LENGTH, type Subject } from "./subjects.ts";
import { townsAct, type Usage } from "./usage.ts";

/** A story whose names have been resolved. */
export interface ResolvedStory {
  text: string;
  language: Language;
  home: PlaceEntry | null;
  resolved: ResolvedName[];
  /** Also has the names that were not taken for places. */
  mentions: Mention[];
  /** Empty if the language gives no cues. */
  usages: Map<string, Usage>;
}

export type SubjectFeatures = ReturnType<ReturnType<typeof featuresIn>>;

/** In a region with more people, such as England, two towns say little about each other. */
const VAST_REGION = 20_000_000;

/** Gives a function that measures each of a story's possible subjects. */
export function featuresIn(story: ResolvedStory, subjects: Subject[]) {
  const { text, language, home, mentions, usages } = story;
  const total = 1 + weightOf(subjects);
  const affairs = Math.log1p(countAffairs(text, language.code));
  const clubs = +townsAct(mentions);
  const towns = subjects.filter(({ entry }) => entry.place.kind === "city");

  return (subject: Subject) => {
    const { entry, names, parts, within, isDateline } = subject;
    const { kind, country } = entry.place;
    const isLocal = kind === "city" || kind === "district" || kind === "feature";
    const count = (test: (mention: Mention) => boolean) => names.filter(({ mention }) => test(mention)).length;
    const first = names.find(({ mention }) => mention.field === "text")?.mention.span.start ?? 0;
    const areas = subjects.filter((area) => area.names.length > 0 && area.parts.includes(subject));
    const nationalAreas = areas.filter((area) => area.entry.place.country !== null);
    const isApart = (other: Subject) => !holds(other.entry, entry) && !holds(entry, other.entry);
    const isNeighbour = (other: Subject) => other !== subject && other.entry.region === entry.region;
    const isBare = ({ span }: Mention) => ["bare", "mixed"].includes(usages.get(span.term.key) ?? "");
    const isAtHome = home !== null && holds(home, entry);
    return {
      // The story as a whole, against its having no place.
      bias: 1,
      allPlaces: Math.log(total),
      affairs,
      clubs,

      // What kind of place it is.
      local: +isLocal,
      landform: +(kind === "feature"),
      international: +(country === null),
      localAffairs: +isLocal * affairs,

      // How often, how early and how surely the story names it.
      mentions: Math.log1p(names.filter(({ demonym }) => !demonym).length),
      once: +(names.length === 1),
      unnamed: +(names.length === 0 && !isDateline),
      unnamedPart: +(names.length === 0 && !isDateline && kind !== "country"),
      headline: +(count(({ field }) => field === "title") > 0),
      lateness: Math.log1p(first / LEAD_LENGTH),
      cued: Math.log1p(count(({ support }) => support > 0)),
      kindStated: +(count((mention) => mention.kind !== null) > 0),
      qualified: +(count(({ pairing }) => pairing === "qualified") > 0),
      qualifying: count(({ pairing }) => pairing === "qualifier") / (names.length || 1),
      bare: +(isLocal && names.length > 0 && count(isBare) === names.length),
      onlyDateline: +(isDateline && names.length === 0),

      // The places inside it, around it and beside it.
      within: Math.log1p(within),
      parts: Math.log1p(parts.length),
      inOnePart: Math.max(0, ...parts.map((part) => part.within)) / (within + 1),
      areaShare: weightOf(nationalAreas) / total,
      areaInHeadline: +(isLocal && areas.some((area) => area.names[0].mention.field === "title")),
      regionNamed: +nationalAreas.some((area) => area.entry.place.kind !== "country"),
      vicinity: isLocal && isCompact(entry.region) ? weightOf(subjects.filter(isNeighbour)) / total : 0,
      otherTowns: isLocal ? Math.log1p(towns.filter(isApart).length) : 0,

      // The area that the source covers.
      homeAffairs: +(entry === home) * affairs,
      atHome: +(isAtHome && entry !== home),
      localPress: +(isAtHome && home.place.kind !== "country"),
    };
  };
}

export function isCompact(region: PlaceEntry | null): boolean {
  return region !== null && region.population < VAST_REGION;
}

function weightOf(subjects: Subject[]): number {
  return subjects.reduce((sum, { weight }) => sum + weight, 0);
}
