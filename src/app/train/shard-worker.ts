import type { Shard } from "../../text/shard.ts";
import { emptyShard, SHARD_STEPS } from "./shard-steps.ts";

export interface ShardTask {
  language: string;
  first: number;
  /** Its place in `SHARD_STEPS`. */
  step: number;
  settings: unknown[];
}

let shard: Shard | undefined;

export default function runStep({ language, first, step, settings }: ShardTask): unknown {
  shard ??= emptyShard(language, first);
  return Reflect.apply(SHARD_STEPS[step], undefined, [shard, ...settings]);
}
