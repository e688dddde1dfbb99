import { PAPER_MIN_SIMILARITY, type Ranker } from "./ranker.ts";

/** The most similar stories by tf-idf: what a "related posts" box does. */
export const cosine: Ranker = {
  minSimilarity: PAPER_MIN_SIMILARITY,
  needs: (limit) => 4 * limit,
  *rank({ candidates }) {
    for (const candidate of candidates) yield { ...candidate, score: candidate.similarity, kind: "similar" };
  },
};
