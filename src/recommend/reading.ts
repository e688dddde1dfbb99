import type { Bag } from "../core/bags.ts";
import { indexOfSorted } from "../math/sorted.ts";
import { dampedVectorOf, type Vector } from "../similarity/vector.ts";
import { countOf } from "../similarity/vocabulary.ts";
import type { Document } from "../text/document.ts";
import { NO_TERM } from "../text/lexicon.ts";
import { sentencesOf } from "../text/passage.ts";
import { type Phrase, PhraseFinder } from "../text/phrases.ts";
import { shorten, summarise } from "../text/summary.ts";
import { countsOfTerm } from "../topics/model.ts";
import type { IndexedStory } from "./corpus/indexed-story.ts";

const EXCERPT_LENGTH = 320;
/** News says what it is about at the top, so only so many characters are read for an excerpt or a reason. */
const OPENING_LENGTH = 2000;
/** An opening with fewer words is mostly boilerplate, such as a gallery's captions, and ten times as much is read. */
const FEWEST_WORDS = 100;
/** A headline says what a story is about, so its words make the best labels. */
const HEADLINE_BOOST = 2;
/** A name that the headline leaves out is often a spokesman's, and tells a reader little. */
const MINOR_NAME = 0.35;
/** How far down a story's terms to look for subjects, and how much weaker than the first a further one may be. */
const TERMS_TRIED = 12;
const WEAKEST_SUBJECT = 0.3;

export interface StoryWords {
  text: string;
  excerpt: string | null;
}

/** A phrase of a story, with the number of the term that it was found by. */
export interface Subject extends Phrase {
  term: number;
}

/** The start of a story, cleaned, with each of its terms' hashes by term number. */
interface Opening {
  sentences: string[];
  document: Document;
  hashes: Map<number, number>;
  phrases?: PhraseFinder;
}

/** A story in its own words, as far as they may be quoted: of a paid story, only the headline and its own excerpt. */
export class Reading {
  readonly story: IndexedStory;
  /** All that may be quoted, with the headline first. */
  readonly text: string;
  readonly #body: string;
  readonly #ownExcerpt: string | null;
  readonly #vector: Vector;
  readonly #headline: Bag;
  #read?: Opening;

