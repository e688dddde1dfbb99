import { indexOfSorted } from "../math/sorted.ts";
import type { Phrase } from "../phrases/phrase.ts";
import { dampedVectorOf, type Vector } from "../similarity/vector.ts";
import type { Document } from "../text/document.ts";
import { NO_TERM } from "../text/lexicon.ts";
import { endsLikeProse } from "../text/sentences.ts";
import { leadOf, shorten, summarise } from "../text/summary.ts";
import { sentencesOf } from "../text/tokenised-text.ts";
import { countsOfTerm } from "../topics/model.ts";
import type { IndexedStory } from "./corpus/indexed-story.ts";
import { type Subject, toSubject } from "./subjects.ts";

const EXCERPT_LENGTH = 320;
/** News says what it is about at the top, so only so many characters are read for an excerpt or a reason. */
const OPENING_LENGTH = 1000;
/** The excerpt of a story that starts with plain sentences needs only so many. */
const PLAIN_START_LENGTH = 480;
/** An opening with fewer words is mostly boilerplate, such as a gallery's captions, and this many characters are read. */
const THIN_OPENING = { words: 60, length: 20_000 };
/** A headline says what a story is about, so its words make the best labels. */
const HEADLINE_BOOST = 2;
/** A topic's word with less than this share of the strongest one's weight is not shown. */
const WEAKEST_WORD = 0.3;

export interface StoryWords {
  text: string;
  excerpt: string | null;
}

/** The start of a story, with the headline first. */
interface Sentences {
  sentences: string[];
  /** Whether the story ends here. */
  isWhole: boolean;
}

/** The same, also as words and without boilerplate. */
interface Opening extends Sentences {
  document: Document;
}

/** A story in its own words, as far as they may be quoted: of a paid story, only the headline and its own excerpt. */
export class QuotableText {
  readonly story: IndexedStory;
  /** All that may be quoted, with the headline first. */
  readonly text: string;
  /** Its names and noun phrases, as far as they may be quoted. */
  readonly phrases: Phrase[];
  readonly #body: string;
  readonly #ownExcerpt: string | null;
  readonly #termsByPhrase = new Map<Phrase, number[]>();
  #vector?: Vector;
  #words?: Map<number, number>;
  #phrasesByKey?: Map<number, Phrase>;
  #subjects?: Subject[];
  #read?: Opening;
  #firstSentences?: Sentences;
  #lead?: string;

  constructor(story: IndexedStory, { text, excerpt }: StoryWords, phrases: Phrase[] = []) {
    this.story = story;
    this.#body = story.meta.paid ? (excerpt ?? "") : text;
    this.text = `${story.meta.title}\n${this.#body}`;
    this.phrases = story.meta.paid ? phrases.filter((phrase) => this.text.includes(phrase.text)) : phrases;
    this.#ownExcerpt = excerpt;
  }

