import type { Gazetteer } from "../gazetteer/gazetteer.ts";
import { nameKey } from "../gazetteer/name-key.ts";
import { type Sense, WORD } from "../gazetteer/place-entry.ts";
import { type NameWord, nameWordOf } from "./name-words.ts";

/** All that is known about a word or phrase before its context is read. */
export interface Term {
  key: string;
  senses: Sense[];
  /** The places that have a landmark of this name. */
  landmarks: Sense[];
  /** `WORD` flags. */
  flags: number;
  nameWord: NameWord | null;
  /** The keys of the words that can come next in a longer name. */
  nextWords: ReadonlySet<string> | null;
  isInCapitals: boolean;
}

export type TermLookup = (phrase: string) => Term;

const REMEMBERED_TERMS = 100_000;
const SHORTEST_VIEW = 13;
const INFLECTIONS: [RegExp, string][] = [
  [/s$/, ""],
  [/ies$/, "y"],
  [/(?:es|ed|ing)$/, ""],
  [/(?:ed|ing)$/, "e"],
];

const dictionaries = new WeakMap<Gazetteer, TermLookup>();

/** Whether it can be the name of a place or of a landmark. */
export function isKnown({ senses, landmarks }: Term): boolean {
  return senses.length > 0 || landmarks.length > 0;
}

/** News repeats its names, so each is looked up in the gazetteer once. */
export function dictionaryOf(gazetteer: Gazetteer): TermLookup {
  const dictionary = dictionaries.get(gazetteer) ?? createDictionary(gazetteer);
  dictionaries.set(gazetteer, dictionary);
  return dictionary;
}

function createDictionary(gazetteer: Gazetteer): TermLookup {
  const terms = new Map<string, Term>();
  return (phrase) => {
    const known = terms.get(phrase);
    if (known) return known;
    if (terms.size >= REMEMBERED_TERMS) terms.clear();
    // V8 keeps a long slice as a view, which would hold on to its whole story.
    const copy = phrase.length < SHORTEST_VIEW ? phrase : Buffer.from(phrase).toString();
    const term = lookUp(gazetteer, copy);
    terms.set(copy, term);
    return term;
  };
}

function lookUp(gazetteer: Gazetteer, phrase: string): Term {
  const key = nameKey(phrase);
  const nextWords = gazetteer.nextWords(key);
  let flags = gazetteer.wordFlags(key);
  for (const [ending, replacement] of flags === 0 && key.length > 4 && !key.includes(" ") ? INFLECTIONS : []) {
    if (ending.test(key))
      flags |= gazetteer.wordFlags(key.replace(ending, replacement)) & (WORD.common | WORD.frequent);
  }
  return {
    key,
    senses: gazetteer.senses(key),
    landmarks: gazetteer.landmarks(key),
    flags,
    nameWord: nameWordOf(key),
    nextWords: nextWords.length > 0 ? new Set(nextWords) : null,
    isInCapitals: phrase === phrase.toUpperCase() && phrase !== phrase.toLowerCase(),
  };
}
