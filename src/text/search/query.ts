import { ACRONYM } from "../lexicon.ts";
import { findTokens, UNSPACED } from "../words.ts";
import { type SearchLexicon, type SearchWord, SHORTEST_PART } from "./words.ts";

/** Words that a story must have, side by side in one sentence. Most clauses are one word. */
export interface Clause {
  words: SearchWord[];
  /** Whether other forms of the words do not count. */
  isExact: boolean;
  /** The stems that also count at the start or end of a compound. */
  parts: string[];
}

/** The quotation marks that keyboards put in. Single ones are too often apostrophes. */
const QUOTE = /["“”„«»「」『』＂]/;
/** Hyphens and slashes do not part words, so "9/11" and "self-harm" are short phrases. */
const BETWEEN_WORDS = /[\s;]+|,(?!\d)/;
/** The segmenter cuts a name that it does not know into these. */
const LONE_CHARACTER = /^[\p{sc=Han}\p{sc=Katakana}]$/u;

/** What a story must have to match: every quoted phrase as it stands, and every other word in any of its forms. */
export function parseQuery(query: string, lexicon: SearchLexicon): Clause[] {
  const composed = query.normalize("NFC");
  // A query typed all in capitals has no acronyms to tell by them.
  const isShouted = composed.replace(/\P{L}/gu, "").length > 3 && composed === composed.toUpperCase();
  const wordsOf = (token: string) => lexicon.wordsOf(token).map((word) => (isShouted ? word : asTyped(word)));

  function clauseOf(tokens: string[], isExact: boolean): Clause {
    const words = tokens.flatMap(wordsOf);
    const mayBePart = lexicon.hasCompounds && !isExact && words.length === 1 && !/\d/.test(words[0].form);
    return { words, isExact, parts: mayBePart ? words[0].stems.filter((stem) => stem.length >= SHORTEST_PART) : [] };
  }

  function looseClauses(chunk: string): Clause[] {
    const tokens = findTokens(chunk);
    if (!UNSPACED.test(chunk)) return [clauseOf(tokens, !/\p{L}/u.test(chunk))];
    const words: string[] = [];
    for (const [at, token] of tokens.entries()) {
      const goesOn = at > 0 && LONE_CHARACTER.test(tokens[at - 1]) && LONE_CHARACTER.test(token);
      words.push(goesOn ? words.pop() + token : token);
    }
    return words.map((word) => clauseOf([word], UNSPACED.test(word)));
  }

  const pieces = composed.split(QUOTE);
  // A quotation mark that is never closed quotes nothing.
  const isQuoted = (at: number) => at % 2 === 1 && at < pieces.length - 1;
  return pieces
    .flatMap((piece, at) =>
      isQuoted(at) ? [clauseOf(findTokens(piece), true)] : piece.split(BETWEEN_WORDS).flatMap(looseClauses),
    )
    .filter(({ words }) => words.length > 0);
}

export function hasQuotes(query: string): boolean {
  return QUOTE.test(query);
}

/** "WHO" asks for the acronym alone, and "who" for either. */
function asTyped(word: SearchWord): SearchWord {
  const acronym = word.stems.find((stem) => ACRONYM.test(stem));
  return acronym ? { ...word, stems: [acronym] } : word;
}
