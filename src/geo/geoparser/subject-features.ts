import { sumBy } from "../../math/tally.ts";
import { holds, type PlaceEntry } from "../gazetteer/place-entry.ts";
import { countAffairs } from "./affairs.ts";
import type { Landmark } from "./landmarks.ts";
import type { Language } from "./languages.ts";
import { isApostropheAt } from "./letters.ts";
import type { Mention } from "./mention.ts";
import { regionNamedAfter } from "./namesakes.ts";
import type { ResolvedName } from "./resolve.ts";
import { earliness, LEAD_LENGTH, type Subject } from "./subjects.ts";
import { isLocated, townsAct, type Usage } from "./usage.ts";

/** A story whose names have been resolved. */
export interface ResolvedStory {
  title: string;
  text: string;
  categories: readonly string[];
  language: Language;
  home: PlaceEntry | null;
  /** The countries among its categories. */
  filedUnder: PlaceEntry[];
  resolved: ResolvedName[];
  /** The names that narrowly failed to be taken for places, such as a town in the name of its police force. */
  doubtful: ResolvedName[];
  landmarks: Landmark[];
  /** Also has the names that were not taken for places. */
  mentions: Mention[];
  /** Empty if the language gives no cues. */
  usages: Map<string, Usage>;
}

export type SubjectFeatures = ReturnType<ReturnType<typeof featuresIn>>;

/** In a region with more people, such as England, two towns say little about each other. */
const VAST_REGION = 20_000_000;
/** A doubtful name's evidence falls by a factor of e for each so many points that it is short. */
const DOUBT_SCALE = 3;
/** The prominence of a town of 100,000 people. */
const USUAL_PROMINENCE = 5;
/** The `earliness` of a mention that is still in the opening. */
const OPENING = 0.6;

