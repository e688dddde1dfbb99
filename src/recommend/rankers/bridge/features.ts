import type { IndexedStory } from "../../corpus/indexed-story.ts";
import { coverageOf, type FeatureInputs, featureInputsOf, linkBetween } from "./feature-inputs.ts";

/** What one unit of each feature adds to a pick's expected surprise, in z-scores. docs/rankers.md says how they were found. */
export const DEFAULT_WEIGHTS = {
  /** The log of the damped cosine, which a shared name alone does not raise. */
  closeness: 0.62,
  /** The mean idf of the words that make up that cosine: the rarer they are, the more particular the link. */
  particularity: 0.15,
  /** The overlap of the two stories' topics, from 0 to 1. */
  sharedTopics: 1,
  /** How much each story has of the other's headline. */
  headlineLink: 0.55,
  /** The damped cosine above the level at which stories begin to say the same. */
  retelling: -2.8,
  /** It covers the source's headline, under a headline of which the source knows little. */
  newAngle: 0.33,
  /** It shares the source's topics and ranges beyond them. */
  crossing: 1.1,
  unexpectedness: 0.45,
  /** The mean idf of its words, which filler lowers. */
  distinctiveness: 0.36,
  /** Its hubness penalty, which training sets in units of score. Learned weights are stored under this key. */
  ubiquity: -1,
  /** Its headline asks a question or promises an explanation. */
  explainer: 0.35,
  /** The root of the share of its words that are numbers, and the share that are names. */
  figures: -1.4,
  names: -1.7,
  /** The log of how far it falls short of a full story, and of how far it runs past the corpus's median. */
  stub: -0.54,
  length: -0.15,
};

export type Features = Record<keyof typeof DEFAULT_WEIGHTS, number>;

const RETELLING_FROM = 0.3;
/** Where there are no topics yet. With none, hardly any story is a link; with much more, chance words make one. */
const UNKNOWN_OVERLAP = 0.3;
const FULL_STORY_WORDS = 150;
const EXPLAINER = /^(?:why|how|what|who|inside|the|warum|wie|pourquoi|comment|por qué|cómo|mengapa|bagaimana) |[?？]/i;

/** Gives a function that measures any story of the same language against the source. */
export function featuresAgainst(source: IndexedStory): (story: IndexedStory) => Features {
  const from = featureInputsOf(source);
  return (story) => featuresOf(from, featureInputsOf(story));
}

export function featuresOf(source: FeatureInputs, pick: FeatureInputs): Features {
  const { story } = pick;
  const { meta, style, collection } = story;
  const link = linkBetween(source, pick);
  const [ofSource, ofPick] = [coverageOf(source.headline, pick), coverageOf(pick.headline, source)];
  const sharedTopics = topicOverlap(source.shares, pick.shares);
  return {
    closeness: Math.log(Math.max(link.cosine, 0.001)),
    particularity: link.rarity,
    sharedTopics,
    headlineLink: Math.sqrt(ofSource.cosine) + Math.sqrt(ofPick.cosine),
    retelling: Math.max(0, link.cosine - RETELLING_FROM),
    newAngle: ofSource.share * (1 - ofPick.share),
    crossing: sharedTopics * story.diversity,
    unexpectedness: story.unexpectedness,
    distinctiveness: pick.measures.rarity,
    ubiquity: story.hubnessPenalty,
    explainer: Number(EXPLAINER.test(meta.title)),
    figures: Math.sqrt(style.figures),
    names: style.names,
    stub: Math.max(0, Math.log(FULL_STORY_WORDS / (meta.wordCount + 1))),
    length: Math.max(0, Math.log((meta.wordCount + 1) / (collection.model.medianWordCount + 1))),
  };
}

export function weigh(features: Features, weights: Partial<Features>): number {
  let score = 0;
  for (const name in weights) score += features[name as keyof Features] * (weights[name as keyof Features] ?? 0);
  return score;
}

/** The Bhattacharyya coefficient, discounted where there are so few topics that any two stories overlap. */
function topicOverlap(first: Float32Array, second: Float32Array): number {
  if (first.length === 0) return UNKNOWN_OVERLAP;
  let overlap = 0;
  for (let topic = 0; topic < first.length; topic++) overlap += Math.sqrt(first[topic] * second[topic]);
  return overlap * (1 - 1 / first.length);
}
