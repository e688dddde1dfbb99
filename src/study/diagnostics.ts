import { median } from "simple-statistics";
import { largestFirst, tallyOf } from "../math/tally.ts";
import { rounded } from "../recommend/corpus/catalog.ts";
import type { Candidate } from "../recommend/corpus/collection.ts";
import type { IndexedStory } from "../recommend/corpus/indexed-story.ts";
import { cosine } from "../similarity/vector.ts";
import { meanOf } from "./analysis/statistics.ts";
import { pairsOf } from "./study.ts";

/** How a ranker behaves. None of this measures serendipity. A figure is null where there are no picks to go by. */
export interface Diagnostics {
  /** The share of the corpus that is picked at least once. */
  coverage: number | null;
  /** The share of lists with any pick. */
  listsWithPicks: number | null;
  fullLists: number | null;
  meanSimilarity: number | null;
  /** One minus the mean cosine between two picks of a list. */
  diversity: number | null;
  mostRepeated: { id: string; title: string; lists: number; share: number } | null;
  /** The median length of a pick over that of the corpus. */
  lengthBias: number | null;
  /** The share of picks that `cosine` makes too. */
  overlapWithCosine: number | null;
}

/** A ranker's picks for one story, with those of `cosine`. */
export interface Trial {
  picks: Candidate[];
  baseline: Candidate[];
}

export function diagnose(trials: Trial[], corpus: IndexedStory[], limit: number): Diagnostics {
  const picks = trials.flatMap((trial) => trial.picks);
  const stories = picks.map(({ story }) => story);
  const repeats = largestFirst(tallyOf(stories));
  const shared = trials.flatMap(({ picks, baseline }) =>
    picks.filter(({ story }) => baseline.some((other) => other.story === story)),
  );
  const [[favourite, lists] = []] = repeats;
  return {
    coverage: ratio(repeats.length, corpus.length),
    listsWithPicks: ratio(trials.filter(({ picks }) => picks.length > 0).length, trials.length),
    fullLists: ratio(trials.filter(({ picks }) => picks.length === limit).length, trials.length),
    meanSimilarity: roundedMean(picks.map(({ similarity }) => similarity)),
    diversity: roundedMean(trials.flatMap(({ picks }) => diversityOf(picks) ?? [])),
    mostRepeated:
      favourite && lists
        ? { id: favourite.meta.id, title: favourite.meta.title, lists, share: rounded(lists / trials.length) }
        : null,
    lengthBias: stories.length > 0 ? ratio(medianLength(stories), medianLength(corpus)) : null,
    overlapWithCosine: ratio(shared.length, picks.length),
  };
}

function diversityOf(picks: Candidate[]): number | null {
  return meanOf(pairsOf(picks.map(({ story }) => story.vector)).map(([first, second]) => 1 - cosine(first, second)));
}

function medianLength(stories: IndexedStory[]): number {
  return median(stories.map(({ meta }) => meta.wordCount));
}

function ratio(part: number, whole: number): number | null {
  return whole > 0 ? rounded(part / whole) : null;
}

function roundedMean(values: number[]): number | null {
  const mean = meanOf(values);
  return mean === null ? null : rounded(mean);
}
