import { bestFirst, type Ranker, type ScoredCandidate, withScore } from "../ranker.ts";
import { type FeatureInputs, featureInputsOf, linkBetween } from "./feature-inputs.ts";
import { type Features, featuresOf, weigh, weightsWith } from "./features.ts";
import { whyNoBridge } from "./link.ts";
import { expectedRelevance } from "./relevance.ts";

const DEFAULT_SURPRISE = 0.5;
/** The expected relevance that a pick needs: in the dial's first quarter, at its middle and at its far end. */
export const LEAST_RELEVANCE = { surest: 3, usual: 2.15, boldest: 1.9 };
/** What a pick loses for each unit of damped cosine, above the allowance, with an earlier pick. */
const REPETITION_COST = 2;
const REPETITION_ALLOWANCE = 0.28;
const REWRITE = { cosine: 0.5, most: 4, cost: 1.5 };

export interface BridgeCandidate extends ScoredCandidate {
  inputs: FeatureInputs;
  features: Features;
}

/** Stories that share a real subject with the source and take it somewhere else, by their expected surprise. */
export const bridge: Ranker<BridgeCandidate> = {
  retrievers: ["tf-idf", "parallels"],
  minSimilarity: 0.07,
  poolSize: (limit, retriever) => (retriever === "parallels" ? Math.max(20, limit) : Math.max(60, 4 * limit)),

  score(candidates, { source, learned, surprise = DEFAULT_SURPRISE, onRefusal }) {
    const from = featureInputsOf(source);
    const weights = weightsWith(learned.bridge);
    const leastRelevance = leastRelevanceAt(surprise);
    const scored: BridgeCandidate[] = [];
    for (const candidate of candidates) {
      const { story, similarity } = candidate;
      const inputs = featureInputsOf(story);
      const features = featuresOf(from, inputs);
      const why = whyNoBridge(from, inputs, features, similarity, leastRelevance);
      if (why) {
        onRefusal?.(story, { why });
        continue;
      }
      const score = dialled(surprise, weigh(features, weights), similarity, expectedRelevance(features));
      scored.push(Object.assign(withScore(candidate, "bridge", score), { inputs, features }));
    }
    for (const rewrite of rewritesAmong(scored)) rewrite.score -= REWRITE.cost * Math.min(1, 2 * surprise);
    return scored.sort(bestFirst);
  },

  diversify: (scored, { surprise = DEFAULT_SURPRISE }) =>
    withoutRepetition(scored, REPETITION_COST * Math.min(1, 2 * surprise)),
};

/** A few stories in nearly the source's words tell its event again. Many such are simply a narrow beat. */
function rewritesAmong(candidates: BridgeCandidate[]): BridgeCandidate[] {
  const close = candidates.filter(({ features }) => features.closeness >= Math.log(REWRITE.cosine));
  return close.length <= REWRITE.most ? close : [];
}

function leastRelevanceAt(dial: number): number {
  const { surest, usual, boldest } = LEAST_RELEVANCE;
  const turn = 2 * dial - 1;
  return turn < 0 ? Math.min(surest, usual - 2 * turn * (surest - usual)) : usual + turn * (boldest - usual);
}

/** The score at a setting of the dial. Below 0.5 it blends in similarity. Above, it favours the less relevant. */
function dialled(dial: number, expectedSurprise: number, similarity: number, relevance: number): number {
  const turn = 2 * dial - 1;
  return turn < 0 ? (1 + turn) * expectedSurprise - turn * 4 * similarity : expectedSurprise - 0.5 * turn * relevance;
}

/** Maximal marginal relevance (Carbonell and Goldstein 1998): each pick marks down those that resemble it. */
function* withoutRepetition(scored: Iterable<BridgeCandidate>, cost: number): Generator<BridgeCandidate> {
  const waiting = Array.from(scored, (candidate) => ({ candidate, baseScore: candidate.score, picksCompared: 0 }));
  const picks: BridgeCandidate[] = [];
  while (waiting.length > 0) {
    const best = waiting.reduce((leader, other) => (bestFirst(other.candidate, leader.candidate) < 0 ? other : leader));
    const { candidate, baseScore } = best;
    // Scores only fall, so only the leader's needs bringing up to date, and only while it leads.
    if (best.picksCompared < picks.length) {
      const repetition =
        linkBetween(picks[best.picksCompared++].inputs, candidate.inputs).cosine - REPETITION_ALLOWANCE;
      candidate.score = Math.min(candidate.score, baseScore - cost * repetition);
      continue;
    }
    picks.push(candidate);
    waiting.splice(waiting.indexOf(best), 1);
    yield candidate;
  }
}
