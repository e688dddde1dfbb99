import type { Place } from "../../core/place.ts";
import type { Gazetteer } from "./gazetteer.ts";
import { nameKey } from "./name-key.ts";

/** A place's name in a language, or null if only its English one is known. Towns' other names are in no known language. */
export function localName(gazetteer: Gazetteer, place: Place, language: string): string | null {
  if (language === "en") return place.name;
  if (place.kind === "country" && place.country) {
    const name = new Intl.DisplayNames(language, { type: "region", fallback: "none" }).of(place.country);
    if (name && Intl.DisplayNames.supportedLocalesOf(language).length > 0) return name;
  }
  if (place.kind === "city") return null;
  const isInLanguage = (name: string) =>
    gazetteer.senses(nameKey(name)).some(({ entry, role }) => role === language && entry.place.id === place.id);
  return gazetteer.names(place).find(isInLanguage) ?? null;
}