/** Gives a function that measures each of a story's possible subjects. */
export function featuresIn(story: ResolvedStory, subjects: Subject[]) {
  const { text, language, home, filedUnder, mentions, usages } = story;
  const total = 1 + sumBy(subjects, ({ weight }) => weight);
  const affairs = Math.log1p(countAffairs(text, language.code));
  const clubs = +townsAct(mentions);
  const countries = Math.log(new Set(subjects.map(({ entry }) => entry.place.country)).size);
  const hasHeadlinePlace = subjects.some(isInHeadline);
  const named = subjects.filter(({ names }) => names.length > 0);

  return (subject: Subject) => {
    const { entry, names, doubtful, landmarks, parts, within, attention, isDateline } = subject;
    const { kind, country, name } = entry.place;
    const isLocal = kind === "city" || kind === "district" || kind === "feature";
    const count = (test: (mention: Mention) => boolean) => sumBy(names, ({ mention }) => +test(mention));
    const uses = Math.log1p(sumBy(names, ({ demonym }) => +!demonym));
    const located = Math.log1p(count(isLocated));
    const first = names.find(({ mention }) => mention.field === "text")?.mention.span.start ?? 0;
    const lateness = Math.log1p(first / LEAD_LENGTH);
    const isBare = ({ span }: Mention) => ["bare", "mixed"].includes(usages.get(span.term.key) ?? "");
    const isOnlyDoubtful = names.length === 0 && doubtful.length > 0;
    const sites = attentionTo(landmarks.filter(({ isInstitution }) => !isInstitution));
    const namesake = parts.find((part) => regionNamedAfter(part.entry) === entry);
    const isAtHome = home !== null && holds(home, entry);
    const isFiled = filedUnder.some((filed) => holds(filed, entry));
    const areas = named.filter((area) => area.entry.place.country !== null && area.parts.includes(subject));
    const compatriots = named.filter(({ entry: { place } }) => place.country === country && place.kind !== "country");
    const neighbours = compatriots.filter((other) => other !== subject && other.entry.region === entry.region);
    return {
      // The story as a whole, against its having no place.
      bias: 1,
      allPlaces: Math.log(total),
      countries,
      affairs,
      clubs,

      // What kind of place it is.
      district: +(kind === "district"),
      landform: +(kind === "feature"),
      international: +(country === null),
      localAffairs: +isLocal * affairs,

      // How often and how early the story names it.
      attention: Math.log1p(attention),
      localUses: +isLocal * uses,
      unnamed: +(names.length === 0 && !isDateline),
      unnamedPart: +(names.length === 0 && !isDateline && kind !== "country"),
      headline: +isInHeadline(subject),
      localHeadline: +(isLocal && isInHeadline(subject)),
      rivalInHeadline: +(hasHeadlinePlace && !isInHeadline(subject)),
      localLateness: +isLocal * lateness,
      regionLateness: +(kind === "region") * lateness,
      onlyDateline: +(isDateline && names.length === 0),
      alsoDateline: +(isDateline && names.length > 0),

      // How the story uses its name.
      cued: Math.log1p(count(({ support }) => support > 0)),
      located,
      countryLocated: +(kind === "country") * located,
      kindStated: +(count((mention) => mention.kind !== null) > 0),
      qualifying: count(({ pairing }) => pairing === "qualifier") / (names.length || 1),
      possessive: count(({ field, span }) => field === "text" && isApostropheAt(text, span.end)) / (names.length || 1),
      inLongerName: Math.log1p(repeatsOfLongerName(names)),
      onlyDemonyms: +(names.length > 0 && uses === 0),
      bare: +(kind !== "country" && names.length > 0 && count(isBare) === names.length) * uses,

      // Its names that were nearly taken for a place.
      nearMisses: Math.log1p(
        sumBy(doubtful, ({ mention, margin }) => earliness(mention) * Math.exp(margin / DOUBT_SCALE)),
      ),
      nearMissAtHome: +(isOnlyDoubtful && isAtHome),
      nearMissProminence: isOnlyDoubtful ? entry.prominence - USUAL_PROMINENCE : 0,

      // Its landmarks.
      sites: +(kind !== "country") * sites,
      siteInHeadline: +(kind !== "country" && landmarks.some(({ mention }) => mention.field === "title")),
      onlySites: +(kind !== "country" && names.length === 0) * sites,
      institutions: attentionTo(landmarks.filter(({ isInstitution }) => isInstitution)),
      seats: +(kind === "country") * sites,
      partSites: attentionTo(parts.flatMap((part) => part.landmarks)),

      // The places inside it.
      within: Math.log1p(within),
      parts: Math.log1p(parts.length),
      inOnePart: largest(parts, (part) => part.within) / (within + 1),
      partLocated: Math.sqrt(largest(parts, (part) => sumBy(part.names, earlinessIfLocated))),
      partInHeadline: +parts.some(isInHeadline),
      partInDateline: +parts.some((part) => part.isDateline),
      namedAfterPart: +parts.some((part) => part.names.length > 0 && name.startsWith(part.entry.place.name)),

      // A town and the region that is named after it.
      namesakeTown: Math.log1p(namesake?.attention ?? 0),
      namesakeShare: namesake ? namesake.entry.population / (entry.population + 1) : 0,
      hasNamesakeRegion: +(regionNamedAfter(entry) !== null),
      namesakeRegion: Math.log1p(areas.find((area) => area.entry === regionNamedAfter(entry))?.attention ?? 0),

      // The places around it and beside it.
      areaAttention: Math.log1p(sumBy(areas, (area) => area.attention)),
      areaLocated: +areas.some((area) => largest(area.names, earlinessIfLocated) > OPENING),
      regionNamed: +areas.some((area) => area.entry.place.kind !== "country"),
      vicinity: isLocal && isCompact(entry.region) ? sumBy(neighbours, ({ weight }) => weight) / total : 0,
      shareOfCountry: isLocal ? attention / (OPENING + sumBy(compatriots, (other) => other.attention)) : 0,

      // The area that the source covers, and the countries that the story is filed under.
      abroad: +(home !== null && country !== home.place.country),
      homeUses: +(entry === home) * uses,
      homeAffairs: +(entry === home) * affairs,
      localPress: +(isAtHome && home.place.kind !== "country"),
      filed: +isFiled,
      filedElsewhere: +(filedUnder.length > 0 && !isFiled),
    };
  };
}

export function isCompact(region: PlaceEntry | null): boolean {
  return region !== null && region.population < VAST_REGION;
}

function isInHeadline({ names }: Subject): boolean {
  return names[0]?.mention.field === "title";
}

/** How often the same capitalised word follows it again, as "Water" does "Thames". */
function repeatsOfLongerName(names: ResolvedName[]): number {
  const sequels = names.flatMap(({ mention, demonym }) => (demonym ? [] : (mention.span.right?.text ?? [])));
  return sequels.length - new Set(sequels).size;
}

function attentionTo(landmarks: Landmark[]): number {
  return Math.log1p(sumBy(landmarks, ({ mention }) => earliness(mention)));
}

function earlinessIfLocated({ mention }: ResolvedName): number {
  return isLocated(mention) ? earliness(mention) : 0;
}

function largest<Item>(items: Item[], value: (item: Item) => number): number {
  return items.reduce((most, item) => Math.max(most, value(item)), 0);
}
