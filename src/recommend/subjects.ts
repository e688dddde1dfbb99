import type { Phrase } from "../phrases/phrase.ts";
import { countOf, inverseFrequency } from "../similarity/vocabulary.ts";
import { countsOfTerm } from "../topics/model.ts";
import type { Collection } from "./corpus/collection.ts";
import type { IndexedStory } from "./corpus/indexed-story.ts";

/** What a corpus knows of a phrase, whichever story has it. */
export interface CorpusFacts {
  /** The numbers of its words' terms. */
  terms: number[];
  /** The share of the corpus's stories that have its rarest word, less a few for the sake of a small corpus. */
  spread: number;
  /** The share of a word's uses that fall in two topics: high for "tariff", low for "problem". Its best word counts. */
  topicality: number;
  /** A word's uses in each story that has it. A subject comes back (Church and Gale 1995). Its best word counts. */
  burstiness: number;
}

/** A phrase of a story, with how much it matters there and how much it says. */
export interface Subject extends Phrase, CorpusFacts {
  /** Whether the story comes back to it. */
  recurs: boolean;
  /** Whether it is a noun that stories on any subject might use. */
  isVague: boolean;
  /** "central" is what the story is about, "present" plays a part in it, and "passing" is a mention. */
  role: "central" | "present" | "passing";
  /** Like tf-idf: it rises with the phrase's uses and its rarity in the corpus. */
  weight: number;
}

const CENTRAL_USES = 4;
const LEAD_SENTENCES = 2;
/** A word is common if it is in more than so many stories, and in this share of a large corpus. */
const COMMON = { stories: 15, share: 0.07 };
/** What a noun needs in order not to be vague. Briefs repeat their words less. */
const LEAST_TOPICALITY = 0.65;
const LEAST_BURSTINESS = { brief: 1.3, full: 1.7 };
/** A word of so many letters says as much as two, as German compounds do. */
export const COMPOUND_LENGTH = 11;
const BRIEF_WORDS = 200;
const MOST_REMEMBERED = 50_000;

interface Facts extends CorpusFacts {
  /** The idf of its rarest word. */
  rarity: number;
  /** Whether, as a noun, it names a subject. */
  isTelling: boolean;
}

/** Null for a phrase that is only in boilerplate. */
export function toSubject({ bag, collection, meta }: IndexedStory, phrase: Phrase): Subject | null {
  const { text, key, kind, count, first, inHeadline, article, short, country } = phrase;
  const { terms, spread, rarity, topicality, burstiness, isTelling } = factsOf(collection, text);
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
    topicality,
    burstiness,
    weight: prominence * (rarity + Math.min(terms.length, 2) - 1),
  };
}

const factsByText = new WeakMap<Collection, Map<string, Facts>>();

/** The same phrases come up in list after list. */
function factsOf(collection: Collection, text: string): Facts {
  let remembered = factsByText.get(collection);
  const known = remembered?.get(text);
  if (known) return known;
  if (!remembered || remembered.size >= MOST_REMEMBERED) {
    remembered = new Map();
    factsByText.set(collection, remembered);
  }
  const { vocabulary } = collection.model;
  const terms = collection.termsOf(text);
  // Terms are numbered from the commonest.
  const rarest = Math.max(0, ...terms);
  const words = terms.map((term) => wordFactsOf(collection, term));
  const isCompound = !text.includes(" ") && text.length >= COMPOUND_LENGTH;
  const facts = {
    terms,
    spread: Math.max(0, (vocabulary.frequencies[rarest] ?? 0) - COMMON.stories) / (vocabulary.stories + 1),
    rarity: inverseFrequency(vocabulary, rarest),
    topicality: Math.max(0, ...words.map(({ topicality }) => topicality)),
    burstiness: Math.max(1, ...words.map(({ burstiness }) => burstiness)),
    isTelling: words.some(
      ({ topicality, isRepeated, isCommon }) =>
        topicality >= LEAST_TOPICALITY && (terms.length > 1 || ((isRepeated || isCompound) && !isCommon)),
    ),
  };
  // A word that training never saw may yet get another number.
  if (terms.length > 0 && rarest < vocabulary.frequencies.length) remembered.set(text, facts);
  return facts;
}

function wordFactsOf({ model }: Collection, term: number) {
  const { vocabulary, topics, medianWordCount } = model;
  const isCommon = vocabulary.frequencies[term] > Math.max(COMMON.stories, COMMON.share * vocabulary.stories);
  const least = LEAST_BURSTINESS[medianWordCount < BRIEF_WORDS ? "brief" : "full"];
  const counts = topics && countsOfTerm(topics.model, term);
  // The topics leave out the rarest words and the commonest.
  if (!counts) return { topicality: Number(!isCommon), burstiness: least, isRepeated: true, isCommon };
  let [uses, most, next] = [0, 0, 0];
  for (let topic = 0; topic < counts.length; topic++) {
    uses += counts[topic];
    next = Math.max(next, Math.min(most, counts[topic]));
    most = Math.max(most, counts[topic]);
  }
  const burstiness = uses / vocabulary.frequencies[term];
  return { topicality: (most + next) / (uses || 1), burstiness, isRepeated: burstiness >= least, isCommon };
}

/** Whether two subjects may be one thing: "Britain" and "the United Kingdom", or "tariffs" and "steel tariffs". */
export function overlap(first: Subject, second: Subject): boolean {
  if (first.kind === "country" && second.kind === "country") return first.country === second.country;
  return first.terms.some((term) => second.terms.includes(term));
}
