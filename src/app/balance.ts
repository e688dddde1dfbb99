import type { Listener } from "../core/progress.ts";
import type { StoryCard } from "../core/story.ts";
import type { LanguageModel } from "../recommend/corpus/model.ts";
import { type Field, fieldFinder, learnUbiquity, sampleOf } from "../recommend/rankers/bridge/ubiquity.ts";
import { inBatches } from "../store/batches.ts";
import { toSharedParts } from "../store/pack.ts";
import type { BalanceData } from "./balance-worker.ts";
import { runInThreads } from "./threads.ts";

const LISTS_PER_TASK = 25;
/** A thread needs longer to start and warm up than the lists of fewer stories take. */
const STORIES_PER_THREAD = 1000;
/** Each thread has its own copy of the cards, and more would spend longer on getting it than they save. */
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
  model: LanguageModel,
  cards: readonly StoryCard[],
  options: BalanceOptions,
): Promise<Float32Array> {
  const affordable = options.spareBytes / (BYTES_PER_STORY * cards.length);
  const threads = Math.floor(Math.min(options.threads, MOST_THREADS, cards.length / STORIES_PER_THREAD, affordable));
  const sample = sampleOf(model);
  const fields: Field[] = [];
  let findField: ReturnType<typeof fieldFinder> | undefined;
  await runInThreads([...inBatches(sample, LISTS_PER_TASK)], threads, {
    worker: "app/balance-worker.js",
    workerData: (): BalanceData => ({ model: toSharedParts(model), cards }),
    load: async (positions) => positions,
    async inline(positions) {
      findField ??= fieldFinder(model, cards);
      return positions.map(findField);
    },
    async save(found) {
      fields.push(...found);
      options.onProgress?.({ step: "Balancing picks", done: fields.length, total: sample.length });
    },
  });
  return learnUbiquity(fields, cards.length);
}
