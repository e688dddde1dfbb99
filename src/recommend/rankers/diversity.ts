import { orderBy, PAPER_RETRIEVAL, type Ranker } from "./ranker.ts";

/** The related stories that range most widely over topics: `div(d)` (Jenders et al., Eq. 1, after Bache et al.). */
export const diversity: Ranker = {
  ...PAPER_RETRIEVAL,
  score: (candidates) => orderBy(candidates, "diverse", ({ story }) => story.diversity),
};
