import { sumBy } from "../../math/tally.ts";
import { byWord, type WordGroups } from "../../math/word-groups.ts";
import { featuresIn, type ResolvedStory, type SubjectFeatures } from "./subject-features.ts";
import { FEATURE_WEIGHTS, FITTED_LANGUAGES } from "./subject-weights.ts";
import { WORD_WEIGHTS } from "./subject-word-weights.ts";
import { neighbouringWords, scopesOf, storyWords } from "./subject-words.ts";
import type { Subject } from "./subjects.ts";

/** A row of weights for each word, with a column for each scope. It is one array, since every story reads many rows. */
interface WordTable {
  weights: Float32Array;
  rowStarts: Map<string, number>;
  columns: Map<string, number>;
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
  const { weights, rowStarts, columns } = table;
  const sums = new Float64Array(columns.size);
  storyWords(story).forEach((value, word) => {
    const start = rowStarts.get(word);
    if (start !== undefined) for (let at = 0; at < sums.length; at++) sums[at] += value * weights[start + at];
  });
  return (subject) =>
    sumBy(scopesOf(subject.entry, story.home), (scope) => cell(sums, 0, columns.get(scope))) +
    sumBy(
      neighbouringWords(story, subject),
      ({ scope, word, value }) => value * cell(weights, rowStarts.get(word), columns.get(scope)),
    );
}

function cell(table: ArrayLike<number>, rowStart: number | undefined, column: number | undefined): number {
  return rowStart === undefined || column === undefined ? 0 : table[rowStart + column];
}

function tableOf(groups: Record<string, WordGroups>): WordTable {
  const byScope = Object.values(groups).map(byWord);
  const words = [...new Set(byScope.flatMap((weights) => [...weights.keys()]))];
  return {
    weights: Float32Array.from(words.flatMap((word) => byScope.map((weights) => weights.get(word) ?? 0))),
    rowStarts: new Map(words.map((word, row) => [word, row * byScope.length])),
    columns: new Map(Object.keys(groups).map((scope, column) => [scope, column])),
  };
}
