import { sumBy } from "../../math/tally.ts";
import { byWord, type WordGroups } from "../../math/word-groups.ts";
import { featuresIn, type ResolvedStory, type SubjectFeatures } from "./subject-features.ts";
import { FEATURE_WEIGHTS, FITTED_LANGUAGES } from "./subject-weights.ts";
import { WORD_WEIGHTS } from "./subject-word-weights.ts";
import { neighbouringWords, scopesOf, storyWords } from "./subject-words.ts";
import type { Subject } from "./subjects.ts";

interface WordTable {
  scopes: string[];
  /** By word: its weight in each of the scopes. */
  rows: Map<string, number[]>;
}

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
  const { scopes, rows } = table;
  const sums = scopes.map(() => 0);
  storyWords(story).forEach((value, word) => {
    const row = rows.get(word) ?? [];
    for (let at = 0; at < row.length; at++) sums[at] += value * row[at];
  });
  const inScope = (row: number[] | undefined, scope: string) => row?.[scopes.indexOf(scope)] ?? 0;
  return (subject) =>
    sumBy(scopesOf(subject.entry, story.home), (scope) => inScope(sums, scope)) +
    sumBy(neighbouringWords(story, subject), ({ scope, word, value }) => value * inScope(rows.get(word), scope));
}

function tableOf(groups: Record<string, WordGroups>): WordTable {
  const byScope = Object.values(groups).map(byWord);
  const words = new Set(byScope.flatMap((weights) => [...weights.keys()]));
  const rowOf = (word: string) => byScope.map((weights) => weights.get(word) ?? 0);
  return { scopes: Object.keys(groups), rows: new Map(Array.from(words, (word) => [word, rowOf(word)])) };
}
