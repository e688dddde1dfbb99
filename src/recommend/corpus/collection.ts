import type { Bag } from "../../core/bags.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { storiesWith } from "../../similarity/postings.ts";
import { type Match, Searcher } from "../../similarity/search.ts";
import { cosine, type Vector } from "../../similarity/vector.ts";
import { bagOf, termNumber } from "../../similarity/vocabulary.ts";
import { boilerplateRemover } from "../../text/boilerplate/boilerplate.ts";
import { type Document, readSentences, toDocument } from "../../text/document.ts";
import { Lexicon, NO_TERM } from "../../text/lexicon.ts";
import { type TokenisedText, tokensOf } from "../../text/tokenised-text.ts";
import type { LanguageIndex } from "./model.ts";
import { compareStories, FreshStory, type StoryView, TrainedStory } from "./story-view.ts";

/** Searches and drafts bring ever new words, so the lexicon starts afresh at this size. */
const MOST_WORDS = 300_000;

type IndexedStory = StoryView<Collection>;

export interface Candidate {
  story: IndexedStory;
  similarity: number;
}

/** The stories of one language: those in its model, and those that have come since. */
export class Collection {
  readonly model: LanguageIndex;
  readonly #trained: (TrainedStory<Collection> | undefined)[];
  readonly #fresh = new Set<IndexedStory>();
  /** Numbers past the vocabulary's end, by hash, so that fresh stories can meet on words that training never saw. */
  readonly #newTerms = new Map<number, number>();
  /** The same for each draft, whose numbers mean nothing to any other story. */
  readonly #draftTerms = new WeakMap<IndexedStory, Map<number, number>>();
  readonly #clean: (document: Document) => Document;
  readonly #storyWithId?: (id: string) => IndexedStory | undefined;
  #lexicon: Lexicon;
  #searcher?: Searcher;
  /** By word of a lexicon: its number in the model's vocabulary, or -1. */
  readonly #numbers = new WeakMap<Lexicon, number[]>();

  /** `storyWithId` is asked for any of the model's stories that has not been added. */
  constructor(model: LanguageIndex, storyWithId?: (id: string) => IndexedStory | undefined) {
    this.#storyWithId = storyWithId;
    this.model = model;
    this.#trained = new Array(model.storyIds.length);
    this.#clean = boilerplateRemover(model.boilerplate);
    this.#lexicon = new Lexicon(model.language);
  }

  addTrained(meta: StoryMetadata, position: number): TrainedStory<Collection> {
    this.#trained[position] = new TrainedStory(meta, this, position);
    return this.#trained[position];
  }

  addFresh(meta: StoryMetadata, tokenised: TokenisedText): IndexedStory {
    const story = this.#freshStory(meta, tokenised, this.#newTerms);
    this.#fresh.add(story);
    return story;
  }

  /** A story to find picks for, which is not itself added. */
  draft(meta: StoryMetadata, tokenised: TokenisedText): IndexedStory {
    const newTerms = new Map<number, number>();
    const story = this.#freshStory(meta, tokenised, newTerms);
    this.#draftTerms.set(story, newTerms);
    return story;
  }

  isDraft(story: IndexedStory): boolean {
    return this.#draftTerms.has(story);
  }

  remove(story: IndexedStory): void {
    if (story instanceof TrainedStory) this.#trained[story.position] = undefined;
    else this.#fresh.delete(story);
  }

  /** A tokenised text or some sentences in this language, without boilerplate. */
  read(text: TokenisedText | string[]): Document {
    const lexicon = this.#roomyLexicon();
    return this.#clean(Array.isArray(text) ? readSentences(text, lexicon) : toDocument(text, lexicon));
  }

  /** The terms of a search or a phrase. To look for them in a draft, give the draft. */
  bagOfLine(line: string, draft?: IndexedStory): Bag {
    const lexicon = this.#roomyLexicon();
    const words = tokensOf(line).map((token) => lexicon.wordFor(token));
    return bagOf(
      Uint32Array.from(words),
      this.#numbering(lexicon, (draft && this.#draftTerms.get(draft)) ?? new Map()),
    );
  }

  /** The numbers of a phrase's terms, in ascending order. There are none if it has one that no story has. */
  termsOf(phrase: string): number[] {
    const lexicon = this.#roomyLexicon();
    const terms: number[] = [];
    for (const token of tokensOf(phrase)) {
      const word = lexicon.wordFor(token);
      if (lexicon.terms[word] === NO_TERM) continue;
      const term = this.termOfWord(lexicon, word);
      if (term < 0) return [];
      if (!terms.includes(term)) terms.push(term);
    }
    return terms.sort((first, second) => first - second);
  }

