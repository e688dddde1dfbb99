import { klDivergence } from "../../topics/divergence.ts";
import { orderBy, PAPER_RETRIEVAL, type Ranker } from "./ranker.ts";

/** The related stories whose topics are furthest from the source's, by KL divergence (Jenders et al., section 3.1). */
export const dissimilarity: Ranker = {
  ...PAPER_RETRIEVAL,
  score(candidates, { source }) {
    const { shares } = source;
    return orderBy(candidates, "different", ({ story }) => klDivergence(shares, story.shares));
  },
};
