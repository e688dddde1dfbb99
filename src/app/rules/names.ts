import { distance } from "fastest-levenshtein";
import type { RuleEffect } from "../../core/rule-effect.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { withoutAccents } from "../../text/accents.ts";
import { appliesTo } from "./effect.ts";

const NAMES_OF = {
  category: (meta: StoryMetadata) => meta.categories,
  source: (meta: StoryMetadata) => [meta.source],
};

type Field = keyof typeof NAMES_OF;

/** Of a rule that names a category or a source. */
export function effectOfName(field: Field, name: string, metadata: StoryMetadata[]): RuleEffect {
  const wanted = name.toLowerCase();
  const named = metadata.filter((meta) => NAMES_OF[field](meta).some((other) => other.toLowerCase() === wanted));
  return appliesTo(named, () => {
    const meant = misspeltName(field, name, metadata);
    return `No story has the ${field} "${name}", so it does nothing for now.${meant ? ` Did you mean "${meant}"?` : ""}`;
  });
}

/** The name that was surely meant, where no story has this one. "Election 2029" is no slip for "Election 2028". */
export function misspeltName(field: Field, name: string, metadata: StoryMetadata[]): string | undefined {
  const known = [...new Set(metadata.flatMap(NAMES_OF[field]))];
  if (known.some((other) => other.toLowerCase() === name.toLowerCase())) return undefined;
  const digitsOf = (text: string) => text.replace(/\D/g, "");
  const slipsTo = (other: string) => {
    const [typed, real] = [name, other].map(withoutAccents);
    // Two swapped letters are one slip, though Levenshtein counts two.
    return distance(typed, real) - Number([...typed].sort().join() === [...real].sort().join());
  };
  return known
    .filter((other) => digitsOf(other) === digitsOf(name))
    .map((other) => ({ other, slips: slipsTo(other) }))
    .filter(({ slips }) => slips <= (name.length < 4 ? 0 : name.length < 9 ? 1 : 2))
    .sort((first, second) => first.slips - second.slips)
    .at(0)?.other;
}
