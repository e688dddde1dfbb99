import type { DoubtfulName } from "../../geo/identity/doubts.ts";
import type { ArchiveNames } from "./archive-names.ts";

interface Doubt {
  name: DoubtfulName;
  language: string | null;
  isBorneOut: boolean;
  storyIds: Set<string>;
}

/** The names that other stories can bear out as places or rule out, each with the stories that rest on it. */
export class Doubts {
  readonly #names: ArchiveNames;
  readonly #byKey = new Map<string, Doubt>();
  readonly #keysOfStory = new Map<string, string[]>();

  constructor(names: ArchiveNames) {
    this.#names = names;
  }

  add(storyId: string, names: DoubtfulName[], language: string | null): void {
    if (names.length === 0) return;
    const keys = names.map((name) => `${language} ${name.doubt} ${name.key}`);
    this.#keysOfStory.set(storyId, keys);
    for (const [at, name] of names.entries()) {
      const isBorneOut = this.#names.bearsOut(name, language);
      const doubt = this.#byKey.get(keys[at]) ?? { name, language, isBorneOut, storyIds: new Set() };
      this.#byKey.set(keys[at], doubt);
      doubt.storyIds.add(storyId);
    }
  }

  remove(storyId: string): void {
    for (const key of this.#keysOfStory.get(storyId) ?? []) {
      const storyIds = this.#byKey.get(key)?.storyIds;
      if (storyIds?.delete(storyId) && storyIds.size === 0) this.#byKey.delete(key);
    }
    this.#keysOfStory.delete(storyId);
  }

  /** Judges each name again by today's counts, and gives the stories whose names are now judged otherwise. */
  reconsider(): string[] {
    const overturned = [...this.#byKey.values()].filter(
      ({ name, language, isBorneOut }) => this.#names.bearsOut(name, language) !== isBorneOut,
    );
    for (const doubt of overturned) doubt.isBorneOut = !doubt.isBorneOut;
    return overturned.flatMap(({ storyIds }) => [...storyIds]);
  }
}
