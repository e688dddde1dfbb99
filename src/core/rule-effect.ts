import { counted } from "./count.ts";

/** What a rule does to today's public stories. */
export interface RuleEffect {
  /** How many it applies to, or null for a rule that does not choose among stories. */
  stories: number | null;
  /** The headlines of the newest few. */
  examples: string[];
  /** Why it does nothing, or less than it says. */
  warning: string | null;
}

/** In words, or "" if there is nothing to add to the rule's own description. */
export function describeEffect({ stories, examples, warning }: RuleEffect): string {
  if (warning !== null || stories === null) return warning ?? "";
  const headlines = examples.map((title) => `"${title}"`).join(", ");
  return `It applies to ${counted(stories, "story")}${stories > examples.length ? ", such as" : ":"} ${headlines}.`;
}
