import type { Listener } from "../../core/progress.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { type IndexedCorpus, indexCorpus } from "../../recommend/corpus/indexing.ts";
import { readPackedTokenised } from "../../store/analyses.ts";
import { inBatches } from "../../store/batches.ts";
import type { Database } from "../../store/tables.ts";
import type { OnShards, Shard } from "../../text/shard.ts";
import { allEnded, startPool } from "../runtime/threads.ts";
import { addPacked, emptyShard, SHARD_STEPS } from "./shard-steps.ts";
import type { ShardTask } from "./shard-worker.ts";

/** For fewer words than this, starting a thread takes longer than it saves. */
const WORDS_PER_THREAD = 1_000_000;

/** What holds one shard: a thread of its own, or this one. */
interface Holder {
  run: <Settings extends unknown[], Result>(
    step: (shard: Shard, ...settings: Settings) => Result,
    ...settings: Settings
  ) => Promise<Result>;
  close(): Promise<void>;
}

/** Streams one language's stories into shards, and indexes them. The result is the same for any number of threads. */
export async function readCorpus(
  db: Database,
  language: string,
  metadata: readonly StoryMetadata[],
  { threads, onProgress }: Listener & { threads: number },
): Promise<IndexedCorpus> {
  const starts = shardStarts(metadata, threads);
  const holders: Holder[] = [];
  let done = 0;
  async function fill(holder: Holder, shard: number): Promise<void> {
    let adding: Promise<void> | undefined;
    for (const batch of inBatches(metadata.slice(starts[shard], starts[shard + 1]))) {
      // The next batch is read while the thread takes in the last.
      const ids = batch.map(({ id }) => id);
      const [tokenisedTexts] = await Promise.all([readPackedTokenised(db, ids), adding]);
      done += batch.length;
      onProgress?.({ step: "Indexing", done, total: metadata.length });
      adding = holder.run(addPacked, tokenisedTexts);
    }
    await adding;
  }
  const onShards: OnShards = (step, ...settings) => Promise.all(holders.map(({ run }) => run(step, ...settings)));
  try {
    for (const first of starts) holders.push(starts.length > 1 ? await threadFor(language, first) : here(language));
    await allEnded(holders.map(fill));
    return await indexCorpus(language, metadata, onShards);
  } finally {
    await Promise.all(holders.map(({ close }) => close()));
  }
}

/** Cuts the corpus into stretches with equally many words. */
function shardStarts(metadata: readonly StoryMetadata[], threads: number): number[] {
  const words = metadata.reduce((sum, { wordCount }) => sum + wordCount, 0);
  const shards = Math.min(threads, Math.floor(words / WORDS_PER_THREAD));
  const starts = [0];
  let passed = 0;
  for (const [position, { wordCount }] of metadata.entries()) {
    if (starts.length < shards && passed >= (words * starts.length) / shards) starts.push(position);
    passed += wordCount;
  }
  return starts;
}

function here(language: string): Holder {
  const shard = emptyShard(language, 0);
  return { run: async (step, ...settings) => step(shard, ...settings), close: async () => {} };
}

async function threadFor(language: string, first: number): Promise<Holder> {
  const pool = await startPool("app/train/shard-worker.js", 1);
  return {
    run: (step, ...settings) =>
      pool.run({ language, first, step: (SHARD_STEPS as unknown[]).indexOf(step), settings } satisfies ShardTask),
    close: () => pool.destroy(),
  };
}
