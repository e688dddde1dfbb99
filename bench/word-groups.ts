import { groupBy } from "../src/math/tally.ts";
import type { WordGroups } from "../src/math/word-groups.ts";

/** Rounds the weights to a step, the largest first. */
export function toGroups(weights: [word: string, weight: number][], step: number): WordGroups {
  const byWeight = groupBy(weights, ([, weight]) => Number((step * Math.round(weight / step)).toFixed(2)));
  return [...byWeight]
    .sort(([first], [second]) => second - first)
    .map(([weight, members]) => [
      weight,
      members
        .map(([word]) => word)
        .sort()
        .join(" "),
    ]);
}

/** As TypeScript, with lines that fit the formatter's width. */
export function groupsSource(groups: WordGroups): string {
  const wrapped = (words: string) => words.replace(/(?=.{101})(.{1,100}) /g, "$1\n        ");
  return `[${groups.map(([weight, words]) => `[${weight}, \`${wrapped(words)}\`]`)}]`;
}

export function withoutZero(groups: WordGroups): WordGroups {
  return groups.filter(([weight]) => weight !== 0);
}
