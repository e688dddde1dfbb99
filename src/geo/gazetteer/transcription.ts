// Many places have no Arabic name in the gazetteer, and a foreign one is spelt in several ways.
import { alphabetUse } from "./alphabets.ts";
import type { Gazetteer } from "./gazetteer.ts";
import { nameKey } from "./name-key.ts";
import type { PlaceEntry } from "./place-entry.ts";

/** The Latin letters that each Arabic one can stand for. */
const LATIN = new Map(
  `ا=a ب=b|p ت=t|th ث=th ج=j|g|dj|gh ح=h خ=kh|ch د=d ذ=dh|th|z|d ر=r ز=z|s س=s|c(?=[ei]) ش=sh|ch|sch ص=s ض=dh|d ط=t
  ظ=z|dh ع=[aeiou]? غ=gh|g ف=f|v|ph ق=q|k|g ك=k|c|ck|ch|q ل=l م=m ن=n ه=h|[ae]h?$ و=[ouw] ي=[eiyj]|(?<=[^aeiou])a(?=[^aeiou]) ء= چ=t?s?ch|c|ts`
    .split(/\s+/)
    .map((pair) => [pair[0], `(?:${pair.slice(2)})`]),
);
const ARTICLE = /^ال/;
/** Arabic does not use these for foreign names. Some match nothing, and many of those would make a slow pattern. */
const NATIVE_SOUNDS = /[ءحضظعق]/g;
const MOST_NATIVE_SOUNDS = 3;
const GENERIC_WORDS = /\b(?:[ae][dlnrstz]h?|region|governorate|province|state)\b| /g;
/** Fewer letters spell too many names by chance, and no place has more. */
const LETTERS = { least: 4, most: 16 };
const MOST_TOWNS = 2000;
const AREA_KINDS = ["district", "region"] as const;

/** A place with its name as it is compared. */
type Named = [entry: PlaceEntry, name: string];

/** Gazetteers share the built-in areas, but each has its own added places. */
const namesByGazetteer = new WeakMap<Gazetteer, Map<PlaceEntry, Named[]>>();

/** The larger towns, the districts and the regions in an area whose Latin name the key of an Arabic word may transcribe. */
export function transcribedBy(key: string, area: PlaceEntry, gazetteer: Gazetteer): PlaceEntry[] {
  const isNative = alphabetUse(key, area.place.country ?? "") === "native";
  // A foreign name takes no article: what looks like one is the start of Alaska or Illinois.
  const letters = [...(isNative ? key.replace(ARTICLE, "") : key.replaceAll("تش", "چ"))];
  if (letters.length < LETTERS.least || letters.length > LETTERS.most) return [];
  if (!letters.every((letter) => LATIN.has(letter))) return [];
  if ((key.match(NATIVE_SOUNDS)?.length ?? 0) > (isNative ? MOST_NATIVE_SOUNDS : 0)) return [];
  // Arabic leaves out short vowels, and an alif carries any that opens a word.
  const sounds = letters.map((letter, at) => (at === 0 && letter === "ا" ? "[aeiou]?" : LATIN.get(letter)));
  const pattern = new RegExp(`^${sounds.join("[aeiou]?")}(?:[ae]h?)?$`);
  return namesIn(area, gazetteer).flatMap(([entry, name]) => (pattern.test(name) ? [entry] : []));
}

function namesIn(area: PlaceEntry, gazetteer: Gazetteer): Named[] {
  const namesByArea = namesByGazetteer.get(gazetteer) ?? new Map<PlaceEntry, Named[]>();
  namesByGazetteer.set(gazetteer, namesByArea);
  const known = namesByArea.get(area);
  if (known) return known;
  const towns = gazetteer.within(area.place, "city", MOST_TOWNS);
  const names = [...towns, ...AREA_KINDS.flatMap((kind) => gazetteer.within(area.place, kind))].flatMap(
    ({ id, name }): Named[] => {
      const entry = gazetteer.entry(id);
      // Arabic writes a doubled letter once.
      return entry ? [[entry, nameKey(name).replace(GENERIC_WORDS, "").replace(/(.)\1/g, "$1")]] : [];
    },
  );
  namesByArea.set(area, names);
  return names;
}
