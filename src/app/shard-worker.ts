import { INDEXING_STEPS } from "../recommend/corpus/indexing.ts";
import { unpack } from "../store/pack.ts";
import { Lexicon } from "../text/lexicon.ts";
import { type Passage, toPassage } from "../text/passage.ts";
import { addPassages, type Shard } from "../text/shard.ts";

/** What a thread can be asked to do with its shard. */
export const STEPS = [addPacked, ...INDEXING_STEPS];

export interface ShardTask {
  language: string;
  first: number;
  /** Its place in `STEPS`. */
  step: number;
  settings: unknown[];
}

let shard: Shard | undefined;

export default function runStep({ language, first, step, settings }: ShardTask): unknown {
  shard ??= { lexicon: new Lexicon(language), documents: [], first };
  return Reflect.apply(STEPS[step], undefined, [shard, ...settings]);
}

/** A story that was purged meanwhile has no passage. It keeps its position, with no words. */
export function addPacked(shard: Shard, passages: (Uint8Array | undefined)[]): void {
  addPassages(
    shard,
    passages.map((packed) => (packed ? unpack<Passage>(packed) : toPassage([""]))),
  );
}
