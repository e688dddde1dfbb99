export function increment<Key>(tally: Map<Key, number>, key: Key, amount = 1): void {
  tally.set(key, (tally.get(key) ?? 0) + amount);
}

export function tallyOf<Key>(keys: Iterable<Key>): Map<Key, number> {
  const tally = new Map<Key, number>();
  for (const key of keys) increment(tally, key);
  return tally;
}

export function sumOf<Key>(tallies: Iterable<Map<Key, number>>): Map<Key, number> {
  const sum = new Map<Key, number>();
  for (const tally of tallies) for (const [key, amount] of tally) increment(sum, key, amount);
  return sum;
}

export function sumBy<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

/** Keys with their amounts, largest first. Ties keep their order. */
export function largestFirst<Key>(tally: Map<Key, number>): [key: Key, amount: number][] {
  return [...tally].sort((first, second) => second[1] - first[1]);
}

/** Adds a value to the list of a key. */
export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** `Map.groupBy` is not in Node 20. */
export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}
