import type { TopicTable } from "../../../src/app/explore/topic-table.ts";
import type { Frequency } from "../../../src/topics/rarity.ts";

/** Two topics, by their positions in the table. */
export interface Pair {
  first: number;
  second: number;
  dissimilarity: number;
  frequency: Frequency;
}

/** An order in which each topic follows the one that it most often meets, so that families of topics show as blocks. */
export function seriate({ dissimilarity }: TopicTable, topics: number[]): number[] {
  const [order, left] = [topics.slice(0, 1), topics.slice(1)];
  while (left.length > 0) {
    const distances = dissimilarity[order[order.length - 1]];
    left.sort((first, second) => distances[second] - distances[first]);
    order.push(...left.splice(-1));
  }
  return order;
}

/** Every two of the topics, from those that meet most often to those that meet least. */
export function pairsOf({ dissimilarity, frequency }: TopicTable, topics: number[]): Pair[] {
  return topics
    .flatMap((first, at) =>
      topics.slice(0, at).map((second) => ({
        first,
        second,
        dissimilarity: dissimilarity[first][second],
        frequency: frequency[first][second],
      })),
    )
    .sort((one, other) => one.dissimilarity - other.dissimilarity);
}

/** The first pairs that repeat no topic. Otherwise one topic that meets no other would fill the list. */
export function distinctPairs(pairs: Pair[], limit: number): Pair[] {
  const seen = new Set<number>();
  const isNew = ({ first, second }: Pair) => !seen.has(first) && !seen.has(second) && seen.add(first).add(second);
  return pairs.filter(isNew).slice(0, limit);
}
