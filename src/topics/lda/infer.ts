// Finds stories' topics under a finished model. A corpus and a single story take the same kernels, and so agree exactly.
import type { Bag } from "../../core/bags.ts";
import { MixtureList, type Mixtures, toMixture } from "../mixtures.ts";
import { BETA, countsOfTerm, type TopicTerms } from "../model.ts";
import type { StoryTopic } from "../unexpectedness.ts";
import { type Corpus, cutBatches, loadStory, openBatch } from "./batches.ts";
import { type CrewOptions, withCrew } from "./crew.ts";
import { type Kernels, simdKernels } from "./kernels.ts";
import { cutShards } from "./plan.ts";
import { openWorkspace, padded, rowAt, SHARDS, type Workspace } from "./workspace.ts";

/** `leaps`, `steps` and `sampleSize` of `profileStory`. */
const CLOSE_FIT = [8, 6, 128] as const;

export function inferMixtures(model: TopicTerms, corpus: Corpus, options: CrewOptions): Promise<Mixtures> {
  return withCrew(corpus, model.topics, options, async (crew) => {
    const { workspace } = crew;
    const terms = Array.from({ length: workspace.shape.terms }, (_, term) => model.vocabulary.from + term);
    loadTerms(workspace, model, terms);
    cutShards(workspace, new Uint32Array(terms.length).fill(1));
    await crew.run("weighTerms", SHARDS, BETA);

    const mixtures = new MixtureList();
    let done = 0;
    for (const batch of cutBatches(corpus, workspace.shape, workspace.shape.stories)) {
      const size = openBatch(workspace, batch);
      await crew.run("profileStory", size, BETA, ...CLOSE_FIT);
      for (let story = 0; story < size; story++) mixtures.add(readMixture(workspace, story));
      done += size;
      options.onProgress?.({ step: "Profiling stories", done, total: corpus.stories.length });
    }
    return mixtures.pack();
  });
}

/** Loads only the story's own terms, numbered from 0, so that one story costs no more than its length. */
export function inferMixture(model: TopicTerms, bag: Bag): StoryTopic[] {
  const { from, to } = model.vocabulary;
  const known = (entry: number) => bag.terms[entry] >= from && bag.terms[entry] < to;
  const counts = bag.counts.filter((_, entry) => known(entry));
  const terms = bag.terms.filter((_, entry) => known(entry));
  const { workspace, kernels } = deskFor(model.topics, terms.length);
  loadTerms(workspace, model, terms);
  workspace.shardStarts[1] = terms.length;
  kernels.weighTerms(0, BETA);

  workspace.offsets[1] = padded(terms.length);
  loadStory(workspace, 0, { terms: terms.map((_, entry) => entry), counts });
  kernels.profileStory(0, BETA, ...CLOSE_FIT);
  return readMixture(workspace, 0);
}

let desk: { workspace: Workspace; kernels: Kernels } | undefined;

/** A workspace for one story. The last one is kept, since a WebAssembly memory is slow to make. */
function deskFor(topics: number, terms: number): { workspace: Workspace; kernels: Kernels } {
  if (desk?.workspace.shape.topics !== topics || desk.workspace.shape.terms < terms) {
    const room = padded(2 * terms);
    const workspace = openWorkspace({ topics, terms: room, stories: 1, entries: room, threads: 1 });
    desk = { workspace, kernels: simdKernels(workspace) };
  }
  return desk;
}

function loadTerms({ termCounts, scales, row }: Workspace, model: TopicTerms, terms: ArrayLike<number>): void {
  for (let at = 0; at < terms.length; at++) termCounts.set(countsOfTerm(model, terms[at]) ?? [], at * row);
  scales.set(model.totals.map((total) => 1 / total));
}

function readMixture(workspace: Workspace, story: number): StoryTopic[] {
  return toMixture(rowAt(workspace, workspace.words, story), rowAt(workspace, workspace.specificities, story));
}
