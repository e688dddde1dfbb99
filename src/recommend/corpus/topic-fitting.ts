import type { Listener } from "../../core/progress.ts";
import type { Vocabulary } from "../../similarity/vocabulary.ts";
import { fitTopics, suggestTopics } from "../../topics/fit.ts";
import { carryTopicIds } from "../../topics/identity.ts";
import { type TopicModel, termProbability, topTerms } from "../../topics/model.ts";
import type { IndexedCorpus } from "./indexing.ts";
import type { FittedTopics, TopicLabel } from "./model.ts";

const LABEL_WORDS = 12;
const SIGNATURE_TERMS = 50;
const MOST_TOPIC_TERMS = 60_000;

export interface TopicSettings extends Listener {
  topics?: number;
  seed: number;
  threads: number;
  /** The topics of the last training, and the first id that none has had. */
  previous: TopicLabel[];
  nextId: number;
}

/** Terms in most stories tell no topics apart, and those in a handful belong to a story, not a topic. */
function topicVocabulary({ frequencies, stories }: Vocabulary): { from: number; to: number } {
  const fewest = stories < 1000 ? 2 : stories < 10_000 ? 3 : 5;
  const most = stories < 50 ? stories : 0.6 * stories;
  const firstWith = (test: (frequency: number) => boolean) => {
    const term = frequencies.findIndex(test);
    return term < 0 ? frequencies.length : term;
  };
  const from = firstWith((frequency) => frequency <= most);
  const rare = firstWith((frequency) => frequency < fewest);
  return { from, to: Math.max(from, Math.min(rare, from + MOST_TOPIC_TERMS)) };
}

export async function fitCorpusTopics(corpus: IndexedCorpus, settings: TopicSettings): Promise<FittedTopics | null> {
  const { vocabulary, index } = corpus.model;
  const range = topicVocabulary(vocabulary);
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
  const { hashes, numbers } = corpus.model.vocabulary;
  const hashOfTerm = new Float64Array(hashes.length);
  for (const [at, term] of numbers.entries()) hashOfTerm[term] = hashes[at];
  const unnumbered = Array.from({ length: model.topics }, (_, topic) => {
    const terms = topTerms(model, topic, SIGNATURE_TERMS);
    return {
      words: terms.slice(0, LABEL_WORDS).map((term) => corpus.spellings.get(hashOfTerm[term]) ?? ""),
      signature: terms.map((term): [number, number] => [hashOfTerm[term], termProbability(model, term, topic)]),
    };
  });
  const ids = carryTopicIds(
    previous.map(({ id, signature }) => ({ id, terms: new Map(signature) })),
    unnumbered.map(({ signature }) => new Map(signature)),
    nextId,
  );
  return unnumbered.map((label, topic) => ({ id: ids[topic], ...label }));
}
