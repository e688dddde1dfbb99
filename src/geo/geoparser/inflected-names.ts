import type { BaseForm } from "../gazetteer/inflection.ts";
import type { Sense } from "../gazetteer/place-entry.ts";
import type { Grammar } from "./grammars.ts";
import type { Term, TermLookup } from "./terms.ts";

export interface Word {
  start: number;
  end: number;
  text: string;
  forms: BaseForm[];
  isCapitalised: boolean;
  /** Only a space or a hyphen parts it from the word before. */
  isJoined: boolean;
  /** Only an opening quotation mark does. */
  opensQuote: boolean;
}

/** The words from `first` to `last`, read as a form of a place's name. */
export interface InflectedName {
  first: number;
  last: number;
  term: Term;
  senses: Sense[];
  affix: BaseForm["affix"];
}

interface Context {
  grammar: Grammar;
  dictionary: TermLookup;
  /** Leaves the meanings that a name can have in this language. */
  sensesOf: (term: Term) => Sense[];
}

const WORD = /[\p{L}\p{M}]{1,40}(?:['’ʼ]\p{L}{1,20})?/gu;
const JOINER = /^[ \u00a0-]$/;
const OPENING_QUOTE = /^ [«"“„(] ?$/;
/** How much more prominent a place must be to win over one whose name needs nothing taken off. */
const AS_WRITTEN = 1;

export function splitWords(text: string, { inflection }: Grammar): Word[] {
  let previousEnd = 0;
  return Array.from(text.matchAll(WORD), ({ 0: word, index: start }) => {
    const gap = previousEnd > 0 ? text.slice(previousEnd, start) : "";
    previousEnd = start + word.length;
    return {
      start,
      end: previousEnd,
      forms: inflection(word),
      isCapitalised: /^\p{Lu}/u.test(word),
      isJoined: JOINER.test(gap),
      opensQuote: OPENING_QUOTE.test(gap),
      text: word,
    };
  });
}

/** The longest name at each word. Every word of a name may be inflected: "в Нижнем Новгороде". */
export function findInflectedNames(words: Word[], context: Context): InflectedName[] {
  const names: InflectedName[] = [];
  for (let first = 0; first < words.length; first++) {
    if (context.grammar.hasCapitals && !words[first].isCapitalised) continue;
    const name = longestName(words, first, context) ?? adjective(words, first, context);
    if (!name || startsWithKind(name, words, context)) continue;
    names.push(name);
    first = name.last;
  }
  return names;
}

/** GeoNames lists "the province of Idlib" among the names of the town. Its first word is better read as a cue. */
function startsWithKind({ first, last, senses }: InflectedName, words: Word[], context: Context): boolean {
  if (first === last || !isOneOf(words[first], context.grammar.kindsBefore)) return false;
  const isTown = ({ entry }: Sense) => entry.place.kind === "city";
  const rest = senses.some(isTown) ? longestName(words, first + 1, context) : null;
  return rest?.last === last && rest.senses.some(isTown);
}

function longestName(words: Word[], first: number, { dictionary, sensesOf }: Context): InflectedName | null {
  let longest: InflectedName | null = null;
  let forms = words[first].forms;
  for (let last = first; forms.length > 0; last++) {
    let best = 0;
    for (const [index, { key, affix }] of forms.entries()) {
      const term = dictionary(key);
      const senses = sensesOf(term);
      const merit =
        Math.max(...[...senses, ...term.landmarks].map(({ entry }) => entry.prominence)) +
        (index === 0 ? AS_WRITTEN : 0);
      if (merit <= best) continue;
      best = merit;
      longest = { first, last, term, senses, affix };
    }
    const next = words[last + 1]?.isJoined ? words[last + 1].forms : [];
    forms = forms.flatMap((start) =>
      next
        .filter(({ key }) => dictionary(start.key).nextWords?.has(key))
        .map(({ key, affix }) => ({ key: `${start.key} ${key}`, affix: start.affix ?? affix })),
    );
  }
  return longest;
}

function adjective(words: Word[], first: number, { grammar, dictionary, sensesOf }: Context): InflectedName | null {
  const keys = words[first].forms.flatMap(({ key }) => grammar.adjectiveOf?.(key) ?? []);
  for (const term of keys.filter((key) => !grammar.homographs.has(key)).map(dictionary)) {
    const country = sensesOf(term).find(({ entry }) => entry.place.kind === "country");
    if (!country) continue;
    // Under a key of its own, or the country's name would count as an adjective too.
    const own = { ...term, key: `${term.key} demonym` };
    return { first, last: first, term: own, senses: [{ ...country, role: "demonym" }], affix: null };
  }
  return null;
}

/** The noun such as "town" that introduces a word, even across an article, a quotation mark or "the French". */
export function kindBefore(words: Word[], at: number, grammar: Grammar): Word | null {
  if (!words[at].isJoined && !(words[at].opensQuote && !grammar.hasCapitals)) return null;
  const [noun, previous] = [words[at - 2], words[at - 1]];
  if (isOneOf(previous, grammar.kindsBefore)) return previous;
  if (!previous.isJoined) return null;
  if (isOneOf(previous, grammar.articles)) return isOneOf(noun, grammar.kindsBefore) ? noun : null;
  return isOneOf(noun, grammar.capitals) && grammar.adjectiveOf?.(previous.forms.at(0)?.key ?? "").length ? noun : null;
}

export function isOneOf(word: Word | null, keys: ReadonlySet<string>): boolean {
  return word?.forms.some(({ key }) => keys.has(key)) ?? false;
}
