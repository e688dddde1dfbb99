import type { Place } from "../../core/place.ts";
import { evidenceFor, type PlaceEvidence, type Setting } from "../../geo/geoparser/evidence.ts";
import type { Association } from "../../geo/identity/association.ts";
import { rounded } from "../corpus/catalog.ts";
import type { QuotableText } from "../quotable-text.ts";
import { sectionOf } from "../reasons/circumstances.ts";
import { offsetsOf } from "../reasons/occurrences.ts";
import { findQuote } from "../reasons/quotes.ts";
import type { Subject } from "../subjects.ts";
import { tellsOfDeath } from "./grim.ts";
import { placeTerms } from "./place-terms.ts";
import type { NearbyContext } from "./select.ts";
import type { LocalStory } from "./strategies/strategy.ts";
import { sureSubjects } from "./subjects.ts";
import { touchesOn } from "./usual-topics.ts";

export interface NearbyReason {
  /** "area" is a story about an area that the reader is in. */
  kind: "unusual" | "event" | "area" | "near";
  association: Association;
  /** What can be stated about the story's link to its place. Null where the name may mean something else. */
  setting: Setting | null;
  /** What the pick is about. */
  subjects: string[];
  /** A sentence of the pick that names its place, where one can stand alone. */
  quote?: string;
  /** For an unusual pick: the place whose stories it stands out from, and what they are about if that is clear. */
  area: string | null;
  usual: string[];
  /** Whether the pick is about that too, besides its own subjects. */
  alsoUsual: boolean;
  /** The pick's cosine with the centroid of those stories, and their average cosine with it. */
  similarity: number | null;
  averageSimilarity: number | null;
}

/** The facts behind a pick's reason, before they are worded in the reader's language. */
export interface ReasonFacts {
  pick: LocalStory;
  reason: Omit<NearbyReason, "area">;
  area: Place | null;
  evidence: PlaceEvidence | null;
  subjects: Subject[];
  /** The area's usual topics that the pick does not touch. */
  usual: Subject[];
  section?: string;
}

interface ReasonInputs {
  quotable: QuotableText;
  dateline: string | null;
  /** The home area of the story's source. */
  home: Place | null;
  /** The stories around the reader, if the pick is one of them. */
  surroundings?: { centre: Place; topics: Subject[] };
  asEvent: boolean;
}

const USUAL_TOPICS = 2;
/** In characters. */
const LONGEST_READ = 20_000;
/** A position that came with the story, or an editor's rule, needs no support from the text. */
const GIVEN: PlaceEvidence = { setting: "about", spelling: null, article: "unknown", isLocated: false };

export function explainNearby(context: NearbyContext, pick: LocalStory, inputs: ReasonInputs): ReasonFacts {
  const { placeIndex, position, policy } = context;
  const { story, link, among } = pick;
  const { quotable, surroundings, asEvent } = inputs;
  const topics = (among && surroundings?.topics) ?? [];
  // A story can stand out from its cluster as a whole and still be on one of the usual topics.
  const others = topics.filter((topic) => !touchesOn(story, topic));
  const usual = (others.length > 0 ? others : topics).slice(0, USUAL_TOPICS);
  const places = placeIndex.linksOf(story.meta.id).map(({ location }) => location.place);
  const evidence = evidenceOf(context, pick, inputs);
  // "A story about Inter Milan that mentions Milan" says one thing twice.
  const name = evidence?.spelling ?? link.location.place.name;
  const subjects = sureSubjects(quotable, policy, placeTerms(placeIndex.gazetteer, story.collection, places)).filter(
    ({ text }) => offsetsOf(name, text).length === 0,
  );
  const isPrintable = (text: string) => policy.mayPrint(text, story.collection.model.language);
  const section = sectionOf(story);
  const reason: ReasonFacts["reason"] = {
    kind: among ? "unusual" : asEvent ? "event" : position.isWithin(link.location) ? "area" : "near",
    association: link.association,
    setting: evidence?.setting ?? null,
    subjects: subjects.map(({ text }) => text),
    quote: evidence?.isLocated ? quoteNaming(evidence.spelling, quotable, isPrintable) : undefined,
    usual: usual.map(({ text }) => text),
    alsoUsual: topics.length > 0 && others.length === 0,
    similarity: among ? rounded(among.identity.similarity(story)) : null,
    averageSimilarity: among ? rounded(among.identity.centroid.average) : null,
  };
  const area = among ? (surroundings?.centre ?? link.location.place) : null;
  return {
    pick,
    reason,
    area,
    evidence,
    subjects,
    usual: others.length === topics.length ? usual : [],
    section: section && isPrintable(section) ? section : undefined,
  };
}

/** Quotes nothing from a story about a death or the like, since even a harmless sentence carries its mood. */
function quoteNaming(
  name: string | null,
  quotable: QuotableText,
  isPrintable: (text: string) => boolean,
): string | undefined {
  const { title, language } = quotable.story.meta;
  const isFit = (text: string) => isPrintable(text) && !tellsOfDeath(text, language);
  if (name === null || !isFit(title)) return undefined;
  return findQuote(quotable, (sentence) => offsetsOf(name, sentence).length > 0, isFit);
}

/** It reads only what may be quoted, so a place that a paid story names behind its paywall goes unsaid. */
function evidenceOf(
  { placeIndex: { gazetteer, names }, policy }: NearbyContext,
  { story: { meta }, link: { location } }: LocalStory,
  { quotable, dateline, home }: ReasonInputs,
): PlaceEvidence | null {
  if (!gazetteer.byId(location.place.id)) return null;
  const { title, language, categories } = meta;
  const text = quotable.text.slice(title.length + 1, LONGEST_READ);
  const found = evidenceFor(gazetteer, { title, dateline, text, language, categories, home }, location.place, (key) =>
    names.meaningOf(key, language),
  );
  const isGiven = location.point !== undefined || policy.on("place", meta.id) !== undefined;
  return isGiven ? { ...GIVEN, ...found, setting: "about" } : found;
}
