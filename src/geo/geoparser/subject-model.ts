import { sumBy } from "../../math/tally.ts";
import { byWord, type WordGroups } from "../../math/word-groups.ts";
import { featuresIn, type ResolvedStory, type SubjectFeatures } from "./subject-features.ts";
import { FEATURE_WEIGHTS, FITTED_LANGUAGES } from "./subject-weights.ts";
import { WORD_WEIGHTS } from "./subject-word-weights.ts";
import { openingWords, SCOPES, type Scope, scopesOf } from "./subject-words.ts";
import type { Subject } from "./subjects.ts";

/** By word: its weight in each of the scopes. */
type WordTable = Map<string, number[]>;

const WEIGHT_ROWS = Object.values(FEATURE_WEIGHTS satisfies Record<keyof SubjectFeatures, number[]>);

const wordTables = new Map<string, WordTable>();

/** The log odds of each subject against the story's being about no place. */
export function logOddsOf(story: ResolvedStory, subjects: Subject[]): number[] {
  if (subjects.length === 0) return [];
  const column = 1 + FITTED_LANGUAGES.indexOf(story.language.code);
  const [featuresOf, byScope] = [featuresIn(story, subjects), weighWords(story)];
  return subjects.map((subject) => {
    // The weights are written in the order of the features.
    const values = Object.values(featuresOf(subject));
    const ofWords = sumBy(scopesOf(subject.entry, story.home), (scope) => byScope[SCOPES.indexOf(scope)]);
    return values.reduce((sum, value, at) => sum + value * WEIGHT_ROWS[at][column], ofWords);
  });
}

/** What the story's words add in each of the scopes. */
function weighWords(story: ResolvedStory): number[] {
  const { code } = story.language;
  const sums = SCOPES.map(() => 0);
  if (!Object.hasOwn(WORD_WEIGHTS, code)) return sums;
  const table = wordTables.get(code) ?? tableOf(WORD_WEIGHTS[code]);
  wordTables.set(code, table);
  const words = openingWords(story);
  for (const word of words) {
    const weights = table.get(word) ?? [];
    for (let at = 0; at < weights.length; at++) sums[at] += weights[at];
  }
  return sums.map((sum) => sum / Math.sqrt(words.length || 1));
}

function tableOf(groups: Record<Scope, WordGroups>): WordTable {
  const byScope = SCOPES.map((scope) => byWord(groups[scope]));
  const words = byScope.flatMap((weights) => [...weights.keys()]);
  return new Map(words.map((word) => [word, byScope.map((weights) => weights.get(word) ?? 0)]));
}
