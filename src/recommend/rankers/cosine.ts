import { PAPER_RETRIEVAL, type Ranker, withScore } from "./ranker.ts";

/** The most similar stories by tf-idf: what a "related posts" box does. */
export const cosine: Ranker = {
  ...PAPER_RETRIEVAL,
  expectedReads: (limit) => 4 * limit,
  *score(candidates) {
    for (const candidate of candidates) yield withScore(candidate, "similar", candidate.similarity);
  },
};
