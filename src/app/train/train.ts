import { checkIfGiven, checkRange, checkSeed } from "../../core/check.ts";
import { BywayError } from "../../core/errors.ts";
import type { Listener } from "../../core/progress.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { compareText } from "../../math/sorted.ts";
import { groupBy, largestFirst, tallyOf } from "../../math/tally.ts";
import { compareStories } from "../../recommend/corpus/indexed-story.ts";
import type { Model } from "../../recommend/corpus/model.ts";
import { packMetadata } from "../../recommend/corpus/packed-metadata.ts";
import { fitCorpusTopics } from "../../recommend/corpus/topic-fitting.ts";
import { whyHidden } from "../../recommend/eligibility.ts";
import { Policy } from "../../recommend/policy.ts";
import { readMetadata } from "../../store/metadata.ts";
import {
  deleteModels,
  findWholeModel,
  listModels,
  type ModelInfo,
  publishModel,
  readTopicHistory,
} from "../../store/models.ts";
import { savePackedMetadata } from "../../store/packed-metadata.ts";
import { readRules } from "../../store/rules.ts";
import { saveSetting } from "../../store/settings.ts";
import { wasPurgedSince } from "../../store/stories.ts";
import { UNDETERMINED } from "../../text/lexicon.ts";
import { analyseStories } from "../analyse/analyse.ts";
import { locateStories } from "../analyse/locate.ts";
import { defaultThreads, type Workspace } from "../runtime/workspace.ts";
import { eraseTraces } from "../takedown/purge.ts";
import { learnHubnessPenalties } from "./hubness.ts";
import { checkMemory } from "./memory.ts";
import { readCorpus } from "./read-corpus.ts";

export interface TrainOptions extends Listener {
  /** For each language. By default it follows the number of stories. */
  topics?: number;
  seed?: number;
  threads?: number;
}

export interface TrainReport {
  stories: number;
  topics: number;
  seconds: number;
  languages: { language: string; stories: number; copies: number; topics: number }[];
}

/** Fits a model for each language to the public stories, and swaps them in together. */
export async function train(workspace: Workspace, options: TrainOptions = {}): Promise<TrainReport> {
  const started = performance.now();
  const { store } = workspace;
  const topics = checkIfGiven("topics", options.topics);
  const seed = checkSeed(options.seed);
  const threads = checkRange("threads", options.threads ?? defaultThreads());
  await analyseStories(workspace, options);
  await locateStories(workspace, { ...options, settle: true });

  const { revision } = await store.state();
  const all = await readMetadata(store.db, 0);
  const metadata = await trainingSet(workspace, all);
  const spareBytes = checkMemory(metadata, topics);
  const previous = await readTopicHistory(store.db);
  const model: Model = { revision, languages: [], nextTopicId: previous.nextId };
  for (const [language, members] of byLanguage(metadata)) {
    const corpus = await readCorpus(store.db, language, members, { ...options, threads });
    const history = { previous: previous.labels[language] ?? [], nextId: model.nextTopicId };
    const fitted = await fitCorpusTopics(corpus, { ...options, ...history, topics, seed, threads });
    const learned = { ...corpus.model, topics: fitted };
    model.languages.push({
      ...learned,
      hubnessPenalties: await learnHubnessPenalties(learned, members, { ...options, threads, spareBytes }),
    });
    model.nextTopicId = Math.max(model.nextTopicId, ...(fitted?.labels ?? []).map(({ id }) => id + 1));
  }

  const packed = packMetadata(model, all);
  const damaged: ModelInfo[] = [];
  await findWholeModel(store.db, (info) => damaged.push(info));
  await store.change(async (db, version) => {
    // A training that began later has seen more, and stays.
    if ((await listModels(db)).some((stored) => stored.revision > revision)) return;
    await deleteModels(db, damaged);
    await publishModel(db, version, model, workspace.clock());
    await savePackedMetadata(db, version, revision, packed);
    await saveSetting(db, "training", { topics, seed });
  });
  // A purge during the training has not reached the new model's labels.
  if (await wasPurgedSince(store.db, revision)) await eraseTraces(workspace);
  return reportOn(model, (performance.now() - started) / 1000);
}

/** The analysed public stories, longest first. */
async function trainingSet({ store, clock }: Workspace, all: StoryMetadata[]): Promise<StoryMetadata[]> {
  const audience = { policy: new Policy(await readRules(store.db)), now: clock().getTime() };
  const metadata = all.filter((meta) => meta.analysed !== null && !whyHidden(meta, audience));
  if (metadata.length === 0) {
    throw new BywayError("not-ready", "There are no published stories to train on. Run `byway import FILE` first.");
  }
  return metadata.sort((first, second) => second.wordCount - first.wordCount || compareStories(first, second));
}

/** The largest language first. Stories of unknown language join it. */
function byLanguage(metadata: StoryMetadata[]): [string, StoryMetadata[]][] {
  const known = metadata.flatMap(({ language }) => language ?? []).sort(compareText);
  const main = largestFirst(tallyOf(known)).at(0)?.[0] ?? UNDETERMINED;
  return [...groupBy(metadata, ({ language }) => language ?? main)].sort(
    (first, second) => second[1].length - first[1].length,
  );
}

function reportOn(model: Model, seconds: number): TrainReport {
  const languages = model.languages.map(({ language, storyIds, copies, topics }) => ({
    language,
    stories: storyIds.length,
    copies: copies.reduce((sum, mark) => sum + mark, 0),
    topics: topics?.labels.length ?? 0,
  }));
  const total = (field: "stories" | "topics") => languages.reduce((sum, language) => sum + language[field], 0);
  return { stories: total("stories"), topics: total("topics"), seconds: Math.round(seconds * 100) / 100, languages };
}
