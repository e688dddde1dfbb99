import type { Listener } from "../../core/progress.ts";
import type { StoryMetadata } from "../../core/story.ts";
import type { LanguageIndex } from "../../recommend/corpus/model.ts";
import {
  type CandidateList,
  candidateLister,
  fitHubnessPenalties,
  sampleOf,
} from "../../recommend/rankers/bridge/hubness.ts";
import { inBatches } from "../../store/batches.ts";
import { toSharedParts } from "../../store/pack.ts";
import { runInThreads } from "../runtime/threads.ts";
import type { HubnessData } from "./hubness-worker.ts";

const LISTS_PER_TASK = 25;
/** With fewer stories than this, starting a thread takes longer than it saves. */
const STORIES_PER_THREAD = 1000;
/** Each thread has its own copy of the metadata, and beyond this many the copying outweighs the gain. */
const MOST_THREADS = 4;
/** About what a thread holds for each story, with its part of the model's shared copy. */
const BYTES_PER_STORY = 3000;

interface HubnessOptions extends Listener {
  threads: number;
  /** The memory that training can do without. */
  spareBytes: number;
}

/** By position in the model. The result is the same for any number of threads. */
export async function learnHubnessPenalties(
  model: LanguageIndex,
  metadata: readonly StoryMetadata[],
  options: HubnessOptions,
): Promise<Float32Array> {
  const affordable = options.spareBytes / (BYTES_PER_STORY * metadata.length);
  const threads = Math.floor(Math.min(options.threads, MOST_THREADS, metadata.length / STORIES_PER_THREAD, affordable));
  const sample = sampleOf(model);
  const lists: CandidateList[] = [];
  let candidatesOf: ReturnType<typeof candidateLister> | undefined;
  await runInThreads(inBatches(sample, LISTS_PER_TASK), threads, {
    worker: "app/train/hubness-worker.js",
    workerData: (): HubnessData => ({ model: toSharedParts(model), metadata }),
    load: async (positions) => positions,
    async inline(positions) {
      candidatesOf ??= candidateLister(model, metadata);
      return positions.map(candidatesOf);
    },
    async save(found) {
      lists.push(...found);
      options.onProgress?.({ step: "Balancing picks", done: lists.length, total: sample.length });
    },
  });
  return fitHubnessPenalties(lists, metadata.length);
}
