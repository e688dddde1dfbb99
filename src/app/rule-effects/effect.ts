import type { RuleEffect } from "../../core/rule-effect.ts";
import type { StoryCard } from "../../core/story.ts";
import { newestFirst } from "../../recommend/public.ts";

const EXAMPLES = 3;

export function appliesTo(cards: StoryCard[], whenNone: () => string): RuleEffect {
  const examples = cards
    .toSorted(newestFirst)
    .slice(0, EXAMPLES)
    .map(({ title }) => title);
  return { stories: cards.length, examples, warning: cards.length === 0 ? whenNone() : null };
}

export function uncounted(warning: string | null = null): RuleEffect {
  return { stories: null, examples: [], warning };
}
