import { type Bags, joinBags } from "../../core/bags.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { concatenated } from "../../math/arrays.ts";
import { findCopies, SKETCH_SIZE, sketchAt, sketchOf } from "../../similarity/copies.ts";
import { buildIndex } from "../../similarity/term-index.ts";
import { weighTerms } from "../../similarity/term-weights.ts";
import {
  bagOf,
  buildVocabulary,
  countTerms,
  hashesByTerm,
  termNumber,
  type Vocabulary,
} from "../../similarity/vocabulary.ts";
import {
  BOILERPLATE_STEPS,
  type Boilerplate,
  boilerplateRemover,
  learnBoilerplate,
} from "../../text/boilerplate/boilerplate.ts";
import { wordsOfSentence } from "../../text/document.ts";
import { NO_TERM } from "../../text/lexicon.ts";
import type { OnShards, Shard } from "../../text/shard.ts";
import { commonestSpellings, countSpellings } from "../../text/spellings.ts";
import { capitalsMarkNames, styleOf } from "../../text/style.ts";
import { isCapitalised } from "../../text/words.ts";
import type { TermRange } from "../../topics/model.ts";
import type { LanguageIndex } from "./model.ts";

const MOST_TOPIC_TERMS = 60_000;

/** What `indexCorpus` runs on shards. */
export const INDEXING_STEPS = [...BOILERPLATE_STEPS, cleanShard, countTerms, countSpellings, bagShard];

export interface IndexedCorpus {
  model: LanguageIndex;
  /** 1 for each story that may shape the model: public, with words, and no copy. */
  trainOn: Uint8Array;
  /** The terms that topics are made of, and by the hash of each, its commonest spelling. */
  topicTerms: TermRange;
  spellings: Map<number, string>;
}

/**
 * Builds all of a language's model but its topics, from shards that hold the stories of these metadata. Stories come
 * longest first, so that of several copies the fullest counts.
 */
export async function indexCorpus(
  language: string,
  metadata: readonly StoryMetadata[],
  onShards: OnShards,
): Promise<IndexedCorpus> {
  const boilerplate = await learnBoilerplate(onShards, metadata.length);
  const cleaned = await onShards(cleanShard, boilerplate);
  const sketches = concatenated(
    cleaned.map((shard) => shard.sketches),
    Uint32Array,
  );
  const styles = cleaned.flatMap((shard) => shard.styles);
  const hasTerms = cleaned.flatMap((shard) => shard.hasTerms);
  const copies = findCopies(metadata.map((_, at) => sketchAt(sketches, at)));
  const trainOn = Uint8Array.from(metadata, ({ paid }, at) => Number(!paid && !copies[at] && hasTerms[at]));

  const vocabulary = buildVocabulary(
    await onShards(countTerms, trainOn),
    trainOn.reduce((sum, mark) => sum + mark, 0),
  );
  const topicTerms = topicVocabulary(vocabulary);
  const topicHashes = hashesByTerm(vocabulary).slice(topicTerms.from, topicTerms.to);
  const spellings = commonestSpellings(await onShards(countSpellings, trainOn, topicHashes));
  const bags = await onShards(bagShard, vocabulary);
  const index = buildIndex(joinBags(bags.map(({ stories }) => stories)), vocabulary);
  const themeTerms = new Uint8Array(topicTerms.to);
  for (const [hash, spelling] of spellings)
    themeTerms[termNumber(vocabulary, hash)] = Number(!capitalsMarkNames(language) || !isCapitalised(spelling));
  const model: LanguageIndex = {
    language,
    storyIds: metadata.map(({ id }) => id),
    boilerplate,
    vocabulary,
    index,
    headlines: joinBags(bags.map(({ headlines }) => headlines)),
    styles: {
      figures: Float32Array.from(styles, ({ figures }) => figures),
      names: Float32Array.from(styles, ({ names }) => names),
      writing: Float32Array.from(styles, ({ writing }) => writing),
    },
    termWeights: weighTerms(index, vocabulary, copies),
    themeTerms,
    sketches,
    medianWordCount: metadata[metadata.length >> 1].wordCount,
    hubnessPenalties: new Float32Array(metadata.length),
    copies,
    topics: null,
  };
  return { model, trainOn, topicTerms, spellings };
}

/** Terms in most stories tell no topics apart, and those in a handful belong to a story, not a topic. */
function topicVocabulary({ frequencies, stories }: Vocabulary): TermRange {
  const fewest = stories < 1000 ? 2 : stories < 10_000 ? 3 : 5;
  const most = stories < 50 ? stories : 0.6 * stories;
  const firstWith = (test: (frequency: number) => boolean) => {
    const term = frequencies.findIndex(test);
    return term < 0 ? frequencies.length : term;
  };
  const from = firstWith((frequency) => frequency <= most);
  const rare = firstWith((frequency) => frequency < fewest);
  return { from, to: Math.max(from, Math.min(rare, from + MOST_TOPIC_TERMS)) };
}

/** Replaces the documents with cleaned ones, so that the corpus is in memory only once, and measures those. */
function cleanShard({ documents, lexicon }: Shard, boilerplate: Boilerplate) {
  const clean = boilerplateRemover(boilerplate);
  const sketches = new Uint32Array(documents.length * SKETCH_SIZE);
  const styles = documents.map((document, at) => {
    documents[at] = clean(document);
    sketches.set(sketchOf(documents[at]), at * SKETCH_SIZE);
    return styleOf(documents[at]);
  });
  const hasTerms = documents.map(({ words }) => words.some((word) => lexicon.terms[word] !== NO_TERM));
  return { sketches, styles, hasTerms };
}

/** The last step: each document is dropped as its bag is made. */
function bagShard({ documents, lexicon }: Shard, vocabulary: Vocabulary): { stories: Bags; headlines: Bags } {
  const numbers = Int32Array.from(lexicon.terms, (hash) => termNumber(vocabulary, hash));
  const numberOf = (word: number) => numbers[word];
  const headlines = joinBags(documents.map((document) => bagOf(wordsOfSentence(document, 0), numberOf)));
  const stories = [];
  for (let document = documents.pop(); document; document = documents.pop())
    stories.push(bagOf(document.words, numberOf));
  return { stories: joinBags(stories.reverse()), headlines };
}
