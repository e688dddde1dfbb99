// A language's commonest words tell one kind of writing from another: "I" and "like" a feature, "said" and a weekday spot news.
import { increment } from "../../math/tally.ts";
import type { WordGroups } from "../../math/word-groups.ts";
import type { Document } from "../document.ts";
import { type Lexicon, NUMBER } from "../lexicon.ts";

/** What each of a language's commonest words adds to a story's expected surprise. */
export interface WordWeights {
  /** The weighted sum of the average story. */
  centre: number;
  groups: WordGroups;
}

/** How a word stands in a profile. All numbers are one. */
export function profileWord({ labels, shapes }: Lexicon, word: number): string {
  return shapes[word] === NUMBER ? "0" : labels[word].toLowerCase();
}

/** Gives a function from a document to its profile: by index in `words`, damped counts that are scaled to length 1. */
export function profiler(words: readonly string[]): (document: Document) => Map<number, number> {
  const indexes = new Map(words.map((word, index) => [word, index]));
  const byLexicon = new WeakMap<Lexicon, number[]>();
  return ({ words: text, lexicon }) => {
    const indexOf = byLexicon.get(lexicon) ?? [];
    byLexicon.set(lexicon, indexOf);
    while (indexOf.length < lexicon.size) indexOf.push(indexes.get(profileWord(lexicon, indexOf.length)) ?? -1);

    const profile = new Map<number, number>();
    for (const word of text) if (indexOf[word] >= 0) increment(profile, indexOf[word]);
    let squares = 0;
    for (const count of profile.values()) squares += (1 + Math.log(count)) ** 2;
    for (const [index, count] of profile) profile.set(index, (1 + Math.log(count)) / Math.sqrt(squares));
    return profile;
  };
}
