import type { Mark } from "../api/rating.ts";

/**
 * The answers that the server has not confirmed, kept in local storage so that they outlive the tab. Each has a slot
 * of its own, so that two tabs cannot overwrite each other's.
 */
export class Unsent {
  readonly #prefix: string;
  /** Where storage is blocked or full, answers last only as long as the page. */
  readonly #inMemory = new Map<string, Mark>();

  constructor(token: string) {
    this.#prefix = `byway:unsent:${token}:`;
  }

  get outlivesPage(): boolean {
    return this.#inMemory.size === 0;
  }

  list(): Mark[] {
    return [...new Map([...this.#stored(), ...this.#inMemory]).values()];
  }

  /** It replaces an unsent answer to the same statement. */
  add(mark: Mark): void {
    const slot = this.#slotOf(mark);
    try {
      localStorage.setItem(slot, JSON.stringify(mark));
      this.#inMemory.delete(slot);
    } catch {
      this.#unstore(slot);
      this.#inMemory.set(slot, mark);
    }
  }

  /** Forgets an answer, unless the rater changed it while it was on its way. */
  confirm(mark: Mark): void {
    if (!this.list().some((other) => isSameMark(mark, other))) return;
    this.#inMemory.delete(this.#slotOf(mark));
    this.#unstore(this.#slotOf(mark));
  }

  #slotOf({ rater, item, answers }: Mark): string {
    return `${this.#prefix}${rater}:${item}:${Object.keys(answers)}`;
  }

  #stored(): [string, Mark][] {
    try {
      const slots = Object.entries(localStorage).filter(([slot]) => slot.startsWith(this.#prefix));
      return slots.map(([slot, mark]) => [slot, JSON.parse(mark)]);
    } catch {
      return [];
    }
  }

  #unstore(slot: string): void {
    if (this.#stored().some(([other]) => other === slot)) localStorage.removeItem(slot);
  }
}

export function isSameMark(first: Mark, second: Mark): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}