  constructor(story: IndexedStory, { text, excerpt }: StoryWords) {
    this.story = story;
    this.#body = story.card.paid ? (excerpt ?? "") : text;
    this.text = `${story.card.title}\n${this.#body}`;
    this.#ownExcerpt = excerpt;
    this.#headline = story.headline;
    this.#vector = dampedVectorOf(story.bag, story.collection.model.vocabulary);
    // A story's bag includes its headline.
    for (const term of this.#headline.terms)
      this.#vector.weights[indexOfSorted(this.#vector.terms, term)] *= HEADLINE_BOOST;
  }

  /** The story's own excerpt, or else a summary of its opening. */
  get excerpt(): string {
    if (this.#ownExcerpt) return shorten(this.#ownExcerpt, 2 * EXCERPT_LENGTH);
    return summarise(this.#opening.document, this.#opening.sentences, EXCERPT_LENGTH);
  }

  /** A summary of the whole story. */
  summary(length: number): string {
    const { document, sentences } = this.#readUpTo(Number.POSITIVE_INFINITY);
    return summarise(document, sentences, length);
  }

  /** How much a term matters to the story. 0 if the story does not use it. */
  weightOf(term: number): number {
    if (this.story.card.paid && !this.#opening.hashes.has(term)) return 0;
    return this.#vector.weights[indexOfSorted(this.#vector.terms, term)] ?? 0;
  }

  /** How the story's opening words a term, or null if it does not use it. */
  phraseOf(term: number, mayJoin: (term: number) => boolean): Phrase | null {
    const opening = this.#opening;
    const hash = opening.hashes.get(term);
    if (hash === undefined) return null;
    opening.phrases ??= new PhraseFinder(opening.document);
    return opening.phrases.find(hash, (other) => mayJoin(this.story.collection.termNumber(other)));
  }

  /**
   * Up to `limit` things that the story is about, in its own words. `emphasis` scales each term's weight, and 0 rules
   * the term out. Subjects that overlap those `taken`, or each other, are passed over. If no term makes a good
   * subject, the strongest stands in.
   */
  subjects(limit: number, emphasis: (term: number) => number = () => 1, taken: readonly Phrase[] = []): Subject[] {
    const used = new Set(taken.flatMap(({ terms }) => terms));
    const subjects: Subject[] = [];
    let standIn: Subject | undefined;
    let strongest = 0;
    for (const { subject, score } of this.#strongestFirst(emphasis)) {
      strongest ||= score;
      if (subjects.length > 0 && score < WEAKEST_SUBJECT * strongest) break;
      if (subject.terms.some((term) => used.has(term))) continue;
      standIn ??= subject;
      if (!subject.isSubject) continue;
      if (subjects.push(subject) === limit) break;
      for (const term of subject.terms) used.add(term);
    }
    return subjects.length === 0 && standIn ? [standIn] : subjects;
  }

  /** An `emphasis` for the words that this story has from one topic. */
  inTopic(topic: number): (term: number) => number {
    const model = this.story.collection.model.topics?.model;
    const perCount = new Float64Array(this.story.shares).map((share, at) => share / (model?.totals[at] ?? 1));
    return (term) => {
      const counts = model && countsOfTerm(model, term);
      if (!counts?.[topic]) return 0;
      let [inStory, inCorpus] = [0, 0];
      for (let other = 0; other < counts.length; other++) {
        inStory += counts[other] * perCount[other];
        inCorpus += counts[other];
      }
      // The share of the word's uses here that belong to the topic, and more for a word that is typical of it.
      return ((counts[topic] * perCount[topic]) / inStory) * Math.sqrt(counts[topic] / inCorpus);
    };
  }

  /** The weightiest terms as phrases. Wording a term can only lower its score, so few need wording. */
  *#strongestFirst(emphasis: (term: number) => number): Generator<{ subject: Subject; score: number }> {
    const queue: { term: number; score: number; subject?: Subject }[] = [];
    for (const term of this.#opening.hashes.keys()) {
      const stress = emphasis(term);
      const score = stress > 0 ? stress * this.weightOf(term) : 0;
      if (score > 0) queue.push({ term, score });
    }
    const byScore = () => queue.sort((first, second) => second.score - first.score);
    byScore().splice(TERMS_TRIED);
    for (let next = queue.shift(); next; next = byScore().shift()) {
      const { term, score, subject } = next;
      if (subject) yield { subject, score };
      const phrase = subject ? null : this.phraseOf(term, (other) => emphasis(other) > 0);
      if (!phrase) continue;
      const isMinorName = phrase.isName && countOf(this.#headline, term) === 0;
      queue.unshift({ term, score: isMinorName ? score * MINOR_NAME : score, subject: { term, ...phrase } });
    }
  }

  get #opening(): Opening {
    if (!this.#read) {
      const first = this.#readUpTo(OPENING_LENGTH);
      const isThin = first.document.words.length < FEWEST_WORDS && this.#body.length > OPENING_LENGTH;
      this.#read = isThin ? this.#readUpTo(10 * OPENING_LENGTH) : first;
    }
    return this.#read;
  }

  #readUpTo(length: number): Opening {
    const { card, collection } = this.story;
    const sentences = sentencesOf(card.title, this.#body.slice(0, length));
    if (this.#body.length > length && sentences.length > 2) sentences.pop();
    const document = collection.read(sentences);
    const hashes = new Map<number, number>();
    const { words, lexicon } = document;
    for (let at = 0; at < words.length; at++) {
      const hash = lexicon.terms[words[at]];
      const term = hash === NO_TERM ? -1 : collection.termOfWord(lexicon, words[at]);
      if (term >= 0) hashes.set(term, hash);
    }
    return { sentences, document, hashes };
  }
}
