/** Where a value stands in an ascending array, or -1. */
export function indexOfSorted(values: ArrayLike<number>, value: number): number {
  let low = 0;
  for (let left = values.length; left > 1; left -= left >> 1) {
    // Arithmetic, since a branch here would be guessed wrong half the time.
    low += (left >> 1) & -Number(values[low + (left >> 1)] <= value);
  }
  return values[low] === value ? low : -1;
}

/** Orders strings the same way in every locale. */
export function compareText(first: string, second: string): number {
  return first < second ? -1 : Number(first > second);
}

/** A list that stays in order as items come and go. No two of its items may compare as equal. */
export class SortedList<Item> {
  readonly items: Item[];
  readonly #compare: (first: Item, second: Item) => number;

  constructor(items: Iterable<Item>, compare: (first: Item, second: Item) => number) {
    this.items = [...items].sort(compare);
    this.#compare = compare;
  }

  add(item: Item): void {
    this.items.splice(this.#placeOf(item), 0, item);
  }

  /** The item must be in the list. */
  remove(item: Item): void {
    this.items.splice(this.#placeOf(item), 1);
  }

  #placeOf(item: Item): number {
    let [low, high] = [0, this.items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#compare(this.items[middle], item) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
