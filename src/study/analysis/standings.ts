// Every command loads this through its views, so it imports no statistics.
import type { Comparison, PairedTest } from "./compare.ts";

/** Each pair with its better arm first, and the widest gaps first. */
export function leadersFirst(comparisons: Comparison[]): Comparison[] {
  const gapOf = ({ bySource }: Comparison) => bySource.difference ?? 0;
  return comparisons
    .map((pair) => {
      const { first, second, bySource, byRater } = pair;
      return gapOf(pair) < 0
        ? { first: second, second: first, bySource: turned(bySource), byRater: turned(byRater) }
        : pair;
    })
    .sort((one, other) => gapOf(other) - gapOf(one));
}

function turned(test: PairedTest): PairedTest {
  const { difference, interval, t } = test;
  return {
    ...test,
    difference: difference && -difference,
    interval: interval && [-interval[1], -interval[0]],
    t: t && -t,
  };
}

/** Every arm with its result: highest first, and then those that have no figure. */
export function ranked<Result>(
  results: Record<string, Result>,
  figureOf: (result: Result) => number | null,
): [string, Result][] {
  const arms = new Set([...bestFirst(results, figureOf), ...Object.keys(results)]);
  return Array.from(arms, (arm) => [arm, results[arm]]);
}

/** The arms that have a figure, highest first. */
export function bestFirst<Result>(
  results: Record<string, Result>,
  figureOf: (result: Result) => number | null,
): string[] {
  return Object.entries(results)
    .flatMap(([arm, result]) => {
      const figure = figureOf(result);
      return figure === null ? [] : [{ arm, figure }];
    })
    .sort((first, second) => second.figure - first.figure)
    .map(({ arm }) => arm);
}
