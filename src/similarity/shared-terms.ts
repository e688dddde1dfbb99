/** Finds the terms that one bag shares with others, by a table of its terms. That is three times as fast as merging. */
class SharedTerms {
  #terms: Uint32Array = new Uint32Array();
  /** By term: its position in `#terms` plus one, or 0. */
  #table = new Int32Array();
  #found = new Int32Array();

  between(first: Uint32Array, second: Uint32Array): Int32Array {
    if (!isSameView(first, this.#terms)) this.#enter(first);
    const table = this.#table;
    const found = this.#found;
    let length = 0;
    for (let at = 0; at < second.length && second[at] < table.length; at++) {
      const entry = table[second[at]];
      found[length] = entry - 1;
      found[length + 1] = at;
      // 2 unless the entry is 0. Between similar stories, a branch here would often be guessed wrong.
      length += (-entry >>> 31) << 1;
    }
    return found.subarray(0, length);
  }

  #enter(terms: Uint32Array): void {
    const last = terms.at(-1) ?? 0;
    for (let at = 0; at < this.#terms.length; at++) this.#table[this.#terms[at]] = 0;
    if (this.#table.length <= last) this.#table = new Int32Array(2 * last + 1);
    if (this.#found.length <= 2 * terms.length) this.#found = new Int32Array(4 * terms.length + 2);
    for (let at = 0; at < terms.length; at++) this.#table[terms[at]] = at + 1;
    this.#terms = terms;
  }
}

/** A story's bag is a new view of the model's arrays each time that it is asked for. */
function isSameView(first: Uint32Array, second: Uint32Array): boolean {
  if (first === second) return true;
  return first.length === second.length && first.byteOffset === second.byteOffset && first.buffer === second.buffer;
}

const shared = new SharedTerms();

/**
 * For each term that two bags hold, in order: its position in the first, then its position in the second. The result
 * holds until the next call. To compare one bag with many, give it first.
 */
export function sharedPositions(first: Uint32Array, second: Uint32Array): Int32Array {
  return shared.between(first, second);
}
