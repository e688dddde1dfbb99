import { sharedPositions } from "../../similarity/shared-terms.ts";
import { inverseFrequency } from "../../similarity/vocabulary.ts";
import type { IndexedStory } from "../corpus/indexed-story.ts";

const MOST_THEMES = 6;
/** Each story must use a word so often, and the two together so often. */
const FEWEST_USES = { each: 2, together: 5 };

/**
 * The terms that add most to two stories' similarity, of those that both repeat. An ordinary word such as "flags" says
 * little by itself, but among these it is what the stories have in common.
 */
export function themesOf(source: IndexedStory, pick: IndexedStory): number[] {
  const [first, second] = [source.bag, pick.bag];
  const { vocabulary } = pick.collection.model;
  const shared: { term: number; weight: number; isRepeated: boolean }[] = [];
  const positions = sharedPositions(first.terms, second.terms);
  for (let at = 0; at < positions.length; at += 2) {
    const term = first.terms[positions[at]];
    const [uses, otherUses] = [first.counts[positions[at]], second.counts[positions[at + 1]]];
    if (Math.min(uses, otherUses) < FEWEST_USES.each) continue;
    const weight = (1 + Math.log(uses)) * (1 + Math.log(otherUses)) * inverseFrequency(vocabulary, term) ** 2;
    shared.push({ term, weight, isRepeated: uses + otherUses >= FEWEST_USES.together });
  }
  return shared
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_THEMES)
    .filter(({ isRepeated }) => isRepeated)
    .map(({ term }) => term);
}
