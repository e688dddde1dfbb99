import type { Bag } from "../../../core/bags.ts";
import { dampedProduct, dampedVectorOf, type Measures, type Vector } from "../../../similarity/vector.ts";
import { countOf, inverseFrequency } from "../../../similarity/vocabulary.ts";
import type { IndexedStory } from "../../corpus/indexed-story.ts";

/** What the features read of a story, worked out once for all of them. */
export interface FeatureInputs {
  story: IndexedStory;
  bag: Bag;
  headline: Vector;
  shares: Float32Array;
  measures: Measures;
  /** When it was published, or NaN. */
  time: number;
}

export function featureInputsOf(story: IndexedStory): FeatureInputs {
  const { bag, measures, shares, collection } = story;
  const headline = dampedVectorOf(story.headline, collection.model.vocabulary);
  return { story, bag, headline, shares, measures, time: Date.parse(story.meta.published ?? "") };
}

/** Two stories' damped cosine, the mean idf of the words that make it up, and the share of the weightiest. */
export function linkBetween(first: FeatureInputs, second: FeatureInputs) {
  const { product, rarity, greatest } = dampedProduct(first.bag, second.bag, first.story.collection.model.vocabulary);
  const cosine = product && product / (first.measures.dampedLength * second.measures.dampedLength);
  return { cosine, rarity, oneWord: product && greatest / product };
}

/** A headline's cosine with a story, and the share of its squared length that lies in terms which the story has. */
export function coverageOf({ terms, weights }: Vector, { story, bag, measures }: FeatureInputs) {
  const { vocabulary } = story.collection.model;
  let cosine = 0;
  let share = 0;
  for (let at = 0; at < terms.length; at++) {
    const count = countOf(bag, terms[at]);
    if (count === 0) continue;
    cosine += (weights[at] * count * inverseFrequency(vocabulary, terms[at])) / measures.length;
    share += weights[at] ** 2;
  }
  return { cosine, share };
}
