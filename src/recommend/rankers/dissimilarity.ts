import { klDivergence } from "../../topics/divergence.ts";
import { orderBy, PAPER_MIN_SIMILARITY, type Ranker } from "./ranker.ts";

/** The related stories whose topics are furthest from the source's, by KL divergence (Jenders et al., section 3.1). */
export const dissimilarity: Ranker = {
  minSimilarity: PAPER_MIN_SIMILARITY,
  rank({ source, candidates }) {
    const { shares } = source;
    return orderBy(candidates, "different", ({ story }) => klDivergence(shares, story.shares));
  },
};