  /** The number of one word's term, or -1 if it has none or no story has it. */
  termOf(word: string): number {
    const lexicon = this.#roomyLexicon();
    return this.termOfWord(lexicon, lexicon.wordFor(word));
  }

  /** How many terms have numbers. It grows as fresh stories bring new words. */
  get termCount(): number {
    return this.model.vocabulary.frequencies.length + this.#newTerms.size;
  }

  /** The number of a term's hash, or -1 if no story has it. */
  termNumber(hash: number): number {
    const number = termNumber(this.model.vocabulary, hash);
    return number >= 0 ? number : (this.#newTerms.get(hash) ?? -1);
  }

  /** The number of a word's term, or -1 if it has none or no story has it. */
  termOfWord(lexicon: Lexicon, word: number): number {
    let numbers = this.#numbers.get(lexicon);
    if (!numbers) {
      numbers = [];
      this.#numbers.set(lexicon, numbers);
    }
    while (numbers.length <= word) numbers.push(termNumber(this.model.vocabulary, lexicon.terms[numbers.length]));
    return numbers[word] >= 0 ? numbers[word] : (this.#newTerms.get(lexicon.terms[word]) ?? -1);
  }

  /** Whether any story that is still as training saw it has a term and passes a test. */
  someTrainedWith(hash: number, test: (story: IndexedStory) => boolean): boolean {
    return storiesWith(this.model.index.postings, this.termNumber(hash)).some((position) => {
      const story = this.#trainedAt(position);
      return story !== undefined && test(story);
    });
  }

  /**
   * Every story with a positive cosine of at least `threshold`, whether or not it may be shown. With `wanted`, only
   * about so many are found at first, which is far quicker.
   */
  *mostSimilarFirst(query: Vector, threshold: number, wanted = 0): Generator<Candidate> {
    const fresh = this.#freshSimilarTo(query, threshold).sort(bySimilarity);
    let next = 0;
    for (const matches of this.#search(query, threshold, wanted)) {
      const group = this.#storiesOf(matches);
      const least = matches.reduce((lowest, { similarity }) => Math.min(lowest, similarity), Number.POSITIVE_INFINITY);
      while (next < fresh.length && fresh[next].similarity >= least) group.push(fresh[next++]);
      yield* group.sort(bySimilarity);
    }
    yield* fresh.slice(next);
  }

  #roomyLexicon(): Lexicon {
    if (this.#lexicon.size > MOST_WORDS) this.#lexicon = new Lexicon(this.model.language);
    return this.#lexicon;
  }

  #search(query: Vector, threshold: number, wanted: number): Iterable<Match[]> {
    // Any draft can name a new language, and a process can have only so many searchers.
    if (this.model.storyIds.length === 0) return [];
    this.#searcher ??= new Searcher(this.model.index, this.model.vocabulary);
    return this.#searcher.search(query, threshold, wanted);
  }

  /** Nothing for a story that has been edited or taken down since training. */
  #trainedAt(position: number): IndexedStory | undefined {
    const story = this.#trained[position] ?? this.#storyWithId?.(this.model.storyIds[position]);
    return story instanceof TrainedStory ? story : undefined;
  }

  #storiesOf(matches: Match[]): Candidate[] {
    const found: Candidate[] = [];
    for (const { story: position, similarity } of matches) {
      const story = this.#trainedAt(position);
      if (story) found.push({ story, similarity });
    }
    return found;
  }

  #freshSimilarTo(query: Vector, threshold: number): Candidate[] {
    const all = Array.from(this.#fresh, (story) => ({ story, similarity: cosine(query, story.vector) }));
    return all.filter(({ similarity }) => similarity > 0 && similarity >= threshold);
  }

  #freshStory(meta: StoryMetadata, tokenised: TokenisedText, newTerms: Map<number, number>): IndexedStory {
    const document = this.read(tokenised);
    return new FreshStory(meta, this, document, this.#numbering(document.lexicon, newTerms));
  }

  /** Gives each word's term number. Terms that no story has are numbered in `newTerms`. */
  #numbering(lexicon: Lexicon, newTerms: Map<number, number>): (word: number) => number {
    let next = this.termCount + (newTerms === this.#newTerms ? 0 : newTerms.size);
    return (word) => {
      const hash = lexicon.terms[word];
      if (hash === NO_TERM) return -1;
      const known = newTerms.get(hash) ?? this.termOfWord(lexicon, word);
      if (known >= 0) return known;
      newTerms.set(hash, next);
      return next++;
    };
  }
}

function bySimilarity(first: Candidate, second: Candidate): number {
  return second.similarity - first.similarity || compareStories(first.story.meta, second.story.meta);
}
