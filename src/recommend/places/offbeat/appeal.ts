import { weighted } from "../../../math/weighted.ts";
import { byWord } from "../../../math/word-groups.ts";
import { dampedVectorOf } from "../../../similarity/vector.ts";
import { termNumber } from "../../../similarity/vocabulary.ts";
import { Lexicon } from "../../../text/lexicon.ts";
import type { Catalog } from "../../corpus/catalog.ts";
import type { Collection } from "../../corpus/collection.ts";
import { familiarityOf } from "../../corpus/familiarity.ts";
import { type IndexedStory, TrainedStory } from "../../corpus/indexed-story.ts";
import { SUBJECT_WEIGHTS } from "./subject-weights.ts";
import { WEIGHTS } from "./weights.ts";

/** Where a language has weights for subjects, they say much of what the features say, so those count for less. */
export const FEATURES_BESIDE_SUBJECTS = 0.5;
/** An archive's average story is estimated from about this many. */
const SAMPLE = 150;

const meters = new WeakMap<Collection, (story: IndexedStory) => number>();

/** The signs of a good read that hold in any language. They read the model alone, which `averageOf` relies on. */
export function appealFeatures(story: IndexedStory) {
  const { style, measures, bag, collection } = story;
  return {
    routine: familiarityOf(story).routine,
    writing: style.writing,
    rarity: measures.rarity / Math.log(collection.model.vocabulary.stories + 2),
    unexpectedness: story.unexpectedness,
    diversity: story.diversity,
    figures: Math.sqrt(style.figures),
    names: style.names,
    length: Math.log1p(bag.terms.length),
  };
}

/** How much better a read a story is than its archive's average one, wherever the reader is, in z-scores. */
export function appealOf(story: IndexedStory, catalog: Catalog): number {
  const meter = meters.get(story.collection) ?? meterFor(story.collection, catalog);
  meters.set(story.collection, meter);
  return meter(story);
}

function meterFor(collection: Collection, catalog: Catalog): (story: IndexedStory) => number {
  const byTerm = subjectWeightsIn(collection);
  const share = byTerm.size > 0 ? FEATURES_BESIDE_SUBJECTS : 1;
  function measure(story: IndexedStory): number {
    const { terms, weights } = dampedVectorOf(story.bag, collection.model.vocabulary);
    const subjects = weights.reduce((sum, weight, at) => sum + weight * (byTerm.get(terms[at]) ?? 0), 0);
    return subjects + share * weighted(appealFeatures(story), WEIGHTS.appeal);
  }
  const average = averageOf(measure, collection, catalog);
  return (story) => (average === null ? 0 : measure(story) - average);
}

function subjectWeightsIn({ model: { language, vocabulary } }: Collection): Map<number, number> {
  const lexicon = new Lexicon(language);
  const byTerm = new Map<number, number>();
  for (const [word, weight] of byWord(Object.hasOwn(SUBJECT_WEIGHTS, language) ? SUBJECT_WEIGHTS[language] : [])) {
    const number = lexicon.wordFor(word);
    const term = termNumber(vocabulary, lexicon.terms[number]);
    if (term >= 0) byTerm.set(term, weight);
  }
  return byTerm;
}

/** Over stories as training saw them, so that it stays the same until the next training. */
function averageOf(measure: (story: IndexedStory) => number, collection: Collection, catalog: Catalog): number | null {
  const { storyIds } = collection.model;
  const values: number[] = [];
  for (let position = 0; position < storyIds.length; position += Math.ceil(storyIds.length / SAMPLE)) {
    const meta = catalog.metadata.get(storyIds[position]);
    const story = meta && new TrainedStory(meta, collection, position);
    if (story && story.bag.terms.length > 0) values.push(measure(story));
  }
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
}
