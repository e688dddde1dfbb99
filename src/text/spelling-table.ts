import { mix } from "../math/random.ts";

/** A slot holds two halves of a hash, then a number plus one. */
const SLOT = 3;
/** Differs in each process, so that no text can be written to crowd the slots. It has no effect on any result. */
const SALT = (Math.random() * 2 ** 32) | 0;

/**
 * Gives each spelling a number, by its 64-bit hash. It looks a spelling up in place in the text, with one memory access
 * where a `Map` needs a new string and three.
 */
export class SpellingTable {
  readonly #numberNew: (spelling: string) => number;
  #slots = new Int32Array(SLOT * 1024);
  #size = 0;

  constructor(numberNew: (spelling: string) => number) {
    this.#numberNew = numberNew;
  }

  numberOf(text: string, start: number, end: number): number {
    let low = 0x011c9dc5;
    let high = 0x2f6b1a4d;
    for (let at = start; at < end; at++) {
      low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
      high = Math.imul(high ^ (high >>> 15) ^ text.charCodeAt(at), 0x5bd1e995);
    }
    const found = this.#slots[this.#slotOf(low, high) + 2] - 1;
    return found >= 0 ? found : this.#put(low, high, this.#numberNew(text.slice(start, end)));
  }

  /** The slot that has this hash, or the free one where it belongs. */
  #slotOf(low: number, high: number): number {
    const slots = this.#slots;
    const mask = slots.length / SLOT - 1;
    for (let place = mix(low ^ SALT) ^ high; ; place++) {
      const slot = SLOT * (place & mask);
      if (slots[slot + 2] === 0 || (slots[slot] === low && slots[slot + 1] === high)) return slot;
    }
  }

  #put(low: number, high: number, number: number): number {
    if (2 * SLOT * ++this.#size > this.#slots.length) this.#grow();
    this.#slots.set([low, high, number + 1], this.#slotOf(low, high));
    return number;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + 2] > 0) this.#slots.set(old.subarray(slot, slot + SLOT), this.#slotOf(old[slot], old[slot + 1]));
    }
  }
}
