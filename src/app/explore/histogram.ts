import { tallyOf } from "../../math/tally.ts";
import { hasTopics, rounded } from "../../recommend/corpus/catalog.ts";
import { publicCorpus } from "../../recommend/public-corpus.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { remembered } from "../runtime/remember.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { collectionIn } from "./topics.ts";

export interface Histogram {
  stories: number;
  median: number | null;
  bins: { from: number; to: number; count: number }[];
}

/** How unexpectedness is spread over the public stories, in equal bins from 0 to the largest score. */
export async function unexpectednessHistogram(
  workspace: Workspace,
  bins: number,
  language?: string,
): Promise<Histogram> {
  const snapshot = await workspace.trainedSnapshot();
  return remembered(snapshot, ["histogram", bins, language], () => histogramOf(snapshot, bins, language));
}

function histogramOf(snapshot: Snapshot, bins: number, language?: string): Histogram {
  const { catalog } = snapshot;
  const only = language === undefined ? undefined : collectionIn(catalog, language);
  const scores = publicCorpus(snapshot)
    .mostUnexpected.filter((story) => (!only || story.collection === only) && hasTopics(story))
    .map(({ unexpectedness }) => rounded(unexpectedness));
  const middle = (scores.length - 1) / 2;
  const width = (scores.at(0) || 1) / bins;
  const counts = tallyOf(scores.map((score) => Math.min(Math.floor(score / width), bins - 1)));
  return {
    stories: scores.length,
    median: scores.length === 0 ? null : rounded((scores[Math.floor(middle)] + scores[Math.ceil(middle)]) / 2),
    bins: Array.from({ length: bins }, (_, bin) => ({
      from: rounded(bin * width),
      to: rounded((bin + 1) * width),
      count: counts.get(bin) ?? 0,
    })),
  };
}
