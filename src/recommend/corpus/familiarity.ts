import { weighTerms } from "../../similarity/term-weights.ts";
import type { IndexedStory } from "./indexed-story.ts";

/** How much of a story the rest of its corpus tells too. */
export interface Familiarity {
  /**
   * From 0 to 1: the part of its tf-idf vector that several stories reach, term by term. It stands in for the mean
   * cosine with its nearest stories, which would take a search for each candidate.
   */
  routine: number;
  /** The log of its cosine with the corpus's centroid, less a constant. It rises with a story's length. */
  typical: number;
}

/** Keeps the log finite for a story that shares no word with the corpus. */
const LEAST_PRODUCT = 0.001;

/** A story is a candidate for many others, and each write has many answers ranked again. */
const known = new WeakMap<IndexedStory, Familiarity>();

export function familiarityOf(story: IndexedStory): Familiarity {
  const familiarity = known.get(story) ?? measureFamiliarity(story);
  known.set(story, familiarity);
  return familiarity;
}

function measureFamiliarity({ bag, measures, collection: { model } }: IndexedStory): Familiarity {
  model.termWeights ??= weighTerms(model.index, model.vocabulary, model.copies);
  const { repeated, mean } = model.termWeights;
  const { terms, counts } = bag;
  let [routine, product] = [0, 0];
  // Terms that training never saw come last.
  for (let at = 0; at < terms.length && terms[at] < mean.length; at++) {
    const weight = (counts[at] * model.vocabulary.inverseFrequencies[terms[at]]) / measures.length;
    routine += weight * Math.min(weight, repeated[terms[at]]);
    product += weight * mean[terms[at]];
  }
  return { routine, typical: Math.log(Math.max(product, LEAST_PRODUCT)) };
}
