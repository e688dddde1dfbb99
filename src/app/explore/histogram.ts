import { tallyOf } from "../../math/tally.ts";
import { rounded } from "../../recommend/corpus/catalog.ts";
import { publicCards } from "../../recommend/public.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { remembered } from "../remember.ts";
import type { Workspace } from "../workspace.ts";

export interface Histogram {
  stories: number;
  median: number | null;
  bins: { from: number; to: number; count: number }[];
}

/** How unexpectedness is spread over the public stories, in equal bins from 0 to the largest score. */
export async function unexpectednessHistogram(workspace: Workspace, bins: number): Promise<Histogram> {
  const snapshot = await workspace.trainedSnapshot();
  return remembered(snapshot, ["histogram", bins], () => histogramOf(snapshot, bins));
}

function histogramOf(snapshot: Snapshot, bins: number): Histogram {
  const { catalog } = snapshot;
  const cards = publicCards(snapshot);
  const scores = Float64Array.from(cards.flatMap((card) => catalog.describe(card).unexpectedness ?? [])).sort();
  const middle = (scores.length - 1) / 2;
  const width = (scores.at(-1) || 1) / bins;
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
