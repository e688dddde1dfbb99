import { hashText } from "../../math/hash.ts";
import { withoutAccents } from "../accents.ts";
import { ACRONYM, stemmerFor, UNDETERMINED, withoutClitics } from "../lexicon.ts";
import type { Passage } from "../passage.ts";
import { SpellingTable } from "../spelling-table.ts";
import { stopWords } from "../stopwords.ts";
import { isWord, spellingOf, UNSPACED } from "../words.ts";

/** A word as search knows it. Unlike a model's terms, these include numbers and stop words. */
export interface SearchWord {
  /** Without case or accents. A quoted word must have the same. */
  form: string;
  /** Two words that share one of these are forms of one word. The first depends on `form` alone. */
  stems: string[];
  /** Whether so many stories have it that only its neighbours tell them apart. */
  isCommon: boolean;
  /** What it adds to a story's filter. */
  keys: number[];
}

/** A story's words by sentence. Sentence 0 is the headline. */
export type Sentences = SearchWord[][];

/** Languages that write a compound as one word, as in "Eisenbahnbrücke". */
const COMPOUNDING = new Set("af da de et fi hu is lb nb nl nn no sv".split(" "));
/** Shorter runs of letters begin or end too many words by chance. */
export const SHORTEST_PART = 4;
/** The Arabic and Hebrew signs that most writers leave out. */
const VOWEL_SIGNS = /[\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0670]|\u0640/g;
/** Queries bring ever new words, so all lexicons start afresh when they hold this many spellings. */
const MOST_SPELLINGS = 300_000;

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

/** The keys of the compounds that begin or end as a stem does. */
export function compoundKeys(stem: string): number[] {
  return [hashText(`${stem.slice(0, SHORTEST_PART)}-`), hashText(`-${stem.slice(-SHORTEST_PART)}`)];
}

/** Reads the spellings of one language. Stored filters rest on it, so a change here needs a migration that remakes them. */
export class SearchLexicon {
  readonly hasCompounds: boolean;
  readonly #language: string;
  readonly #stem: (word: string) => string;
  readonly #stopForms: Set<string>;
  readonly #words: SearchWord[][] = [];
  // A slice would keep its whole story in memory.
  readonly #numbers = new SpellingTable((token) => this.#words.push(this.#analyse(structuredClone(token))) - 1);

  constructor(language: string) {
    this.hasCompounds = COMPOUNDING.has(language);
    this.#language = language;
    this.#stem = stemmerFor(language);
    this.#stopForms = new Set(Array.from(stopWords(language), fold));
  }

  /** The words of a token, or of the one that lies between two places of a text. Punctuation has none. */
  wordsOf(text: string, start = 0, end = text.length): SearchWord[] {
    return this.#words[this.#numbers.numberOf(text, start, end)];
  }

  read({ spellings, tokens, bounds }: Passage): Sentences {
    const bySpelling: SearchWord[][] = [];
    for (let start = 0, end = 0; start < spellings.length; start = end + 1) {
      end = spellings.indexOf(" ", start);
      if (end < 0) end = spellings.length;
      bySpelling.push(this.wordsOf(spellings, start, end));
    }
    const sentences: Sentences = [];
    for (let next = 1; next < bounds.length; next++) {
      const words: SearchWord[] = [];
      for (let at = bounds[next - 1]; at < bounds[next]; at++) {
        for (const word of bySpelling[tokens[at]]) words.push(word);
      }
      sentences.push(words);
    }
    return sentences;
  }

  #analyse(token: string): SearchWord[] {
    spellingsHeld++;
    if (!isWord(spellingOf(token))) return [];
    // Where a script has no spaces, a query and a story may be cut into words differently, but never into characters.
    if (UNSPACED.test(token)) return Array.from(fold(token), (character) => this.#word(character, [character], true));

    // "U.S." is "US" and "1,000" is "1000", but "1.5" is not "15".
    const whole = token.replaceAll("’", "'").replace(/(?<!\d)\.|(?<=\d),(?=\d{3}(?!\d))/g, "");
    const bare = withoutClitics(whole, this.#language);
    const form = fold(bare);
    if (/\d/.test(form)) return [this.#word(form, [form], false)];
    const stems = [this.#stem(form)];
    const lower = bare.toLowerCase();
    // A stemmer knows endings by their accents, which a reader may or may not type.
    if (lower !== form) stems.push(fold(this.#stem(lower)));
    // What looks like a clitic may be part of the word.
    if (whole !== bare) stems.push(fold(whole));
    const isCommon = this.#stopForms.has(form);
    if (isCommon && ACRONYM.test(bare)) stems.push(bare);
    return [this.#word(form, [...new Set(stems)], isCommon)];
  }

  #word(form: string, stems: string[], isCommon: boolean): SearchWord {
    const keys = stems.map((stem) => hashText(stem));
    const compounds = this.hasCompounds ? stems.filter((stem) => stem.length > SHORTEST_PART) : [];
    return { form, stems, isCommon, keys: [...keys, ...compounds.flatMap(compoundKeys)] };
  }
}
