import { distance } from "fastest-levenshtein";

interface Keys {
  length: number;
  at(index: number): string | undefined;
}

/** Finds the keys within a few typos of a name, and reads only those that have nearly the same letters. */
export class Spellings {
  readonly #keys: Keys;
  #letters?: Int32Array;

  constructor(keys: Keys) {
    this.#keys = keys;
  }

  near(name: string, typos: number): string[] {
    const keyAt = (index: number) => this.#keys.at(index) ?? "";
    this.#letters ??= new Int32Array(this.#keys.length).map((_, index) => lettersOf(keyAt(index)));
    const wanted = lettersOf(name);
    const found: string[] = [];
    for (let index = 0; index < this.#letters.length; index++) {
      // One typo removes at most one letter and adds at most one.
      const letters = this.#letters[index];
      if (!hasAtMost(typos, wanted & ~letters) || !hasAtMost(typos, letters & ~wanted)) continue;
      const key = keyAt(index);
      if (distance(name, key) <= typos) found.push(key);
    }
    return found;
  }
}

/** A set of 32 bits, one for each character's code modulo 32. */
function lettersOf(key: string): number {
  let letters = 0;
  for (let at = 0; at < key.length; at++) letters |= 1 << key.charCodeAt(at);
  return letters;
}

function hasAtMost(count: number, bits: number): boolean {
  let rest = bits;
  for (let cleared = 0; cleared < count; cleared++) rest &= rest - 1;
  return rest === 0;
}
