import type { Gazetteer } from "../gazetteer/gazetteer.ts";
import { holds, type PlaceEntry, type Sense } from "../gazetteer/place-entry.ts";
import { transcribedBy } from "../gazetteer/transcription.ts";
import type { Grammar } from "./grammars.ts";
import { isOneOf, kindBefore, splitWords } from "./inflected-names.ts";
import type { Mention } from "./mention.ts";
import { countriesOf, WELL_KNOWN } from "./strays.ts";
import type { TermLookup } from "./terms.ts";

interface Context {
  gazetteer: Gazetteer;
  grammar: Grammar;
  dictionary: TermLookup;
  home: PlaceEntry | null;
}

/** In characters. A name further down is seldom the story's place. */
const REACH = 1500;
/** How many of the story's countries are searched, and how many of its regions. */
const MOST_AREAS = 4;
/** In letters. */
const WORD_LENGTH = { long: 7, middling: 5 };
const FAMOUS = 6.5;

/**
 * The dictionary with the names that an Arabic story calls a town or a province, and that sound like one in a country
 * which it names. It is the same dictionary if there are none.
 */
export function withTranscribedNames(text: string, mentions: Mention[], context: Context): TermLookup {
  const { gazetteer, grammar, dictionary, home } = context;
  const countries = countriesOf(mentions, home).flatMap((code) => gazetteer.entry(`country:${code}`) ?? []);
  // A town that is too small to be searched for in its country may be among the larger ones of its region.
  const regions = new Set(mentions.flatMap(({ senses }) => senses.map(({ entry }) => entry).filter(isKnownRegion)));
  const areas = [countries, [...regions]].flatMap((some) => some.slice(0, MOST_AREAS));
  const isInStory = ({ entry }: Sense) => countries.some((country) => holds(country, entry));
  const guesses = new Map<string, Sense[]>();
  const words = splitWords(text.slice(0, REACH), grammar);
  for (const [at, word] of words.entries()) {
    const key = word.forms.at(0)?.key;
    if (!key || guesses.has(key)) continue;
    const noun = kindBefore(words, at, grammar);
    const isCalledPlace = noun !== null;
    if (!isCalledPlace && !(word.isJoined && isOneOf(words[at - 1], grammar.locatives))) continue;
    if ([grammar.kindsBefore, grammar.openers, grammar.nouns].some((keys) => isOneOf(word, keys))) continue;
    const known = dictionary(key).senses;
    const least = isCalledPlace ? 0 : leastProminenceOf(key);
    if (least === Number.POSITIVE_INFINITY || known.some(({ entry }) => entry.prominence >= WELL_KNOWN)) continue;
    const toBeat = Math.max(least, ...known.filter(isInStory).map(({ entry }) => entry.prominence));
    const senses = [...new Set(areas.flatMap((area) => transcribedBy(key, area, gazetteer)))]
      .filter(({ prominence }) => prominence > toBeat)
      .map((entry): Sense => ({ entry, role: "name" }));
    // A mention is of the kind of its first sense.
    if (senses.length > 0) guesses.set(key, isOneOf(noun, grammar.provinces) ? senses.reverse() : senses);
  }
  if (guesses.size === 0) return dictionary;
  return (key) => {
    const senses = guesses.get(key);
    return senses ? { ...dictionary(key), senses } : dictionary(key);
  };
}

function isKnownRegion({ place, prominence }: PlaceEntry): boolean {
  return place.kind === "region" && place.country !== null && prominence >= WELL_KNOWN;
}

/** After "in", a short word is nearly always an ordinary one, and so is one with an article or a feminine ending. */
function leastProminenceOf(key: string): number {
  if (key.length < WORD_LENGTH.middling || /^ال|ه$/.test(key)) return Number.POSITIVE_INFINITY;
  return key.length < WORD_LENGTH.long ? FAMOUS : 0;
}
