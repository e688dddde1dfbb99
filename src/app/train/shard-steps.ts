import { INDEXING_STEPS } from "../../recommend/corpus/indexing.ts";
import { unpack } from "../../store/pack.ts";
import { Lexicon } from "../../text/lexicon.ts";
import { addPassages, type Shard } from "../../text/shard.ts";
import { type TokenisedText, tokenise } from "../../text/tokenised-text.ts";

/** What a thread can be asked to do with its shard. */
export const SHARD_STEPS = [addPacked, ...INDEXING_STEPS];

export function emptyShard(language: string, first: number): Shard {
  return { lexicon: new Lexicon(language), documents: [], first };
}

/** A story that was purged meanwhile has no tokenised text. It keeps its position, with no words. */
export function addPacked(shard: Shard, packed: (Uint8Array | undefined)[]): void {
  const tokenisedTexts = packed.map((bytes) => (bytes ? unpack<TokenisedText>(bytes) : tokenise([""])));
  addPassages(shard, tokenisedTexts);
}
