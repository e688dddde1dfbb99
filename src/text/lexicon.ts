import { hashText, wideHash } from "../math/hash.ts";
import { SpellingTable } from "./spelling-table.ts";
import { stemmerFor } from "./stemmer.ts";
import { stopWords } from "./stopwords.ts";
import { isCapitalised, isWord, spellingOf } from "./words.ts";

/** The term of a stop word, a number or punctuation. */
export const NO_TERM = 0;
/** The shape of every number. */
export const NUMBER = 1;
/** The language of stories whose language is unknown, where no other stories have one. */
export const UNDETERMINED = "und";

const ELISION = /^(?:\p{L}|qu|jusqu|lorsqu|puisqu|dell|dall|nell|sull|all|un)'(?=\p{L})/iu;
const KOREAN_PARTICLE = /(?<=..)(?:에서는|에서|으로|에게|까지|부터|[은는이가을를의에와과도로])$/u;
export const ACRONYM = /^\p{Lu}{2,3}$/u;

/** Numbers each spelling that it meets in one language, and remembers what it means. */
export class Lexicon {
  readonly language: string;
  /** By word: how to show it, without "'s" or "l'". */
  readonly labels: string[] = [];
  /** By word: a hash that ignores case, or 0 for punctuation. */
  readonly keys: number[] = [];
  /** By word: the key, but the same for all numbers. */
  readonly shapes: number[] = [];
  readonly capitalised: boolean[] = [];
  /** By word: the hash of its stem. Models know terms by hash alone, so they hold no story's rare words. */
  readonly terms: number[] = [];
  readonly #words = new SpellingTable((token) => this.#add(token));
  readonly #stopWords: ReadonlySet<string>;
  readonly #stem: (word: string) => string;

  constructor(language: string) {
    this.language = language;
    // Text too short or too bare to tell its language is most often English.
    const assumed = language === UNDETERMINED ? "en" : language;
    this.#stopWords = stopWords(assumed);
    this.#stem = stemmerFor(assumed);
  }

  get size(): number {
    return this.labels.length;
  }

  /** The word for a token, or for the one that lies between two places of a text. */
  wordFor(text: string, start = 0, end = text.length): number {
    return this.#words.numberOf(text, start, end);
  }

  #add(token: string): number {
    // A slice would keep its whole story in memory.
    const spelling = structuredClone(spellingOf(token));
    const plain = spelling.normalize("NFKC").replaceAll("’", "'");
    const label = withoutClitics(plain, this.language);
    const key = isWord(spelling) ? hashText(plain.toLowerCase()) : 0;
    this.keys.push(key);
    this.shapes.push(/^\d/.test(plain) ? NUMBER : key);
    this.capitalised.push(isCapitalised(label));
    this.terms.push(this.#termOf(label));
    return this.labels.push(label) - 1;
  }

  #termOf(label: string): number {
    const bare = label.replaceAll(".", "");
    const word = bare.toLowerCase();
    if (this.#stopWords.has(word)) return ACRONYM.test(bare) ? wideHash(bare) : NO_TERM;
    if (!/^\p{L}/u.test(word) || word.endsWith("n't")) return NO_TERM;
    // One letter is a word only in Chinese, and hiragana alone is grammar.
    if (word.length === 1 && !(this.language === "zh" && /\p{sc=Han}/u.test(word))) return NO_TERM;
    if (/^\p{sc=Hiragana}+$/u.test(word)) return NO_TERM;
    return wideHash(this.#stem(word));
  }
}

/** A word without the small words that lean on it, as in "Blair's" and "l'état". */
export function withoutClitics(word: string, language: string): string {
  if (["fr", "it", "ca"].includes(language)) return word.replace(ELISION, "");
  if (language === "tr") return word.replace(/'.*/, "");
  if (language === "ko") return word.replace(KOREAN_PARTICLE, "");
  return word.replace(/'(?:s|re|ve|ll|d|m)$/i, "");
}
