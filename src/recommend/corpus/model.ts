import { type Bags, joinBags } from "../../core/bags.ts";
import { buildIndex, type TermIndex } from "../../similarity/term-index.ts";
import type { TermWeights } from "../../similarity/term-weights.ts";
import { buildVocabulary, type Vocabulary } from "../../similarity/vocabulary.ts";
import type { Boilerplate } from "../../text/boilerplate/boilerplate.ts";
import type { Style } from "../../text/style.ts";
import type { TopicModel } from "../../topics/model.ts";
import type { TopicProfiles } from "../../topics/profile.ts";

/** Everything that training learns, as plain data. */
export interface Model {
  /** The revision of the stories that it was trained on. Those analysed later are fitted in when it is loaded. */
  revision: number;
  /** The largest language first. */
  languages: LanguageIndex[];
  /** Ids of topics that are gone are never given out again. */
  nextTopicId: number;
}

export interface LanguageIndex {
  language: string;
  /** A story's position here is its position in every array below. */
  storyIds: string[];
  boilerplate: Boilerplate;
  vocabulary: Vocabulary;
  index: TermIndex;
  headlines: Bags;
  /** A model of format 1 has no `writing`. */
  styles: Record<Exclude<keyof Style, "writing">, Float32Array> & { writing: Float32Array | null };
  /** For a model of format 1 they are worked out when first needed. */
  termWeights: TermWeights | null;
  /** By term: 1 for a word that topics are made of and that is no name. A model of format 1 has none. */
  themeTerms: Uint8Array | null;
  sketches: Uint32Array;
  medianWordCount: number;
  /** What `bridge` takes off each story's score for being a pick for too many others. */
  hubnessPenalties: Float32Array;
  /** 1 for each story that is a copy of a longer one. */
  copies: Uint8Array;
  /** Null where there are too few words to find any topic. */
  topics: FittedTopics | null;
}

export interface FittedTopics {
  model: TopicModel;
  profiles: TopicProfiles;
  labels: TopicLabel[];
}

export interface TopicLabel {
  /** Survives retraining for as long as the topic does. */
  id: number;
  /** Its most telling words, as the stories spell them. */
  words: string[];
  /** Hashes of its main terms, those words first, with their probabilities. By these the next training knows it. */
  signature: [hash: number, probability: number][];
}

/** For a language that training never saw. */
export function emptyModel(language: string): LanguageIndex {
  const vocabulary = buildVocabulary([], 0);
  const [noHashes, noScores] = [new Uint32Array(), new Float32Array()];
  return {
    language,
    storyIds: [],
    boilerplate: { sentences: noHashes, phrases: noHashes, words: noHashes },
    vocabulary,
    index: buildIndex(joinBags([]), vocabulary),
    headlines: joinBags([]),
    styles: { figures: noScores, names: noScores, writing: noScores },
    termWeights: null,
    themeTerms: null,
    sketches: noHashes,
    medianWordCount: 0,
    hubnessPenalties: noScores,
    copies: new Uint8Array(),
    topics: null,
  };
}
