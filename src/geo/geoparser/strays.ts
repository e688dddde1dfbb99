// Without capitals, many a word spells a small town somewhere. The story's countries tell which of those can be meant.
import type { PlaceEntry, Sense } from "../gazetteer/place-entry.ts";
import type { Mention } from "./mention.ts";

/** From this prominence, a place can turn up in a story from anywhere. */
export const WELL_KNOWN = 6;
/** A name of several words is seldom spelt by chance, so it needs less. */
const KNOWN_BY_PHRASE = 5.2;
/** The objection to a name that lacks the cue that it needs, and to one that is mostly an everyday noun. */
export const UNCUED = { name: 3, noun: 5.5 };

/** The codes of the source's country and of those that the story surely names a place in, in reading order. */
export function countriesOf(mentions: Mention[], home: PlaceEntry | null): string[] {
  const named = mentions.flatMap((mention) => mention.senses.filter((sense) => needsNoBacking(sense, mention)));
  return [...new Set([home, ...named.map(({ entry }) => entry)].flatMap((entry) => entry?.place.country ?? []))];
}

/** Drops each small or doubted place that lies in none of the story's countries. */
export function withoutStrays(mentions: Mention[], home: PlaceEntry | null): Mention[] {
  const countries = new Set(countriesOf(mentions, home));
  const sure = new Set(mentions.filter(({ objection }) => objection === 0).map(({ span }) => span.term.key));
  return mentions.map((mention) => {
    const fits = (sense: Sense) =>
      needsNoBacking(sense, mention) ||
      (countries.size === 0 ? mention.objection === 0 : countries.has(sense.entry.place.country ?? ""));
    // A name that has its cue once needs none elsewhere, though an everyday noun stays in some doubt.
    const objection = sure.has(mention.span.term.key)
      ? Math.max(0, mention.objection - UNCUED.name)
      : mention.objection;
    return { ...mention, senses: mention.senses.filter(fits), objection };
  });
}

function needsNoBacking({ entry }: Sense, { objection, kind, isDateline, span }: Mention): boolean {
  const least = span.term.key.includes(" ") ? KNOWN_BY_PHRASE : WELL_KNOWN;
  return objection === 0 && (kind !== null || isDateline || entry.prominence >= least);
}
