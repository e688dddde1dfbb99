import { sharedPositions } from "../../../similarity/shared-terms.ts";
import { PAPER_RETRIEVAL } from "../ranker.ts";
import type { FeatureInputs } from "./feature-inputs.ts";
import type { Features } from "./features.ts";
import { expectedRelevance } from "./relevance.ts";

/** Two tables share a format and not a subject, so each point of figures past a tenth of the words counts against. */
const TABLE = { from: 0.1, cost: 9 };
const BRIEF_TERMS = 50;
const SAME_FORM_COST = 1.5;
/** A word is rare in up to so many stories, or in a large corpus this share of them. */
const RARE = { stories: 40, share: 0.002 };

/** These touch on everything, and are about nothing. */
const ROUND_UP =
  /\b(?:live(?: |-)?(?:blog|updates?|coverage|ticker)|as it happened|round-?up|(?:morning|evening|daily|weekend) (?:briefing|brief|news)|news in brief|week in review|things to know|en direct|en vivo)\b|^live:/i;

/** Why a story is no bridge from the source, completing "It ...", or null if it is one. */
export function whyNoBridge(
  source: FeatureInputs,
  pick: FeatureInputs,
  features: Features,
  similarity: number,
  leastRelevance: number,
): string | null {
  // Where the source's headline has the word too, it is the subject: the weedkiller, or a round-up of cattle.
  if (ROUND_UP.test(pick.story.meta.title) && !ROUND_UP.test(source.story.meta.title))
    return "is a round-up or a live blog";
  const relevance =
    expectedRelevance(features) -
    TABLE.cost * Math.max(0, features.figures ** 2 - TABLE.from) -
    (sharesOnlyForm(source, pick) ? SAME_FORM_COST : 0);
  const isReal =
    relevance >= leastRelevance && (similarity >= PAPER_RETRIEVAL.minSimilarity || sharesEnough(source, pick));
  return isReal ? null : "shares some words with the story, but not a subject";
}

/** A weak similarity that rests on a word or two is a namesake or a coincidence. A brief has fewer words to share. */
function sharesEnough(source: FeatureInputs, pick: FeatureInputs): boolean {
  const shared = sharedPositions(source.bag.terms, pick.bag.terms).length / 2;
  return shared >= (isBrief(source) || isBrief(pick) ? 2 : 4);
}

/** Two briefs with no rare word in common are mostly one form filled in twice, such as two firms' dividends. */
function sharesOnlyForm(source: FeatureInputs, pick: FeatureInputs): boolean {
  if (!isBrief(source) || !isBrief(pick)) return false;
  const { frequencies, stories } = source.story.collection.model.vocabulary;
  // Terms are numbered from the commonest.
  const last = sharedPositions(source.bag.terms, pick.bag.terms).at(-1);
  const rarest = frequencies[last === undefined ? 0 : pick.bag.terms[last]] ?? 0;
  return rarest > Math.max(RARE.stories, RARE.share * stories);
}

function isBrief({ bag }: FeatureInputs): boolean {
  return bag.terms.length < BRIEF_TERMS;
}
