import type { PlaceKind } from "../../core/place.ts";
import { type NameRole, type PlaceEntry, type Sense, WORD } from "../gazetteer/place-entry.ts";
import { homeAffinity } from "./affinity.ts";
import { SUPPORT } from "./cues.ts";
import type { Language } from "./languages.ts";
import type { Mention } from "./mention.ts";
import { MILD_OBJECTION, VETO } from "./neighbours.ts";

/** All mentions of one name in a story. Scores are in the units of `PlaceEntry.prominence`: one is a tenfold population. */
export interface Name {
  mentions: Mention[];
  /** The best first. */
  candidates: CandidateSense[];
  /** The score that a candidate has to reach for the name to be a place at all. */
  bar: number;
  /** The `backing` that a little-known place needs to avoid a penalty. */
  backingNeeded: number;
}

export interface CandidateSense extends Sense {
  /** Its score before any other place is weighed. */
  prior: number;
  /** How much the source's home area supports it. */
  homeBonus: number;
  /** Its strongest single support, from the home area or from another name in the story. */
  backing: number;
  score: number;
}

interface PriorContext {
  language: Language;
  home: PlaceEntry | null;
  text: string;
}

/** With no other evidence, a town of about 200,000 people is taken for a place and a smaller one is not. */
const BAR = 5.3;
/** A name that is also a word needs a place in its region; one with no cue at all needs a place next door. */
const BACKING = { ambiguous: 1.9, uncued: 2.7 };
const REPEATED = 0.5;
const KIND_AGREES = 1.5;
const DOUBT = {
  frequent: 3.2,
  common: 1.6,
  proper: 1.2,
  givenName: 1.6,
  surname: 1.2,
  organisation: 2.5,
  lowerCase: 2,
  speaks: 2,
  brief: 1,
  headline: 1.5,
};
/** In place of a dictionary: a word that the story also has in lower case is an ordinary one. */
const SEARCHED_LENGTH = 20_000;
const MOST_CANDIDATES = 60;

/** Scores a name's candidates on their own, before the story's other names are taken into account. */
export function weighName(all: Mention[], { language, home, text }: PriorContext): Name {
  const mentions = withoutEchoes(all);
  const isUncued = mentions.every(({ support }) => support === 0);
  const backingNeeded = isUncued ? BACKING.uncued : all[0].span.term.flags !== 0 ? BACKING.ambiguous : 0;
  return {
    mentions,
    backingNeeded,
    candidates: candidatesOf(all, language, home),
    bar: barOf(mentions, language, text),
  };
}

/**
 * Drops short forms of a person's or a company's name: "Houston" after "Florence Houston", or GEORGIA GULF in the
 * headline of a story about Georgia Gulf Corp.
 */
function withoutEchoes(mentions: Mention[]): Mention[] {
  const prose = mentions.filter((mention) => !isInHeadline(mention));
  const isPerson = mentions.some(({ isPersonal }) => isPersonal);
  const isOtherName = prose.length > 0 && prose.every(({ objection }) => objection > 2 * MILD_OBJECTION);
  return mentions.filter((mention) => {
    if (mention.objection === VETO || (isOtherName && isInHeadline(mention))) return false;
    return (
      !isPerson ||
      mention.pairing !== null ||
      mention.support >= SUPPORT.civic ||
      mention.senses.some(({ role }) => role === "demonym")
    );
  });
}

function isInHeadline({ isHeadline, field }: Mention): boolean {
  return isHeadline && field !== "dateline";
}

function candidatesOf(mentions: Mention[], language: Language, home: PlaceEntry | null): CandidateSense[] {
  const kind = mentions.find((mention) => mention.kind !== null)?.kind ?? null;
  const candidates = mentions[0].senses.map(({ entry, role }) => {
    const isAbroad = role === "domestic" && home?.place.country !== entry.place.country;
    const prior = isAbroad ? 0 : entry.prominence - rolePenalty(role, kind, language) + kindFit(entry.place.kind, kind);
    const homeBonus = home ? homeAffinity(entry, home) : 0;
    return { entry, role, prior, homeBonus, backing: homeBonus, score: prior + homeBonus };
  });
  return candidates.sort((a, b) => b.score - a.score).slice(0, MOST_CANDIDATES);
}

/** The gazetteer's own names are English, so another language leans on the alternate ones: Wien, Londres. */
function rolePenalty(role: NameRole, kind: PlaceKind | null, { code }: Language): number {
  if (role === "alternate") return code === "en" ? 2.8 : 1;
  return role === "short" && kind !== "district" ? 1.2 : 0;
}

function kindFit(actual: PlaceKind, said: PlaceKind | null): number {
  if (said === null) return 0;
  if (actual === said) return KIND_AGREES / 2;
  // Provinces are districts in some countries, and a nation is a state too.
  return said === "region" && actual !== "city" ? 0 : -KIND_AGREES;
}

function barOf(mentions: Mention[], language: Language, text: string): number {
  if (mentions.length === 0) return Number.POSITIVE_INFINITY;
  const [{ span, pairing, senses }] = mentions;
  if (pairing !== null) return 0;
  if (senses.every(({ role }) => role === "demonym" || role === "abbreviation")) return BAR;
  const support = mentions.reduce((most, mention) => Math.max(most, mention.support), 0);
  let doubt = wordDoubt(span.term.flags, language) + (support >= SUPPORT.locative ? 0 : language.doubt);
  const lowerCase = span.text.toLowerCase();
  if (span.text.length <= 3 && span.text !== lowerCase) doubt += DOUBT.brief;
  if (language.code !== "en" && span.text !== lowerCase && text.slice(0, SEARCHED_LENGTH).includes(` ${lowerCase} `))
    doubt += DOUBT.lowerCase;
  if (mentions.some(({ speaks }) => speaks)) doubt += DOUBT.speaks;
  if (mentions.every(isInHeadline)) doubt += DOUBT.headline;
  return BAR + doubt - support - (support > 0 && mentions.length > 1 ? REPEATED : 0);
}

function wordDoubt(flags: number, { code }: Language): number {
  const asWord = flags & WORD.frequent && code === "en" ? DOUBT.frequent : flags & WORD.common ? DOUBT.common : 0;
  const asPerson = flags & WORD.givenName ? DOUBT.givenName : flags & WORD.surname ? DOUBT.surname : 0;
  const asThing = flags & WORD.organisation ? DOUBT.organisation : flags & WORD.proper ? DOUBT.proper : 0;
  const most = Math.max(asWord, asPerson, asThing);
  return most + (asWord + asPerson + asThing - most) / 3;
}
