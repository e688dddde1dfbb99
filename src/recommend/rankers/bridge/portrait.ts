import type { Bag } from "../../../core/bags.ts";
import { DAMPED_REPEATS, dampedVectorOf, sharedPlaces, type Vector } from "../../../similarity/vector.ts";
import { countOf, inverseFrequency } from "../../../similarity/vocabulary.ts";
import type { IndexedStory } from "../../corpus/indexed-story.ts";

/** A story as the features look at it. */
export interface Portrait {
  story: IndexedStory;
  bag: Bag;
  headline: Vector;
  shares: Float32Array;
  /** The lengths of its tf-idf vector, and of the same with damped counts. */
  length: number;
  dampedLength: number;
  /** The mean idf of its words. */
  rarity: number;
}

export function portraitOf(story: IndexedStory): Portrait {
  const { bag, collection } = story;
  const { terms, counts } = bag;
  const { vocabulary } = collection.model;
  let words = 0;
  let sum = 0;
  let squares = 0;
  let dampedSquares = 0;
  for (let at = 0; at < terms.length; at++) {
    const idf = inverseFrequency(vocabulary, terms[at]);
    words += counts[at];
    sum += counts[at] * idf;
    squares += (counts[at] * idf) ** 2;
    dampedSquares += (DAMPED_REPEATS[counts[at]] * idf) ** 2;
  }
  return {
    story,
    bag,
    headline: dampedVectorOf(story.headline, vocabulary),
    shares: story.profile.shares,
    length: Math.sqrt(squares),
    dampedLength: Math.sqrt(dampedSquares),
    rarity: sum / (words || 1),
  };
}

/** Two stories' damped cosine, and the mean idf of the words that make it up. */
export function linkBetween(first: Portrait, second: Portrait) {
  const { vocabulary } = first.story.collection.model;
  const places = sharedPlaces(first.bag.terms, second.bag.terms);
  let dot = 0;
  let sum = 0;
  for (let at = 0; at < places.length; at += 2) {
    const idf = inverseFrequency(vocabulary, first.bag.terms[places[at]]);
    const product =
      DAMPED_REPEATS[first.bag.counts[places[at]]] * DAMPED_REPEATS[second.bag.counts[places[at + 1]]] * idf * idf;
    dot += product;
    sum += product * idf;
  }
  return { cosine: dot && dot / (first.dampedLength * second.dampedLength), rarity: sum / (dot || 1) };
}

/** A headline's cosine with a story, and the share of its squared length that lies in terms which the story has. */
export function coverageOf({ terms, weights }: Vector, { story, bag, length }: Portrait) {
  const { vocabulary } = story.collection.model;
  let cosine = 0;
  let share = 0;
  for (let at = 0; at < terms.length; at++) {
    const count = countOf(bag, terms[at]);
    if (count === 0) continue;
    cosine += (weights[at] * count * inverseFrequency(vocabulary, terms[at])) / length;
    share += weights[at] ** 2;
  }
  return { cosine, share };
}
