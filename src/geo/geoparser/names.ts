import { append } from "../../math/tally.ts";
import { isWorldCity } from "./affinity.ts";
import type { Mention } from "./mention.ts";

/** Groups the mentions that must mean the same: a writer keeps to one sense of a name (Gale, Church and Yarowsky 1992). */
export function groupByName(mentions: Mention[]): Mention[][] {
  const groups = new Map<string, Mention[]>();
  // Paired mentions come first, so that a bare "Paris" joins "Paris, Texas" wherever it stands.
  for (const mention of mentions.filter(({ pairing }) => pairing).concat(mentions.filter(({ pairing }) => !pairing))) {
    const { key } = mention.span.term;
    const name = standsApart(mention, groups.get(key)?.[0])
      ? `${key} ${mention.senses[0].entry.place.id} ${mention.kind}`
      : key;
    append(groups, name, mention);
  }
  return [...groups.values()];
}

function standsApart({ span, senses, pairing, kind }: Mention, first: Mention | undefined): boolean {
  // A story that names Washington state may still mean the capital by a bare "Washington".
  const isArea = pairing === "qualifier" || kind === "region";
  if (isArea && span.term.senses.some(({ entry, role }) => role === "name" && isWorldCity(entry))) return true;
  return first !== undefined && !senses.some(({ entry }) => first.senses.some((sense) => sense.entry === entry));
}
