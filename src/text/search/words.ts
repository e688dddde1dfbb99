import { hashText } from "../../math/hash.ts";
import { withoutAccents } from "../accents.ts";
import { ACRONYM, UNDETERMINED, withoutClitics } from "../lexicon.ts";
import { SpellingTable } from "../spelling-table.ts";
import { stemmerFor } from "../stemmer.ts";
import { stopWords } from "../stopwords.ts";
import type { TokenisedText } from "../tokenised-text.ts";
import { isWord, spellingOf, UNSPACED } from "../words.ts";

/** A word as search knows it. Unlike a model's terms, these include numbers and stop words. */
export interface SearchWord {
  /** Without case or accents. A quoted word must have the same. */
  form: string;
  /** Two words that share one of these are forms of one word. */
  stems: string[];
}

/** A story as numbers of a lexicon's words, with `STOP` after each sentence. The first sentence is the headline. */
export type SearchText = Int32Array;

export const STOP = -1;

/** Languages that write a compound as one word, as in "Eisenbahnbrücke". */
const COMPOUNDING = new Set("af da de et fi hu is lb nb nl nn no sv".split(" "));
/** Shorter runs of letters begin or end too many words by chance. */
export const SHORTEST_PART = 4;
/** The Arabic and Hebrew signs that most writers leave out. */
const VOWEL_SIGNS = /[\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0670]|\u0640/g;
/** Queries bring ever new words, so all lexicons start afresh when they hold this many spellings. */
const MOST_SPELLINGS = 300_000;

const SPACE = 32;

const lexicons = new Map<string, SearchLexicon>();
let spellingsHeld = 0;

export function searchLexicon(language: string | null): SearchLexicon {
  // Text too short or too bare to tell its language is most often English.
  const assumed = language === null || language === UNDETERMINED ? "en" : language;
  if (spellingsHeld > MOST_SPELLINGS) {
    lexicons.clear();
    spellingsHeld = 0;
  }
  const lexicon = lexicons.get(assumed) ?? new SearchLexicon(assumed);
  lexicons.set(assumed, lexicon);
  return lexicon;
}

/** Text without case or accents. */
export function fold(text: string): string {
  return withoutAccents(text).replace(VOWEL_SIGNS, "").replaceAll("ς", "σ").normalize("NFC");
}

export function keyOf(stem: string): number {
  return hashText(stem) | 0;
}

/** The keys of the compounds that begin or end as a stem does. */
export function compoundKeys(stem: string): number[] {
  return [keyOf(`${stem.slice(0, SHORTEST_PART)}-`), keyOf(`-${stem.slice(-SHORTEST_PART)}`)];
}

/** Reads the spellings of one language. Stored filters rest on it, so a change here needs a migration that remakes them. */
export class SearchLexicon {
  readonly hasCompounds: boolean;
  readonly words: SearchWord[] = [];
  /** By word: the key of its form. */
  readonly formKeys: number[] = [];
  readonly #language: string;
  readonly #stem: (word: string) => string;
  readonly #stopForms: Set<string>;
  /** The words of spelling `n` are those from `#starts[n]` to `#starts[n + 1]`. */
  readonly #starts = [0];
  // A slice would keep its whole story in memory.
  readonly #spellings = new SpellingTable((token) => this.#add(structuredClone(token)));
  /** The keys that word `n` adds to a filter are those from `#keyStarts[n]` to `#keyStarts[n + 1]`. */
  readonly #keys: number[] = [];
  readonly #keyStarts = [0];

  constructor(language: string) {
    this.hasCompounds = COMPOUNDING.has(language);
    this.#language = language;
    this.#stem = stemmerFor(language);
    this.#stopForms = new Set(Array.from(stopWords(language), fold));
  }

  /** Punctuation has none. */
  wordsOf(token: string): SearchWord[] {
    const spelling = this.#spellings.numberOf(token, 0, token.length);
    return this.words.slice(this.#starts[spelling], this.#starts[spelling + 1]);
  }

  read({ spellings, tokens, bounds }: TokenisedText): SearchText {
    const [starts, ends]: number[][] = [[], []];
    for (let start = 0, end = 0; start < spellings.length; start = ++end) {
      while (end < spellings.length && spellings.charCodeAt(end) !== SPACE) end++;
      const spelling = this.#spellings.numberOf(spellings, start, end);
      starts.push(this.#starts[spelling]);
      ends.push(this.#starts[spelling + 1]);
    }
    let length = bounds.length - 1;
    for (let at = 0; at < tokens.length; at++) length += ends[tokens[at]] - starts[tokens[at]];
    const text = new Int32Array(length);
    let filled = 0;
    for (let next = 1; next < bounds.length; next++) {
      for (let at = bounds[next - 1]; at < bounds[next]; at++) {
        for (let word = starts[tokens[at]]; word < ends[tokens[at]]; word++) text[filled++] = word;
      }
      text[filled++] = STOP;
    }
    return text;
  }

  /** What a filter of some text holds: its stems, and the ends of those that may be compounds. */
  keysOf(text: SearchText): Set<number> {
    const keys = new Set<number>();
    for (const word of text) {
      if (word === STOP) continue;
      for (let at = this.#keyStarts[word]; at < this.#keyStarts[word + 1]; at++) keys.add(this.#keys[at]);
    }
    return keys;
  }

  #add(token: string): number {
    spellingsHeld++;
    for (const word of this.#analyse(token)) {
      const compounds = this.hasCompounds ? word.stems.filter((stem) => stem.length > SHORTEST_PART) : [];
      this.words.push(word);
      this.formKeys.push(keyOf(word.form));
      this.#keyStarts.push(this.#keys.push(...word.stems.map(keyOf), ...compounds.flatMap(compoundKeys)));
    }
    return this.#starts.push(this.words.length) - 2;
  }

  #analyse(token: string): SearchWord[] {
    if (!isWord(spellingOf(token))) return [];
    // Where a script has no spaces, a query and a story may be cut into words differently, but never into characters.
    if (UNSPACED.test(token)) return Array.from(fold(token), (character) => ({ form: character, stems: [character] }));

    // "U.S." is "US" and "1,000" is "1000", but "1.5" is not "15".
    const whole = token.replaceAll("’", "'").replace(/(?<!\d)\.|(?<=\d),(?=\d{3}(?!\d))/g, "");
    const bare = withoutClitics(whole, this.#language);
    const form = fold(bare);
    if (/\d/.test(form)) return [{ form, stems: [form] }];
    const stems = [this.#stem(form)];
    const lower = bare.toLowerCase();
    // A stemmer knows endings by their accents, which a reader may or may not type.
    if (lower !== form) stems.push(fold(this.#stem(lower)));
    // What looks like a clitic may be part of the word.
    if (whole !== bare) stems.push(fold(whole));
    if (this.#stopForms.has(form) && ACRONYM.test(bare)) stems.push(bare);
    return [{ form, stems: [...new Set(stems)] }];
  }
}
