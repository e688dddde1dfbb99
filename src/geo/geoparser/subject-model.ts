import { increment, sumBy } from "../../math/tally.ts";
import { byWord, type WordGroups } from "../../math/word-groups.ts";
import { featuresIn, type ResolvedStory, type SubjectFeatures } from "./subject-features.ts";
import { FEATURE_WEIGHTS, FITTED_LANGUAGES } from "./subject-weights.ts";
import { WORD_WEIGHTS } from "./subject-word-weights.ts";
import { neighbouringWords, scopesOf, storyWords } from "./subject-words.ts";
import type { Subject } from "./subjects.ts";

/** By word, and then by scope. */
type WordTable = Map<string, Map<string, number>>;

const WEIGHT_ROWS = Object.values(FEATURE_WEIGHTS satisfies Record<keyof SubjectFeatures, number[]>);

const wordTables = new Map<string, WordTable>();

/** The log odds of each subject against the story's being about no place. */
export function logOddsOf(story: ResolvedStory, subjects: Subject[]): number[] {
  if (subjects.length === 0) return [];
  const column = 1 + FITTED_LANGUAGES.indexOf(story.language.code);
  const [featuresOf, ofWords] = [featuresIn(story, subjects), weighWords(story)];
  // The weights are written in the order of the features.
  return subjects.map((subject) =>
    Object.values(featuresOf(subject)).reduce(
      (sum, value, at) => sum + value * WEIGHT_ROWS[at][column],
      ofWords(subject),
    ),
  );
}

/** Gives a function for what the story's words add to a subject. */
function weighWords(story: ResolvedStory): (subject: Subject) => number {
  const { code } = story.language;
  if (!Object.hasOwn(WORD_WEIGHTS, code)) return () => 0;
  const table = wordTables.get(code) ?? tableOf(WORD_WEIGHTS[code]);
  wordTables.set(code, table);
  const sums = new Map<string, number>();
  for (const [word, value] of storyWords(story)) {
    for (const [scope, weight] of table.get(word) ?? []) increment(sums, scope, value * weight);
  }
  return (subject) =>
    sumBy(scopesOf(subject.entry, story.home), (scope) => sums.get(scope) ?? 0) +
    sumBy(neighbouringWords(story, subject), ({ scope, word, value }) => value * (table.get(word)?.get(scope) ?? 0));
}

function tableOf(byScope: Record<string, WordGroups>): WordTable {
  const table: WordTable = new Map();
  for (const [scope, groups] of Object.entries(byScope)) {
    for (const [word, weight] of byWord(groups)) table.set(word, (table.get(word) ?? new Map()).set(scope, weight));
  }
  return table;
}
