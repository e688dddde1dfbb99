import { SHARD_STEPS } from "../recommend/corpus/indexing.ts";
import { Lexicon } from "../text/lexicon.ts";
import type { Shard } from "../text/shard.ts";

export interface ShardTask {
  language: string;
  first: number;
  /** Its place in `SHARD_STEPS`. */
  step: number;
  settings: unknown[];
}

let shard: Shard | undefined;

export default function runStep({ language, first, step, settings }: ShardTask): unknown {
  shard ??= { lexicon: new Lexicon(language), documents: [], first };
  return Reflect.apply(SHARD_STEPS[step], undefined, [shard, ...settings]);
}
