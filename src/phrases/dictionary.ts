import { LRUCache } from "lru-cache";
import type { Gazetteer } from "../geo/gazetteer/gazetteer.ts";
import { nameKey } from "../geo/gazetteer/name-key.ts";
import { WORD } from "../geo/gazetteer/place-entry.ts";
import { nameWordOf } from "../geo/geoparser/name-words.ts";

/** What the gazetteer knows of a capitalised word or phrase. */
export interface DictionaryEntry {
  isTitle: boolean;
  isGivenName: boolean;
  isSurname: boolean;
  /** It is also an ordinary English word. */
  isCommon: boolean;
  /** A proper noun that the dictionary lists, such as a company or a festival. */
  isProper: boolean;
  isDemonym: boolean;
  /** The well-known place that it names. */
  place?: { isCountry: boolean; country: string | null };
}

export type Dictionary = (text: string) => DictionaryEntry;

/** On the scale of log10(population). */
const WELL_KNOWN = 5.3;

export function dictionaryOf(gazetteer: Gazetteer): Dictionary {
  const entries = new LRUCache<string, DictionaryEntry>({ max: 50_000 });
  return (text) => {
    let entry = entries.get(text);
    if (!entry) {
      entry = lookUp(gazetteer, text);
      entries.set(structuredClone(text), entry);
    }
    return entry;
  };
}

function lookUp(gazetteer: Gazetteer, text: string): DictionaryEntry {
  const key = nameKey(text);
  const flags = gazetteer.wordFlags(key);
  const senses = gazetteer.senses(key);
  const known = senses
    .filter(({ role, entry }) => !["demonym", "alternate", "code"].includes(role) && entry.prominence >= WELL_KNOWN)
    .sort((first, second) => second.entry.prominence - first.entry.prominence)
    .at(0)?.entry.place;
  const singular = key.replace(/s$/, "");
  return {
    isTitle: nameWordOf(key) === "title",
    isGivenName: (flags & WORD.givenName) !== 0,
    isSurname: (flags & WORD.surname) !== 0,
    isCommon: ((flags | gazetteer.wordFlags(singular)) & WORD.common) !== 0,
    isProper: (flags & (WORD.proper | WORD.organisation)) !== 0,
    isDemonym: !known && [...senses, ...gazetteer.senses(singular)].some(({ role }) => role === "demonym"),
    place: known && { isCountry: known.kind === "country", country: known.country },
  };
}
