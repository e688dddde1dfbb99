import type { RuleEffect } from "../../core/rule-effect.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { newestFirst } from "../../recommend/corpus/story-view.ts";

const EXAMPLES = 3;

export function appliesTo(metadata: StoryMetadata[], whenNone: () => string): RuleEffect {
  const examples = metadata
    .toSorted(newestFirst)
    .slice(0, EXAMPLES)
    .map(({ title }) => title);
  return { stories: metadata.length, examples, warning: metadata.length === 0 ? whenNone() : null };
}

export function uncounted(warning: string | null = null): RuleEffect {
  return { stories: null, examples: [], warning };
}
