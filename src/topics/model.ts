/** The term ids that a model knows: `from` up to, but not including, `to`. */
export interface TermRange {
  from: number;
  to: number;
}

/** What LDA learns. */
export interface TopicTerms {
  topics: number;
  vocabulary: TermRange;
  /** For each term, a row of its expected count in each topic. */
  termCounts: Float32Array;
  /** The smoothed number of words in each topic. */
  totals: Float32Array;
}

/** How topics share stories. Both tables are `topics` by `topics`. */
export interface TopicRelations {
  /** Each topic's share of the corpus. */
  sizes: Float32Array;
  /** `dis` (Jenders et al., Eq. 6-7). */
  dissimilarities: Float32Array;
  /** `delta` (Jenders et al., Eq. 1). */
  distances: Float32Array;
}

export interface TopicModel extends TopicTerms, TopicRelations {}

/** The Dirichlet priors on a story's topics and on a topic's terms. */
export const ALPHA = 0.1;
export const BETA = 0.01;

/** The weight of probability against lift in a label (Sievert and Shirley's relevance). */
const RELEVANCE = 0.6;
const MIN_LABEL_COUNT = 0.1;

export function topicDissimilarity(model: TopicModel, first: number, second: number): number {
  return model.dissimilarities[first * model.topics + second];
}

/** A term's expected count in each topic, or null outside the vocabulary. */
export function countsOfTerm({ topics, vocabulary, termCounts }: TopicTerms, term: number): Float32Array | null {
  if (term < vocabulary.from || term >= vocabulary.to) return null;
  const start = (term - vocabulary.from) * topics;
  return termCounts.subarray(start, start + topics);
}

/** p(w|z), or 0 outside the vocabulary. */
export function termProbability(model: TopicTerms, term: number, topic: number): number {
  const counts = countsOfTerm(model, term);
  return counts ? (counts[topic] + BETA) / model.totals[topic] : 0;
}

/** p(z|w), or null outside the vocabulary. */
export function topicsOfTerm(model: TopicTerms, term: number): Float32Array | null {
  const counts = countsOfTerm(model, term);
  if (counts === null) return null;
  const total = counts.reduce((sum, count) => sum + count, model.topics * BETA);
  return counts.map((count) => (count + BETA) / total);
}

/** By topic, the terms that label it best: common in it, and rare outside it. A topic that drew no words has none. */
export function topTerms({ topics, vocabulary, termCounts }: TopicTerms, limit: number): number[][] {
  const leaders = Array.from({ length: topics }, (): { term: number; relevance: number }[] => []);
  for (let term = vocabulary.from, row = 0; term < vocabulary.to; term++, row += topics) {
    let overall = 0;
    for (let topic = 0; topic < topics; topic++) overall += termCounts[row + topic];
    for (let topic = 0; topic < topics; topic++) {
      const count = termCounts[row + topic];
      if (count < MIN_LABEL_COUNT) continue;
      const relevance = RELEVANCE * Math.log(count) + (1 - RELEVANCE) * Math.log(count / overall);
      const best = leaders[topic];
      const rank = best.findLastIndex((other) => other.relevance >= relevance) + 1;
      if (rank < limit) leaders[topic] = best.toSpliced(rank, 0, { term, relevance }).slice(0, limit);
    }
  }
  return leaders.map((best) => best.map(({ term }) => term));
}
