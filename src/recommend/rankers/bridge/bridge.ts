import { firstOf } from "../../candidates.ts";
import { bestFirst, type Ranked, type Ranker, type RankRequest } from "../ranker.ts";
import { DEFAULT_WEIGHTS, type Features, featuresOf, weigh } from "./features.ts";
import { expectedRelevance, objectionTo } from "./link.ts";
import { linkBetween, type Portrait, portraitOf } from "./portrait.ts";

const DEFAULT_SURPRISE = 0.5;
/** What a pick loses for each unit of damped cosine, above the allowance, with an earlier pick. */
const REPETITION_COST = 2;
const REPETITION_ALLOWANCE = 0.28;
const REWRITE = { cosine: 0.5, most: 4, cost: 1.5 };

interface Contender extends Ranked {
  portrait: Portrait;
  features: Features;
  /** Its score before any loss for repeating an earlier pick. */
  merit: number;
  /** How many picks its score takes account of. */
  picksSeen: number;
}

/** Stories that share a real subject with the source and take it somewhere else, by their expected surprise. */
export const bridge: Ranker = {
  minSimilarity: 0.07,
  needs: poolFor,
  objection(source, { story, similarity }) {
    const [from, to] = [portraitOf(source), portraitOf(story)];
    return objectionTo(from, to, featuresOf(from, to), similarity);
  },
  rank(request) {
    const { surprise = DEFAULT_SURPRISE } = request;
    return withoutRepetition(contendersFor(request), REPETITION_COST * Math.min(1, 2 * surprise));
  },
};

/** Only so many of the most similar stories are weighed. */
export function poolFor(limit: number): number {
  return Math.max(60, 4 * limit);
}

/** The candidates in the pool that are a real link, each with its merit. */
export function contendersFor(request: Omit<RankRequest, "policy">): Contender[] {
  const { source, candidates, limit, learned, surprise = DEFAULT_SURPRISE } = request;
  const from = portraitOf(source);
  const weights = { ...DEFAULT_WEIGHTS, ...learned.bridge };
  const contenders = firstOf(candidates, poolFor(limit)).flatMap(({ story, similarity }): Contender[] => {
    const portrait = portraitOf(story);
    const features = featuresOf(from, portrait);
    if (objectionTo(from, portrait, features, similarity)) return [];
    const merit = dialled(surprise, weigh(features, weights), similarity, expectedRelevance(features));
    return [{ story, similarity, kind: "bridge", portrait, features, merit, score: merit, picksSeen: 0 }];
  });
  for (const rewrite of rewritesAmong(contenders)) {
    rewrite.merit -= REWRITE.cost * Math.min(1, 2 * surprise);
    rewrite.score = rewrite.merit;
  }
  return contenders;
}

/** A few stories in nearly the source's words tell its event again. Many such are simply a narrow beat. */
function rewritesAmong(contenders: Contender[]): Contender[] {
  const close = contenders.filter(({ features }) => features.closeness >= Math.log(REWRITE.cosine));
  return close.length <= REWRITE.most ? close : [];
}

/** Below its middle the dial fades into similarity. Above, it gives up relevance, down to the least that is a real link. */
function dialled(dial: number, expectedSurprise: number, similarity: number, relevance: number): number {
  const turn = 2 * dial - 1;
  return turn < 0 ? (1 + turn) * expectedSurprise - turn * 4 * similarity : expectedSurprise - 0.5 * turn * relevance;
}

/** Maximal marginal relevance (Carbonell and Goldstein 1998): each pick marks down those that resemble it. */
function* withoutRepetition(contenders: Contender[], cost: number): Generator<Ranked> {
  const chosen: Contender[] = [];
  while (contenders.length > 0) {
    const best = contenders.reduce((leader, other) => (bestFirst(other, leader) < 0 ? other : leader));
    // Scores only fall, so only the leader's needs bringing up to date, and only while it leads.
    if (best.picksSeen < chosen.length) {
      const repetition = linkBetween(chosen[best.picksSeen++].portrait, best.portrait).cosine - REPETITION_ALLOWANCE;
      best.score = Math.min(best.score, best.merit - cost * repetition);
      continue;
    }
    chosen.push(best);
    contenders.splice(contenders.indexOf(best), 1);
    yield best;
  }
}
