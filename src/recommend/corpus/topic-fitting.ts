import type { Listener } from "../../core/progress.ts";
import { hashesByTerm } from "../../similarity/vocabulary.ts";
import { fitTopics, suggestTopics } from "../../topics/fit.ts";
import { carryTopicIds } from "../../topics/identity.ts";
import { type TopicModel, termProbability, topTerms } from "../../topics/model.ts";
import type { IndexedCorpus } from "./indexing.ts";
import type { FittedTopics, TopicLabel } from "./model.ts";

const LABEL_WORDS = 12;
const SIGNATURE_TERMS = 50;

export interface TopicSettings extends Listener {
  topics?: number;
  seed: number;
  threads: number;
  /** The topics of the last training, and the first id that none has had. */
  previous: TopicLabel[];
  nextId: number;
}

export async function fitCorpusTopics(corpus: IndexedCorpus, settings: TopicSettings): Promise<FittedTopics | null> {
  const { vocabulary, index } = corpus.model;
  const range = corpus.topicTerms;
  if (range.from === range.to) return null;
  const { model, profiles } = await fitTopics(index.bags, {
    vocabulary: range,
    trainOn: corpus.trainOn,
    topics: Math.min(settings.topics ?? suggestTopics(vocabulary.stories), vocabulary.stories),
    seed: settings.seed,
    threads: settings.threads,
    onProgress: settings.onProgress,
  });
  return { model, profiles, labels: labelTopics(model, corpus, settings) };
}

function labelTopics(model: TopicModel, corpus: IndexedCorpus, { previous, nextId }: TopicSettings): TopicLabel[] {
  const hashOfTerm = hashesByTerm(corpus.model.vocabulary);
  const unnumbered = topTerms(model, SIGNATURE_TERMS).map((terms, topic) => ({
    words: terms.slice(0, LABEL_WORDS).map((term) => corpus.spellings.get(hashOfTerm[term]) ?? ""),
    signature: terms.map((term): [number, number] => [hashOfTerm[term], termProbability(model, term, topic)]),
  }));
  const ids = carryTopicIds(
    previous.map(({ id, signature }) => ({ id, terms: new Map(signature) })),
    unnumbered.map(({ signature }) => new Map(signature)),
    nextId,
  );
  return unnumbered.map((label, topic) => ({ id: ids[topic], ...label }));
}
