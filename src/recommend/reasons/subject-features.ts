import { grammarOf } from "../../phrases/grammars.ts";
import { countOf } from "../../similarity/vocabulary.ts";
import type { IndexedStory } from "../corpus/indexed-story.ts";
import type { Subject } from "../subjects.ts";

/** A subject as one story has it. */
export interface InStory {
  subject: Subject;
  story: IndexedStory;
}

const SMALL_CORPUS = { stories: 1000, few: 5 };

export type SubjectFeatures = ReturnType<typeof subjectFeatures>;

/** What tells whether a shared subject makes a good reason. `themes` are the terms that make the two stories alike. */
export function subjectFeatures(pick: InStory, source: InStory, themes: number[]) {
  const { text, kind, terms, topicality, burstiness } = pick.subject;
  const { language } = pick.story.collection.model;
  const isTagged = language === "en";
  const isOneWord = !text.includes(" ");
  const isNoun = kind === "noun";
  const [pickUses, sourceUses] = [usesIn(pick), usesIn(source)];
  const [inPickHeadline, inSourceHeadline] = [shareInHeadline(pick), shareInHeadline(source)];
  return {
    bias: 1,

    // What kind of phrase it is.
    noun: +isNoun,
    oneWordNoun: +(isNoun && isOneWord),
    // A vague noun passes after a label ("Stichwort: Bank"), and jars in a sentence.
    labelledNoun: +(isNoun && !isTagged && !grammarOf(language).needsNoArticles),
    taggedNoun: +(isNoun && isTagged),
    oneWordName: +(kind === "name" && isOneWord),
    person: +(kind === "person"),
    surname: +(kind === "person" && isOneWord),
    place: +(kind === "place"),
    country: +(kind === "country"),
    // Short words have the most senses (Zipf 1945).
    wordLength: isNoun && isOneWord ? Math.log(text.length) : 0,
    initials: +(kind === "name" && text.length <= 2),
    longName: +(!isNoun && text.split(" ").length > 3),

    // What the corpus shows of it.
    rarity: rarityOf(pick),
    topicality: isNoun ? topicality : 0,
    burstiness: isNoun ? Math.log(burstiness) : 0,

    // What the two stories make of it.
    inHeadlines: (inPickHeadline + inSourceHeadline) / 2,
    inBothHeadlines: +(inPickHeadline === 1 && inSourceHeadline === 1),
    fewerUses: Math.log(Math.min(pickUses, sourceUses)),
    moreUses: Math.log(Math.max(pickUses, sourceUses)),
    lateness: Math.log1p(Math.min(pick.subject.first, source.subject.first)),
    theme: +terms.some((term) => themes.includes(term)),
  };
}

/** The idf of its rarest word. A word in a few stories of a small corpus may be just as rare as in a large one. */
function rarityOf({ subject: { terms }, story }: InStory): number {
  const { frequencies, stories } = story.collection.model.vocabulary;
  const holders = 1 + (frequencies[Math.max(...terms)] ?? 0);
  const few = Math.min(holders, SMALL_CORPUS.few);
  return 1 - Math.log(few / Math.max(stories, SMALL_CORPUS.stories) + (holders - few) / (stories + 1));
}

function usesIn({ subject, story: { bag } }: InStory): number {
  return subject.terms.reduce((fewest, term) => Math.min(fewest, countOf(bag, term)), Number.POSITIVE_INFINITY);
}

/** The share of its words that the headline has. A surname there stands for the whole name. */
function shareInHeadline({ subject: { terms, inHeadline }, story: { headline } }: InStory): number {
  return inHeadline ? 1 : terms.filter((term) => countOf(headline, term) > 0).length / terms.length;
}
