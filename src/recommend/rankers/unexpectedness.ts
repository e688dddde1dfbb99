import { orderBy, PAPER_RETRIEVAL, type Ranker } from "./ranker.ts";

/** The related stories whose own topics most rarely meet: `u(d)` (Jenders et al., Eq. 3). */
export const unexpectedness: Ranker = {
  ...PAPER_RETRIEVAL,
  score: (candidates) => orderBy(candidates, "unexpected", ({ story }) => story.unexpectedness),
};
