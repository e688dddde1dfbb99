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
