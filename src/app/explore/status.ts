import { compareText } from "../../math/sorted.ts";
import { VERSION } from "../../net/version.ts";
import { DEFAULT_STRATEGY, STRATEGY_NAMES, type StrategyName } from "../../recommend/places/strategies/strategies.ts";
import { publicCorpus } from "../../recommend/public-corpus.ts";
import { DEFAULT_RANKER, RANKER_NAMES, type RankerName } from "../../recommend/rankers/rankers.ts";
import { measureDrift } from "../jobs/drift.ts";
import type { Workspace } from "../runtime/workspace.ts";

export interface CorpusStatus {
  version: string;
  /** Every count is of public stories. */
  stories: number;
  sources: { name: string; stories: number }[];
  languages: { language: string; stories: number }[];
  model: { trainedAt: string; stories: number; topics: number } | null;
  rankers: RankerName[];
  defaultRanker: RankerName;
  strategies: StrategyName[];
  defaultStrategy: StrategyName;
}

export async function corpusStatus(workspace: Workspace): Promise<CorpusStatus> {
  const { trainedAt, trained } = await measureDrift(workspace);
  const snapshot = await workspace.snapshot();
  const { size, sources, languages } = publicCorpus(snapshot);
  const topics = snapshot.catalog.model?.languages.flatMap((language) => language.topics?.labels ?? []).length ?? 0;
  return {
    version: VERSION,
    stories: size,
    sources: commonestFirst(sources).map(([name, stories]) => ({ name, stories })),
    languages: commonestFirst(languages).map(([language, stories]) => ({ language, stories })),
    model: trainedAt === null ? null : { trainedAt, stories: trained, topics },
    rankers: RANKER_NAMES,
    defaultRanker: DEFAULT_RANKER,
    strategies: STRATEGY_NAMES,
    defaultStrategy: DEFAULT_STRATEGY,
  };
}

function commonestFirst(tally: Map<string, number>): [name: string, stories: number][] {
  return [...tally].sort((first, second) => second[1] - first[1] || compareText(first[0], second[0]));
}
