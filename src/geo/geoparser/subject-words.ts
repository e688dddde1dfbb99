// A story's ordinary words tell what kind of place it has: "crash" a town, "tax" the home country, and "recipe" none.
import type { PlaceEntry } from "../gazetteer/place-entry.ts";
import type { ResolvedStory } from "./subject-features.ts";

/** The places that a word can speak for: all, those inside a country, towns and districts, or the source's country. */
export const SCOPES = ["any", "part", "local", "home"] as const;
export type Scope = (typeof SCOPES)[number];

/** In characters. */
const OPENING = 1500;
const WORD = /[\p{L}\p{M}]{2,30}/gu;

export function scopesOf({ place }: PlaceEntry, home: PlaceEntry | null): Scope[] {
  if (place.kind === "country") return place === home?.place ? ["any", "home"] : ["any"];
  if (place.country === null) return ["any"];
  return place.kind === "region" ? ["any", "part"] : ["any", "part", "local"];
}

/** The different words of the headline and the opening. Names are left out, since they hold for one archive only. */
export function openingWords({ title, text, resolved }: ResolvedStory): string[] {
  const words = new Set(`${title} ${text.slice(0, OPENING)}`.match(WORD));
  for (const { mention } of resolved) for (const word of mention.span.text.split(" ")) words.delete(word);
  return [...words].filter((word) => word === word.toLowerCase());
}
