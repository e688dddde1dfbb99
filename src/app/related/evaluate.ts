import { setImmediate } from "node:timers/promises";
import { checkIfGiven, checkSeed } from "../../core/check.ts";
import type { Listener } from "../../core/progress.ts";
import { RANKER_NAMES, type RankerName } from "../../recommend/rankers/rankers.ts";
import { selectRelated } from "../../recommend/related.ts";
import { type Diagnostics, diagnose, type Trial } from "../../study/diagnostics.ts";
import { withoutPins } from "../../study/protocols/pool.ts";
import { inRandomOrder, PICKS } from "../../study/protocols/reading.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { checkArms } from "../study/options.ts";

export interface EvaluateOptions extends Listener {
  /** Every ranker by default. */
  rankers?: string[];
  /** How many random stories to make lists for. Every public story by default. */
  sample?: number;
  seed?: number;
}

export interface Evaluation {
  /** The public stories. */
  stories: number;
  lists: number;
  /** Lists for clearly sensitive stories, which every ranker leaves to `cosine`. */
  sensitive: number;
  rankers: Record<string, Diagnostics>;
  note: string;
}

const NOTE = "These are diagnostics, not a measure of serendipity. For that, ask raters: `byway study create`.";

/** Offline figures for the lists that each ranker gives readers. */
export async function evaluate(workspace: Workspace, options: EvaluateOptions = {}): Promise<Evaluation> {
  const rankers = checkArms("ranker", options.rankers ?? RANKER_NAMES, RANKER_NAMES);
  const size = checkIfGiven("sample", options.sample);
  const snapshot = withoutPins(await workspace.trainedSnapshot());
  const corpus = inRandomOrder(snapshot, checkSeed(options.seed));
  const sources = corpus.slice(0, size);

  const trials = new Map(rankers.map((ranker): [RankerName, Trial[]] => [ranker, []]));
  for (const [done, source] of sources.entries()) {
    // Only what the figures need is kept, since there may be lists for the whole corpus.
    const picksOf = (ranker: RankerName) =>
      selectRelated(snapshot, source, { ranker, limit: PICKS }).picks.map(({ story, similarity }) => ({
        story,
        similarity,
      }));
    const baseline = picksOf("cosine");
    for (const [ranker, own] of trials) own.push({ picks: ranker === "cosine" ? baseline : picksOf(ranker), baseline });
    options.onProgress?.({ step: "Making lists", done, total: sources.length });
    // A server has readers to answer meanwhile.
    await setImmediate();
  }
  return {
    stories: corpus.length,
    lists: sources.length,
    sensitive: sources.filter((source) => snapshot.policy.needsPlainPicks(source)).length,
    rankers: Object.fromEntries(Array.from(trials, ([ranker, own]) => [ranker, diagnose(own, corpus, PICKS)])),
    note: NOTE,
  };
}
