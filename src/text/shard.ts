import { type Document, toDocument } from "./document.ts";
import type { Lexicon } from "./lexicon.ts";
import type { TokenisedText } from "./tokenised-text.ts";

/** A stretch of a corpus that one thread holds. Shards agree on hashes, and not on the numbers of their words. */
export interface Shard {
  lexicon: Lexicon;
  documents: Document[];
  /** The position of its first story in the corpus. */
  first: number;
}

/** Runs a step on every shard, and gives their results in the corpus's order. Settings and results are plain data. */
export type OnShards = <Settings extends unknown[], Result>(
  step: (shard: Shard, ...settings: Settings) => Result,
  ...settings: Settings
) => Promise<Result[]>;

export function addPassages({ documents, lexicon }: Shard, tokenisedTexts: TokenisedText[]): void {
  for (const tokenised of tokenisedTexts) documents.push(toDocument(tokenised, lexicon));
}
