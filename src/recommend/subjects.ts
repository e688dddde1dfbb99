import { LRUCache } from "lru-cache";
import type { Phrase } from "../phrases/phrase.ts";
import { countOf, inverseFrequency } from "../similarity/vocabulary.ts";
import { countsOfTerm } from "../topics/model.ts";
import type { Collection } from "./corpus/collection.ts";
import type { IndexedStory } from "./corpus/indexed-story.ts";

/** A phrase of a story, with how much it matters there and how much it says. */
export interface Subject extends Phrase {
  /** The numbers of its words' terms. */
  terms: number[];
  /** Whether the story comes back to it. */
  recurs: boolean;
  /** Whether it is a noun that stories on any subject might use. */
  isVague: boolean;
  /** "central" is what the story is about, "present" plays a part in it, and "passing" is a mention. */
  role: "central" | "present" | "passing";
  /** The share of the corpus's stories that have its rarest word, less a few for the sake of a small corpus. */
  spread: number;
  /** Like tf-idf: it rises with the phrase's uses and its rarity in the corpus. */
  weight: number;
}

const CENTRAL_USES = 4;
const LEAD_SENTENCES = 2;
/** A word is common if it is in more than so many stories, and in this share of a large corpus. */
const COMMON = { stories: 15, share: 0.07 };
/** A noun that names a subject has most of its uses in two topics ("tariff"). A vague one is spread out ("problem"). */
const LEAST_TOPIC_SHARE = 0.65;
/** It also comes back in the stories that have it (Church and Gale 1995), though less often in briefs. */
const LEAST_USES_PER_STORY = { brief: 1.3, full: 1.7 };
/** A word of so many letters says as much as two, as German compounds do. */
export const COMPOUND_LENGTH = 11;
const BRIEF_WORDS = 200;

/** Null for a phrase that is only in boilerplate. */
export function toSubject(story: IndexedStory, phrase: Phrase): Subject | null {
  const { bag, collection } = story;
  const terms = termsOf(collection, phrase.text);
  const counts = terms.map((term) => countOf(bag, term));
  if (terms.length === 0 || counts.includes(0)) return null;

  // Past the opening, only the counts of single words are known.
  const isOneWord = !phrase.text.includes(" ");
  const inStory = phrase.short ? Math.max(...counts, phrase.count) : Math.min(...counts);
  const uses = isOneWord ? inStory : Math.min(inStory, phrase.count + Number(phrase.inHeadline));
  const isInLead = phrase.first < LEAD_SENTENCES;
  const isCentral = phrase.inHeadline
    ? uses >= (phrase.kind === "noun" && terms.length === 1 ? 3 : 2)
    : isInLead && Math.min(uses, phrase.count) >= CENTRAL_USES;
  const role = isCentral ? "central" : uses > 1 || (isInLead && phrase.kind !== "noun") ? "present" : "passing";
  const { vocabulary } = collection.model;
  // Terms are numbered from the commonest.
  const rarest = Math.max(...terms);
  const rarity = inverseFrequency(vocabulary, rarest);
  const spread = Math.max(0, (vocabulary.frequencies[rarest] ?? 0) - COMMON.stories) / (vocabulary.stories + 1);
  const prominence = 1 + Math.log(uses) + Number(phrase.inHeadline) + 0.5 * Number(isInLead);
  const isVague =
    phrase.kind === "noun" && !isTelling(story, terms, isOneWord && phrase.text.length >= COMPOUND_LENGTH);
  return {
    ...phrase,
    terms,
    recurs: uses >= (isOneWord && story.meta.wordCount >= BRIEF_WORDS ? 3 : 2),
    role,
    isVague,
    spread,
    weight: prominence * (rarity + Math.min(terms.length, 2) - 1),
  };
}

const termsByText = new WeakMap<Collection, LRUCache<string, number[]>>();

/** The same phrases come up in list after list. */
function termsOf(collection: Collection, text: string): number[] {
  const cache = termsByText.get(collection) ?? new LRUCache({ max: 50_000 });
  termsByText.set(collection, cache);
  const terms = cache.get(text) ?? [...collection.bagOfLine(text).terms];
  // A word that training never saw may yet get another number.
  if (terms.every((term) => term < collection.model.vocabulary.frequencies.length)) cache.set(text, terms);
  return terms;
}

function isTelling(story: IndexedStory, terms: number[], isCompound: boolean): boolean {
  const { vocabulary, topics, medianWordCount } = story.collection.model;
  return terms.some((term) => {
    const counts = topics && countsOfTerm(topics.model, term);
    if (!counts) return !isCommon(story, term);
    let [uses, most, next] = [0, 0, 0];
    for (const count of counts) {
      uses += count;
      if (count > next) [most, next] = [Math.max(most, count), Math.min(most, count)];
    }
    const isTopical = most + next >= LEAST_TOPIC_SHARE * uses;
    const isRepeated =
      uses >= LEAST_USES_PER_STORY[medianWordCount < BRIEF_WORDS ? "brief" : "full"] * vocabulary.frequencies[term];
    return terms.length > 1 ? isTopical : isTopical && (isRepeated || isCompound) && !isCommon(story, term);
  });
}

function isCommon({ collection }: IndexedStory, term: number): boolean {
  const { frequencies, stories } = collection.model.vocabulary;
  return frequencies[term] > Math.max(COMMON.stories, COMMON.share * stories);
}

/** Whether two subjects may be one thing: "Britain" and "the United Kingdom", or "tariffs" and "steel tariffs". */
export function overlap(first: Subject, second: Subject): boolean {
  if (first.kind === "country" && second.kind === "country") return first.country === second.country;
  return first.terms.some((term) => second.terms.includes(term));
}
