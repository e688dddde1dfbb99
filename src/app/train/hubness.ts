import type { Listener } from "../../core/progress.ts";
import type { StoryMetadata } from "../../core/story.ts";
import type { LanguageIndex } from "../../recommend/corpus/model.ts";
import { type Field, fieldFinder, learnUbiquity, sampleOf } from "../../recommend/rankers/bridge/ubiquity.ts";
import { inBatches } from "../../store/batches.ts";
import { toSharedParts } from "../../store/pack.ts";
import { runInThreads } from "../runtime/threads.ts";
import type { BalanceData } from "./hubness-worker.ts";

const LISTS_PER_TASK = 25;
/** A thread needs longer to start and warm up than the lists of fewer stories take. */
const STORIES_PER_THREAD = 1000;
/** Each thread has its own copy of the metadata, and more would spend longer on getting it than they save. */
const MOST_THREADS = 4;
/** About what a thread holds for each story, with its part of the model's shared copy. */
const BYTES_PER_STORY = 3000;

export interface BalanceOptions extends Listener {
  threads: number;
  /** The memory that training can do without. */
  spareBytes: number;
}

/** Learns each story's `ubiquity`. The result is the same for any number of threads. */
export async function balancePicks(
  model: LanguageIndex,
  metadata: readonly StoryMetadata[],
  options: BalanceOptions,
): Promise<Float32Array> {
  const affordable = options.spareBytes / (BYTES_PER_STORY * metadata.length);
  const threads = Math.floor(Math.min(options.threads, MOST_THREADS, metadata.length / STORIES_PER_THREAD, affordable));
  const sample = sampleOf(model);
  const fields: Field[] = [];
  let findField: ReturnType<typeof fieldFinder> | undefined;
  await runInThreads([...inBatches(sample, LISTS_PER_TASK)], threads, {
    worker: "app/train/hubness-worker.js",
    workerData: (): BalanceData => ({ model: toSharedParts(model), metadata }),
    load: async (positions) => positions,
    async inline(positions) {
      findField ??= fieldFinder(model, metadata);
      return positions.map(findField);
    },
    async save(found) {
      fields.push(...found);
      options.onProgress?.({ step: "Balancing picks", done: fields.length, total: sample.length });
    },
  });
  return learnUbiquity(fields, metadata.length);
}
