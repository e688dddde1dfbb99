import { FITTED } from "./weights.ts";

/** How two stories are linked. */
export interface Link {
  /** The log of the damped cosine, which a shared name alone does not raise. */
  closeness: number;
  /** The overlap of the two stories' topics, from 0 to 1. */
  sharedTopics: number;
  /** How much each story has of the other's headline. */
  headlineLink: number;
  /** The share of the cosine that one word makes up. It is high between namesakes, who have little else in common. */
  oneWord: number;
}

/** Below this relevance, readers begin to miss the link, and so the surprise. */
const CLEAR_RELEVANCE = 3.5;

/** The rating that a reader would give, from 1 to 5. */
export function expectedRelevance(link: Link, fit = FITTED.relevance): number {
  return (
    fit.base +
    fit.closeness * link.closeness +
    fit.sharedTopics * link.sharedTopics +
    fit.headlineLink * link.headlineLink +
    fit.oneWord * link.oneWord
  );
}

export function doubtOf(relevance: number): number {
  return Math.max(0, CLEAR_RELEVANCE - relevance) ** 2;
}
