import type { IndexedStory } from "./indexed-story.ts";

/** Checking an answer against more changes than this would take longer than working it out again. */
const MOST_KEPT = 2000;

/** Something about a story is no longer as it was. An edit is two changes: the old version goes, and the new one comes. */
export interface Change {
  id: string;
  /** The version that came, went or fell under another rule. Without it, the story's standing as a candidate is the same. */
  story?: IndexedStory;
}

/** A catalog's latest changes, by which whatever was worked out from it is checked or brought up to date. */
export class ChangeLog {
  #kept: Change[] = [];
  #length = 0;

  /** How many changes there have been. */
  get length(): number {
    return this.#length;
  }

  add(change: Change): void {
    this.#length++;
    if (this.#kept.push(change) > MOST_KEPT) this.#kept = this.#kept.slice(MOST_KEPT / 4);
  }

  /** For a change that can alter anything, such as a new age limit. */
  addSweeping(): void {
    this.#length++;
    this.#kept = [];
  }

  /** The changes that took the log from one length to another. Null if any was sweeping, or is forgotten. */
  between(start: number, end: number): Change[] | null {
    if (start >= end) return [];
    const forgotten = this.#length - this.#kept.length;
    return start < forgotten ? null : this.#kept.slice(start - forgotten, end - forgotten);
  }
}
