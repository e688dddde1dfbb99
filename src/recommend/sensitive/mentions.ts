import type { Bag } from "../../core/bags.ts";
import { countOf } from "../../similarity/vocabulary.ts";
import type { Collection } from "../corpus/collection.ts";
import type { IndexedStory } from "../corpus/indexed-story.ts";

/** Where the headline does not say so, this many mentions and this share of the terms put a subject at the centre. */
const FEWEST_MENTIONS = 3;
const CENTRAL_SHARE = 0.015;

/**
 * The terms that a story must have. Stop words and numbers are not terms, so "turn a corner" is "turn" and "corner".
 * A phrase that comes down to one term gives null: "took her own life" must not mark every story about life.
 */
export function sensitiveEntry(words: string, collection: Collection, draft?: IndexedStory): Bag | null {
  const bag = collection.bagOfLine(words, draft);
  return lengthOf(bag) >= (words.includes(" ") ? 2 : 1) ? bag : null;
}

export function lengthOf({ counts }: Bag): number {
  let length = 0;
  for (let at = 0; at < counts.length; at++) length += counts[at];
  return length;
}

/** Gives a count of how often a bag mentions each of some groups of entries, made in one pass over it. */
export function mentionCounter(groups: readonly (readonly Bag[])[]): (bag: Bag) => number[] {
  const entries = groups.flatMap((bags, group) => bags.map(({ terms }) => ({ group, terms })));
  // A bag's last term is its rarest. Entries that end in the same one are chained, counting from 1.
  const first = new Uint32Array(entries.reduce((most, { terms }) => Math.max(most, terms[terms.length - 1] + 1), 0));
  const next = entries.map(({ terms }, at) => {
    const earlier = first[terms[terms.length - 1]];
    first[terms[terms.length - 1]] = at + 1;
    return earlier;
  });

  return (bag) => {
    const mentions = groups.map(() => 0);
    const strongest = groups.map(() => 0);
    for (let at = 0; at < bag.terms.length && bag.terms[at] < first.length; at++) {
      for (let entry = first[bag.terms[at]]; entry > 0; entry = next[entry - 1]) {
        const { group, terms } = entries[entry - 1];
        let count = bag.counts[at];
        // Entries of several words overlap ("shot dead", "shot killed"), so only the strongest of those counts.
        for (let other = 0; other < terms.length - 1 && count > strongest[group]; other++) {
          count = Math.min(count, countOf(bag, terms[other]));
        }
        if (terms.length === 1) mentions[group] += count;
        else if (count > strongest[group]) {
          mentions[group] += count - strongest[group];
          strongest[group] = count;
        }
      }
    }
    return mentions;
  };
}

/** Whether so many mentions make something a story's subject. */
export function isCentral(inText: number, inHeadline: number, length: number): boolean {
  return inHeadline > 0 || (inText >= FEWEST_MENTIONS && inText >= CENTRAL_SHARE * length);
}

/** Gives a test of whether a story is centred on one of the entries, and does not just mention it. */
export function centredOn(entries: readonly Bag[]): (story: IndexedStory) => boolean {
  const count = mentionCounter([entries]);
  return ({ bag, headline }) => isCentral(count(bag)[0], count(headline)[0], lengthOf(bag));
}