  /** The story's own excerpt, or else its lead. */
  get excerpt(): string {
    if (this.#ownExcerpt) return shorten(this.#ownExcerpt, 2 * EXCERPT_LENGTH);
    this.#lead ??= this.#plainLead() ?? this.#leadOfOpening();
    return this.#lead;
  }

  /** The headline and the sentences of the opening, boilerplate included. */
  get firstSentences(): Sentences {
    this.#firstSentences ??= this.#split(OPENING_LENGTH);
    return this.#firstSentences;
  }

  get phrasesByKey(): ReadonlyMap<number, Phrase> {
    if (!this.#phrasesByKey) {
      this.#phrasesByKey = new Map();
      for (const phrase of this.phrases) this.#phrasesByKey.set(phrase.key, phrase);
    }
    return this.#phrasesByKey;
  }

  /** The numbers of the terms of one of its phrases. */
  termsOf(phrase: Phrase): number[] {
    const terms = this.#termsByPhrase.get(phrase) ?? this.story.collection.termsOf(phrase.text);
    this.#termsByPhrase.set(phrase, terms);
    return terms;
  }

  /** What the story is about, the weightiest first. */
  subjects(): Subject[] {
    this.#subjects ??= this.phrases
      .flatMap((phrase) => toSubject(this.story, phrase) ?? [])
      .filter(({ isVague }) => !isVague)
      .sort((first, second) => second.weight - first.weight);
    return this.#subjects;
  }

  /** A summary of the whole story. */
  summary(length: number): string {
    const { document, sentences } = this.#inWords(this.#split(Number.POSITIVE_INFINITY));
    return summarise(document, sentences, length);
  }

  /** How much a term matters to the story. 0 if the story does not use it. */
  weightOf(term: number): number {
    if (this.story.meta.paid && !this.#wordsByTerm().has(term)) return 0;
    this.#vector ??= boostedVectorOf(this.story);
    return this.#vector.weights[indexOfSorted(this.#vector.terms, term)] ?? 0;
  }

  /** The words that the opening has from a topic, the weightiest first. One that is part of a phrase is given as that. */
  wordsFrom(topic: number, limit: number): string[] {
    const [words, { document }] = [this.#wordsByTerm(), this.#opening];
    const belonging = this.inTopic(topic);
    const scored = [...words.keys()].map((term) => ({ term, score: belonging(term) * this.weightOf(term) }));
    const best = scored.filter(({ score }) => score > 0).sort((first, second) => second.score - first.score);
    const phrases = this.subjects().filter(({ count }) => count > 1);
    const found = best
      .filter(({ score }) => score >= WEAKEST_WORD * best[0].score)
      .map(
        ({ term }) =>
          phrases.find(({ terms }) => terms.includes(term))?.text ?? document.lexicon.labels[words.get(term) ?? 0],
      );
    return [...new Set(found)].slice(0, limit);
  }

  /** By term: how surely this story has the word from one topic. */
  inTopic(topic: number): (term: number) => number {
    const model = this.story.collection.model.topics?.model;
    const { shares } = this.story;
    return (term) => {
      const counts = model && countsOfTerm(model, term);
      if (!model || !counts?.[topic]) return 0;
      let [inStory, inCorpus] = [0, 0];
      for (let other = 0; other < counts.length; other++) {
        inStory += (counts[other] * shares[other]) / model.totals[other];
        inCorpus += counts[other];
      }
      // The share of the word's uses here that belong to the topic, and more for a word that is typical of it.
      return ((counts[topic] * shares[topic]) / model.totals[topic] / inStory) * Math.sqrt(counts[topic] / inCorpus);
    };
  }

  get #opening(): Opening {
    if (!this.#read) {
      const first = this.#inWords(this.firstSentences);
      const isThin = first.document.words.length < THIN_OPENING.words && !first.isWhole;
      this.#read = isThin ? this.#inWords(this.#split(THIN_OPENING.length)) : first;
    }
    return this.#read;
  }

  /** Cutting sentences into words is slow, and the first few do unless captions or subheads are among them. */
  #plainLead(): string | undefined {
    const { sentences } = this.#split(PLAIN_START_LENGTH);
    if (!sentences.slice(1).every(endsLikeProse)) return undefined;
    return leadOf(this.story.collection.read(sentences), sentences, EXCERPT_LENGTH);
  }

  #leadOfOpening(): string {
    const { document, sentences } = this.#opening;
    return leadOf(document, sentences, EXCERPT_LENGTH) ?? summarise(document, sentences, EXCERPT_LENGTH);
  }

  #inWords(start: Sentences): Opening {
    return { ...start, document: this.story.collection.read(start.sentences) };
  }

  #split(length: number): Sentences {
    const sentences = sentencesOf(this.story.meta.title, this.#body.slice(0, length));
    const isWhole = this.#body.length <= length;
    if (!isWhole && sentences.length > 2) sentences.pop();
    return { sentences, isWhole };
  }

  /** A word of the lexicon for each term of the opening. */
  #wordsByTerm(): Map<number, number> {
    if (this.#words) return this.#words;
    const words = new Map<number, number>();
    const { document } = this.#opening;
    const { lexicon } = document;
    for (const word of document.words) {
      const term = lexicon.terms[word] === NO_TERM ? -1 : this.story.collection.termOfWord(lexicon, word);
      // A capital is often only the start of a sentence.
      if (term >= 0 && (!words.has(term) || lexicon.capitalised[words.get(term) ?? word])) words.set(term, word);
    }
    this.#words = words;
    return words;
  }
}

function boostedVectorOf({ bag, headline, collection }: IndexedStory): Vector {
  const vector = dampedVectorOf(bag, collection.model.vocabulary);
  // A story's bag includes its headline.
  for (const term of headline.terms) vector.weights[indexOfSorted(vector.terms, term)] *= HEADLINE_BOOST;
  return vector;
}
