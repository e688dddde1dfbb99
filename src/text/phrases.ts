import { groupBy } from "../math/tally.ts";
import type { Document } from "./document.ts";
import { NO_TERM } from "./lexicon.ts";
import { isVague } from "./vague.ts";
import { HYPHEN, isCapitalised, UNSPACED } from "./words.ts";

const MOST_WORDS = 3;
const TITLE =
  /^(?:Sen|Senator|Rep|Gov|Governor|Gen|General|President|Minister|Secretary|Coach|Dr|Sir|Mayor|Chairman|Leader)$/;
const NAME_PARTICLE = /^(?:de|del|da|van|von|al|bin|la|le)$/;
/** English words that a noun tends to follow. */
const BEFORE_NOUN =
  /^(?:the|an?|of|in|on|for|with|from|by|about|at|its|their|his|her|our|this|these|some|any|no|into|over|against)$/i;

export interface Phrase {
  text: string;
  terms: number[];
  /** Written with capitals wherever it stands. */
  isName: boolean;
  /** Whether it can follow "about": a name or, as far as can be told without a tagger, a noun. */
  isSubject: boolean;
}

/** A run of words, and each place where the story has it. */
interface Run {
  starts: number[];
  length: number;
}

/** Finds how a story itself words a term: "Supreme Court" for "court". */
export class PhraseFinder {
  readonly #document: Document;
  readonly #sentenceStarts: Set<number>;

  constructor(document: Document) {
    this.#document = document;
    this.#sentenceStarts = new Set(document.bounds);
  }

  /** The term with its usual neighbours, as far as `mayJoin` allows. Null if the story does not use it. */
  find(term: number, mayJoin: (term: number) => boolean): Phrase | null {
    const { bounds, lexicon } = this.#document;
    const uses = this.#usesOf(term);
    if (uses.length === 0) return null;
    // Only in the middle of a sentence does a capital mark a name.
    const telling = uses.filter((at) => at >= bounds[1] && !this.#sentenceStarts.has(at));
    const starts = commonest(telling.length > 0 ? telling : uses, (at) => this.#labelAt(at));
    const isName = telling.length > 0 && isCapitalised(this.#labelAt(starts[0]));

    let run: Run = { starts, length: 1 };
    for (const step of [1, -1]) {
      for (let next: Run | null = run; next; next = this.#extend(run, step, isName, mayJoin)) run = next;
    }
    const positions = Array.from({ length: run.length }, (_, offset) => run.starts[0] + offset);
    const text = joinWords(positions.map((at) => this.#labelAt(at)));
    const keepsCase = telling.length > 0 || lexicon.language === "de" || !/\p{Ll}/u.test(text);
    return {
      text: keepsCase ? text : text.toLowerCase(),
      terms: positions.map((at) => this.#termAt(at)).filter((found) => found !== NO_TERM),
      isName,
      isSubject: this.#isSubject(run, text, isName),
    };
  }

  /** The run with its neighbour to the right (`step` 1) or left (-1), if the two belong together. */
  #extend({ starts, length }: Run, step: number, isName: boolean, mayJoin: (term: number) => boolean): Run | null {
    if (length > 2 * MOST_WORDS) return null;
    const beside = (start: number) => (step < 0 ? start - 1 : start + length);
    const grown = (kept: number[], by: number) => ({
      starts: kept.map((at) => (step < 0 ? at - by : at)),
      length: length + by,
    });
    const hyphenated = starts.filter((start) => this.#labelAt(beside(start)) === HYPHEN);
    if (hyphenated.length > starts.length / 2)
      return grown(
        commonest(hyphenated, (start) => this.#labelAt(beside(start) + step)),
        2,
      );
    if (length >= MOST_WORDS) return null;

    const joinable = starts.filter((start) => {
      const at = beside(start);
      if (this.#sentenceStarts.has(step < 0 ? start : at)) return false;
      const [label, term] = [this.#labelAt(at), this.#termAt(at)];
      if (step < 0 && TITLE.test(label)) return false;
      if (term !== NO_TERM) return mayJoin(term) && isName === isCapitalised(label);
      // "New Zealand" and "de Gaulle" begin with stop words. In French, "de" is just a preposition.
      if (this.#document.lexicon.language !== "en") return false;
      return isName && step < 0 && !this.#sentenceStarts.has(at) && (label === "New" || NAME_PARTICLE.test(label));
    });
    const agreeing = commonest(joinable, (start) => this.#labelAt(beside(start)));
    if (agreeing.length === 0) return null;
    const neighbour = this.#termAt(beside(agreeing[0]));
    const isUsual = agreeing.length >= starts.length / 2 && (agreeing.length > 1 || isName);
    // A first name is given once, and never without its surname.
    const isFirstName = isName && step < 0 && length === 1 && agreeing.length >= this.#usesInBody(neighbour);
    return isUsual || isFirstName ? grown(agreeing, 1) : null;
  }

  #isSubject(run: Run, text: string, isName: boolean): boolean {
    const { language } = this.#document.lexicon;
    // German marks its nouns with a capital.
    if (language === "de") return isName;
    return language !== "en" || (this.#isNoun(run, isName) && !isVague(text));
  }

  #isNoun({ starts, length }: Run, isName: boolean): boolean {
    if (!isName && /(?:ly|[^e]ed)$/.test(this.#labelAt(starts[0] + length - 1))) return false;
    const opens = starts.filter((start) => isName || length > 1 || BEFORE_NOUN.test(this.#labelAt(start - 1)));
    const closes = starts.filter((start) => {
      const next = start + length;
      if (this.#labelAt(next) === HYPHEN) return false;
      return (
        this.#termAt(next) === NO_TERM ||
        this.#sentenceStarts.has(next) ||
        (isName && /(?:ed|s)$/.test(this.#labelAt(next)))
      );
    });
    return opens.length >= starts.length / 5 && closes.length >= starts.length / 3;
  }

  #usesOf(term: number): number[] {
    const { words, lexicon } = this.#document;
    const uses: number[] = [];
    for (let at = 0; at < words.length; at++) if (lexicon.terms[words[at]] === term) uses.push(at);
    return uses;
  }

  #usesInBody(term: number): number {
    return this.#usesOf(term).filter((at) => at >= this.#document.bounds[1]).length;
  }

  #labelAt(at: number): string {
    return this.#document.lexicon.labels[this.#document.words[at]] ?? "";
  }

  #termAt(at: number): number {
    return this.#document.lexicon.terms[this.#document.words[at]] ?? NO_TERM;
  }
}

/** The items that share the commonest key. */
function commonest(items: number[], keyOf: (item: number) => string): number[] {
  return [...groupBy(items, keyOf).values()].reduce((most, group) => (group.length > most.length ? group : most), []);
}

function joinWords(labels: string[]): string {
  return labels.join(UNSPACED.test(labels[0]) ? "" : " ").replaceAll(` ${HYPHEN} `, HYPHEN);
}

/** "a", "a and b", "a, b and c". */
export function listInWords(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}
