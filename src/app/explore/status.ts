import { largestFirst, tallyOf } from "../../math/tally.ts";
import { VERSION } from "../../net/version.ts";
import { DEFAULT_STRATEGY, STRATEGY_NAMES, type StrategyName } from "../../recommend/places/strategies/strategies.ts";
import { publicMetadata } from "../../recommend/public.ts";
import { DEFAULT_RANKER, RANKER_NAMES, type RankerName } from "../../recommend/rankers/rankers.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { UNDETERMINED } from "../../text/lexicon.ts";
import { measureDrift } from "../jobs/drift.ts";
import { remembered } from "../runtime/remember.ts";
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
  const snapshot = await workspace.snapshot();
  return remembered(snapshot, ["status"], () => statusAt(workspace, snapshot));
}

async function statusAt(workspace: Workspace, snapshot: Snapshot): Promise<CorpusStatus> {
  const { trainedAt, trained } = await measureDrift(workspace);
  const metadata = publicMetadata(snapshot);
  const sources = largestFirst(tallyOf(metadata.map(({ source }) => source)));
  const languages = largestFirst(tallyOf(metadata.map(({ language }) => language ?? UNDETERMINED)));
  const topics = snapshot.catalog.model?.languages.flatMap((language) => language.topics?.labels ?? []).length ?? 0;
  return {
    version: VERSION,
    stories: metadata.length,
    sources: sources.map(([name, stories]) => ({ name, stories })),
    languages: languages.map(([language, stories]) => ({ language, stories })),
    model: trainedAt === null ? null : { trainedAt, stories: trained, topics },
    rankers: RANKER_NAMES,
    defaultRanker: DEFAULT_RANKER,
    strategies: STRATEGY_NAMES,
    defaultStrategy: DEFAULT_STRATEGY,
  };
}
