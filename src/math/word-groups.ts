/** Fitted weights of words, rounded so that they can be listed in groups. White space parts the words of a group. */
export type WordGroups = [weight: number, words: string][];

export function byWord(groups: WordGroups): Map<string, number> {
  return new Map(groups.flatMap(([weight, words]) => words.split(/\s+/).map((word) => [word, weight])));
}
