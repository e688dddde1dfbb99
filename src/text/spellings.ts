import { compareText } from "../math/sorted.ts";
import { countUses } from "./document.ts";
import type { Shard } from "./shard.ts";

/** By spelling: the hash of its term, and how strongly the stories favour it. */
type SpellingVotes = Map<string, { term: number; uses: number }>;

/** Counts the spellings of some terms, in the stories that are marked in `counted`. */
export function countSpellings(
  { documents, lexicon, first }: Shard,
  counted: Uint8Array,
  terms: Float64Array,
): SpellingVotes {
  const uses = countUses(
    documents.filter((_, story) => counted[first + story]),
    lexicon,
  );
  const wanted = new Set(terms);
  const votes: SpellingVotes = new Map();
  lexicon.terms.forEach((term, word) => {
    // A capital is often only the start of a sentence, so it needs a clear majority.
    if (wanted.has(term)) addVotes(votes, lexicon.labels[word], term, uses[word] * (lexicon.capitalised[word] ? 1 : 3));
  });
  return votes;
}

/** By a term's hash. */
export function commonestSpellings(byShard: SpellingVotes[]): Map<number, string> {
  const votes: SpellingVotes = new Map();
  for (const shard of byShard) for (const [spelling, { term, uses }] of shard) addVotes(votes, spelling, term, uses);
  const weakestFirst = [...votes].sort((a, b) => a[1].uses - b[1].uses || compareText(a[0], b[0]));
  return new Map(weakestFirst.map(([spelling, { term }]) => [term, spelling]));
}

function addVotes(votes: SpellingVotes, spelling: string, term: number, uses: number): void {
  if (uses > 0) votes.set(spelling, { term, uses: uses + (votes.get(spelling)?.uses ?? 0) });
}
