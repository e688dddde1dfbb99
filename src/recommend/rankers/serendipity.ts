import { shortlist } from "../shortlist.ts";
import { type Proposer, surpriseChance } from "./booster.ts";
import { cosine } from "./cosine.ts";
import { bestFirst, PAPER_RETRIEVAL, type Ranker } from "./ranker.ts";
import { unexpectedness } from "./unexpectedness.ts";

/** Each ranker proposes as many as in the paper's study, or more for a longer list. */
const PROPOSALS = 5;

/** The top picks of `cosine` and `unexpectedness`, merged by their chance of surprising (Jenders et al., section 3.4). */
export const serendipity: Ranker = {
  ...PAPER_RETRIEVAL,
  score(candidates, query) {
    const { limit, policy, learned } = query;
    const all = [...candidates];
    const proposalsOf = (proposer: Proposer, ranker: Ranker) =>
      shortlist(ranker.score(all, query), Math.max(limit, PROPOSALS), policy).map((pick) => ({
        ...pick,
        score: surpriseChance(proposer, pick.similarity, learned.booster),
      }));
    return [...proposalsOf("cosine", cosine), ...proposalsOf("unexpectedness", unexpectedness)].sort(bestFirst);
  },
};
