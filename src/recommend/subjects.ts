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
const MOST_REMEMBERED = 50_000;

/** What a corpus knows of a phrase, whichever story has it. */
interface CorpusFacts {
  terms: number[];
  spread: number;
  rarity: number;
  /** Whether, as a noun, it names a subject. */
  isTelling: boolean;
}

/** Null for a phrase that is only in boilerplate. */
export function toSubject({ bag, collection, meta }: IndexedStory, phrase: Phrase): Subject | null {
  const { text, key, kind, count, first, inHeadline, article, short, country } = phrase;
  const { terms, spread, rarity, isTelling } = factsOf(collection, text);
  const counts = terms.map((term) => countOf(bag, term));
  if (terms.length === 0 || counts.includes(0)) return null;

  // Past the opening, only the counts of single words are known.
  const isOneWord = !text.includes(" ");
  const inStory = short ? Math.max(count, ...counts) : Math.min(...counts);
  const uses = isOneWord ? inStory : Math.min(inStory, count + Number(inHeadline));
  const isInLead = first < LEAD_SENTENCES;
  const isCentral = inHeadline
    ? uses >= (kind === "noun" && terms.length === 1 ? 3 : 2)
    : isInLead && Math.min(uses, count) >= CENTRAL_USES;
  const prominence = 1 + Math.log(uses) + Number(inHeadline) + 0.5 * Number(isInLead);
  // A spread of the phrase would take longer than all of the above.
  return {
    text,
    key,
    kind,
    count,
    first,
    inHeadline,
    article,
    short,
    country,
    terms,
    recurs: uses >= (isOneWord && meta.wordCount >= BRIEF_WORDS ? 3 : 2),
    role: isCentral ? "central" : uses > 1 || (isInLead && kind !== "noun") ? "present" : "passing",
    isVague: kind === "noun" && !isTelling,
    spread,
    weight: prominence * (rarity + Math.min(terms.length, 2) - 1),
  };
}

/** The numbers of a phrase's terms. */
export function termsOfPhrase(collection: Collection, { text }: Phrase): number[] {
  return factsOf(collection, text).terms;
}

const factsByText = new WeakMap<Collection, Map<string, CorpusFacts>>();

/** The same phrases come up in list after list. */
function factsOf(collection: Collection, text: string): CorpusFacts {
  let remembered = factsByText.get(collection);
  const known = remembered?.get(text);
  if (known) return known;
  if (!remembered || remembered.size >= MOST_REMEMBERED) {
    remembered = new Map();
    factsByText.set(collection, remembered);
  }
  const { vocabulary } = collection.model;
  const terms = Array.from(collection.bagOfLine(text).terms);
  // Terms are numbered from the commonest.
  const rarest = Math.max(0, ...terms);
  const facts = {
    terms,
    spread: Math.max(0, (vocabulary.frequencies[rarest] ?? 0) - COMMON.stories) / (vocabulary.stories + 1),
    rarity: inverseFrequency(vocabulary, rarest),
    isTelling: isTelling(collection, terms, !text.includes(" ") && text.length >= COMPOUND_LENGTH),
  };
  // A word that training never saw may yet get another number.
  if (rarest < vocabulary.frequencies.length) remembered.set(text, facts);
  return facts;
}

function isTelling(collection: Collection, terms: number[], isCompound: boolean): boolean {
  const { vocabulary, topics, medianWordCount } = collection.model;
  return terms.some((term) => {
    const counts = topics && countsOfTerm(topics.model, term);
    if (!counts) return !isCommon(collection, term);
    let [uses, most, next] = [0, 0, 0];
    for (let topic = 0; topic < counts.length; topic++) {
      uses += counts[topic];
      next = Math.max(next, Math.min(most, counts[topic]));
      most = Math.max(most, counts[topic]);
    }
    const isTopical = most + next >= LEAST_TOPIC_SHARE * uses;
    const isRepeated =
      uses >= LEAST_USES_PER_STORY[medianWordCount < BRIEF_WORDS ? "brief" : "full"] * vocabulary.frequencies[term];
    return terms.length > 1 ? isTopical : isTopical && (isRepeated || isCompound) && !isCommon(collection, term);
  });
}

function isCommon(collection: Collection, term: number): boolean {
  const { frequencies, stories } = collection.model.vocabulary;
  return frequencies[term] > Math.max(COMMON.stories, COMMON.share * stories);
}

/** Whether two subjects may be one thing: "Britain" and "the United Kingdom", or "tariffs" and "steel tariffs". */
export function overlap(first: Subject, second: Subject): boolean {
  if (first.kind === "country" && second.kind === "country") return first.country === second.country;
  return first.terms.some((term) => second.terms.includes(term));
}
