import { isAmong } from "../../math/hash.ts";
import { increment, sumOf } from "../../math/tally.ts";
import { countUses, type Document, keepWords } from "../document.ts";
import type { OnShards, Shard } from "../shard.ts";
import { fingerprint, learnRepeatedSentences, SENTENCE_STEPS } from "./repeated-sentences.ts";
import { forEachPair, isMostlyProse, learnStockPhrases, PHRASE_STEPS } from "./stock-phrases.ts";

/**
 * A word with this share of its uses in boilerplate counts as boilerplate everywhere, as when a sign-off is glued to a
 * table.
 */
const TELLTALE_SHARE = 2 / 3;
const FEWEST_USES = 100;
const SAMPLED_STORIES = 3000;

/** What a corpus attaches to its stories, as hashes. */
export interface Boilerplate {
  sentences: Uint32Array;
  phrases: Uint32Array;
  words: Uint32Array;
}

export const BOILERPLATE_STEPS = [...SENTENCE_STEPS, ...PHRASE_STEPS, countWords];

export async function learnBoilerplate(onShards: OnShards, stories: number): Promise<Boilerplate> {
  const sentences = await learnRepeatedSentences(onShards, stories);
  const lines = { sentences, phrases: await learnStockPhrases(onShards), words: new Uint32Array() };
  const stride = Math.ceil(stories / SAMPLED_STORIES);
  const [all, kept] = [sumOf(await onShards(countWords, stride)), sumOf(await onShards(countWords, stride, lines))];
  const telltale = [...all].filter(([key, uses]) => {
    return uses >= FEWEST_USES && (kept.get(key) ?? 0) <= (1 - TELLTALE_SHARE) * uses;
  });
  return { ...lines, words: Uint32Array.from(telltale, ([key]) => key).sort() };
}

/** By key, in every `stride`th story, leaving stop words aside. */
function countWords({ documents, lexicon, first }: Shard, stride: number, without?: Boilerplate): Map<number, number> {
  const sample = documents.filter((_, at) => (first + at) % stride === 0);
  const uses = countUses(without ? sample.map(boilerplateRemover(without)) : sample, lexicon);
  const counts = new Map<number, number>();
  lexicon.terms.forEach((term, word) => {
    if (term && uses[word] > 0) increment(counts, lexicon.keys[word] >>> 2, uses[word]);
  });
  return counts;
}

/** Gives a function that empties a document's boilerplate sentences, and those that it has already said. */
export function boilerplateRemover(boilerplate: Boilerplate): (document: Document) => Document {
  const isRepeated = isAmong(boilerplate.sentences);
  const isStock = isAmong(boilerplate.phrases);
  const isTelltale = isAmong(boilerplate.words);

  function hasStockPhrase(document: Document, sentence: number): boolean {
    let found = false;
    forEachPair(document, sentence, (pair) => {
      found ||= isStock(pair);
    });
    return found;
  }

  return (document) => {
    const { keys, terms } = document.lexicon;
    const isArticle = boilerplate.phrases.length > 0 && isMostlyProse(document);
    const said = new Set<number>();
    const keepsSentence = (sentence: number) => {
      const print = fingerprint(document, sentence);
      if (isRepeated(print) || said.has(print)) return false;
      said.add(print);
      return !(isArticle && hasStockPhrase(document, sentence));
    };
    return keepWords(document, keepsSentence, (word) => !isTelltale(keys[word] >>> 2) || !terms[word]);
  };
}
