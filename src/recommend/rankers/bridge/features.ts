import { DAY_MS } from "../../../core/time.ts";
import { type Familiarity, familiarityOf } from "../../corpus/familiarity.ts";
import type { IndexedStory } from "../../corpus/indexed-story.ts";
import { coverageOf, type FeatureInputs, featureInputsOf, linkBetween } from "./feature-inputs.ts";
import { doubtOf, expectedRelevance, type Link } from "./relevance.ts";
import { FITTED } from "./weights.ts";

/** What `bridge` measures of a candidate. Its score is their weighted sum. */
export interface Features extends Link, Familiarity {
  /** The mean idf of the words that link the stories: the rarer they are, the more particular the link. */
  particularity: number;
  /** The square of how far its expected relevance falls short of a clear link. */
  doubt: number;
  /** The damped cosine above the level at which stories begin to say the same. */
  retelling: number;
  /** The damped cosine if it is older than the source, as an earlier update on a running story is. */
  stale: number;
  /** It covers the source's headline, under a headline of which the source knows little. */
  newAngle: number;
  /** It shares the source's topics and ranges beyond them. */
  crossing: number;
  unexpectedness: number;
  /** The mean idf of its words, which filler lowers. */
  distinctiveness: number;
  /** Its hubness penalty. Learned weights are stored under this key. */
  ubiquity: number;
  /** What its kind of writing adds to the expected surprise. */
  writing: number;
  /** Its headline asks a question or promises an explanation. */
  explainer: number;
  /** Its headline has a figure, as results, prices and lists do. */
  headlineFigure: number;
  /** The root of the share of its words that are numbers, and the share that are names. */
  figures: number;
  names: number;
  /** The log of how far it falls short of a full story, and of how far it is under or over the corpus's median. */
  stub: number;
  brevity: number;
  length: number;
}

/** Two features are in z-scores already, and the rated archives have too few stubs to fit the third. */
export const SET_WEIGHTS = { ubiquity: -1, writing: 1, stub: -0.5 };

/** What one unit of each feature adds to the expected surprise, in z-scores. */
export const DEFAULT_WEIGHTS: Features = { ...FITTED.surprise, ...SET_WEIGHTS };

export const FEATURE_NAMES = Object.keys(DEFAULT_WEIGHTS) as (keyof Features)[];

/** Stories that are closer in time than this are of one news cycle. */
const NEWS_CYCLE_MS = 1.5 * DAY_MS;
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
  const { cosine, rarity, oneWord } = linkBetween(source, pick);
  const [ofSource, ofPick] = [coverageOf(source.headline, pick), coverageOf(pick.headline, source)];
  const closeness = Math.log(Math.max(cosine, 0.001));
  const sharedTopics = topicOverlap(source.shares, pick.shares);
  const headlineLink = Math.sqrt(ofSource.cosine) + Math.sqrt(ofPick.cosine);
  const { routine, typical } = familiarityOf(story);
  const length = Math.log((meta.wordCount + 1) / (collection.model.medianWordCount + 1));
  return {
    closeness,
    sharedTopics,
    headlineLink,
    oneWord,
    particularity: rarity,
    doubt: doubtOf(expectedRelevance({ closeness, sharedTopics, headlineLink, oneWord })),
    retelling: Math.max(0, cosine - RETELLING_FROM),
    stale: source.time - pick.time > NEWS_CYCLE_MS ? cosine : 0,
    newAngle: ofSource.share * (1 - ofPick.share),
    crossing: sharedTopics * story.diversity,
    unexpectedness: story.unexpectedness,
    distinctiveness: pick.measures.rarity,
    routine,
    typical,
    ubiquity: story.hubnessPenalty,
    writing: style.writing,
    explainer: Number(EXPLAINER.test(meta.title)),
    headlineFigure: Number(/\p{Nd}/u.test(meta.title)),
    figures: Math.sqrt(style.figures),
    names: style.names,
    stub: Math.max(0, Math.log(FULL_STORY_WORDS / (meta.wordCount + 1))),
    brevity: Math.max(0, -length),
    length: Math.max(0, length),
  };
}

/** The default weights, with what a study has added to them. */
export function weightsWith(learned: Partial<Features> = {}): Features {
  const weights = { ...DEFAULT_WEIGHTS };
  for (const name of FEATURE_NAMES) weights[name] += learned[name] ?? 0;
  return weights;
}

/** A study from an earlier release lacks some features. */
export function weigh(features: Partial<Features>, weights: Features): number {
  let score = 0;
  for (const name of FEATURE_NAMES) score += (features[name] ?? 0) * weights[name];
  return score;
}

/** The Bhattacharyya coefficient, discounted where there are so few topics that any two stories overlap. */
function topicOverlap(first: Float32Array, second: Float32Array): number {
  if (first.length === 0) return UNKNOWN_OVERLAP;
  let overlap = 0;
  for (let topic = 0; topic < first.length; topic++) overlap += Math.sqrt(first[topic] * second[topic]);
  return overlap * (1 - 1 / first.length);
}
