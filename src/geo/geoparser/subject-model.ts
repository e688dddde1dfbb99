import { sumBy } from "../../math/tally.ts";
import { byWord, type WordGroups } from "../../math/word-groups.ts";
import { featuresIn, type ResolvedStory, type SubjectFeatures } from "./subject-features.ts";
import { FEATURE_WEIGHTS, FITTED_LANGUAGES } from "./subject-weights.ts";
import { WORD_WEIGHTS } from "./subject-word-weights.ts";
import { openingWords, SCOPES, type Scope, scopesOf } from "./subject-words.ts";
import type { Subject } from "./subjects.ts";

const FEATURES = Object.entries(FEATURE_WEIGHTS) as [keyof SubjectFeatures, number[]][];

const wordWeights = new Map<WordGroups, Map<string, number>>();

/** The log odds of each subject against the story's being about no place. */
export function logOddsOf(story: ResolvedStory, subjects: Subject[]): number[] {
  if (subjects.length === 0) return [];
  const column = 1 + FITTED_LANGUAGES.indexOf(story.language.code);
  const [featuresOf, byScope] = [featuresIn(story, subjects), weighWords(story)];
  return subjects.map((subject) => {
    const features = featuresOf(subject);
    const ofWords = sumBy(scopesOf(subject.entry, story.home), (scope) => byScope.get(scope) ?? 0);
    return ofWords + sumBy(FEATURES, ([name, weights]) => features[name] * weights[column]);
  });
}

function weighWords(story: ResolvedStory): Map<Scope, number> {
  if (!Object.hasOwn(WORD_WEIGHTS, story.language.code)) return new Map();
  const words = openingWords(story);
  return new Map(
    SCOPES.map((scope) => {
      const groups = WORD_WEIGHTS[story.language.code][scope];
      const weights = wordWeights.get(groups) ?? byWord(groups);
      wordWeights.set(groups, weights);
      return [scope, sumBy(words, (word) => weights.get(word) ?? 0) / Math.sqrt(words.length || 1)];
    }),
  );
}
