import { INDEXING_STEPS } from "../recommend/corpus/indexing.ts";
import { unpack } from "../store/pack.ts";
import { Lexicon } from "../text/lexicon.ts";
import { type Passage, toPassage } from "../text/passage.ts";
import { addPassages, type Shard } from "../text/shard.ts";

/** What a thread can be asked to do with its shard. */
export const SHARD_STEPS = [addPacked, ...INDEXING_STEPS];

export function emptyShard(language: string, first: number): Shard {
  return { lexicon: new Lexicon(language), documents: [], first };
}

/** A story that was purged meanwhile has no passage. It keeps its position, with no words. */
export function addPacked(shard: Shard, packed: (Uint8Array | undefined)[]): void {
  const passages = packed.map((bytes) => (bytes ? unpack<Passage>(bytes) : toPassage([""])));
  addPassages(shard, passages);
}
