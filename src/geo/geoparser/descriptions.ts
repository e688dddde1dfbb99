import { holds, type Sense } from "../gazetteer/place-entry.ts";
import type { Mention } from "./mention.ts";
import { VETO } from "./neighbours.ts";

const DESCRIPTION =
  /(?: \([^)]{0,80}\))?(?:,| is| was) (?:an?|the) [a-z -]{0,40}\b(?:town|city|village|suburb|township|municipality|community|seat|capital|county|district|province)\b[^.;\n]{0,140}/y;
const MOST_AREAS = 5;

/** In "Perth, a small city in central Scotland", chooses the Perth that lies in the areas that the description names. */
export function placeDescribed(mentions: Mention[], text: string): void {
  for (const [index, town] of mentions.entries()) {
    DESCRIPTION.lastIndex = town.span.end;
    if (town.pairing !== null || town.objection === VETO || !DESCRIPTION.test(text)) continue;
    const areas = mentions
      .slice(index + 1, index + 1 + MOST_AREAS)
      .filter(({ span }) => span.start < DESCRIPTION.lastIndex);
    const holders = town.senses.map((sense) => areas.filter((area) => isInside(sense, area)).length);
    const most = Math.max(0, ...holders);
    if (most === 0) continue;
    town.senses = town.senses.filter((_, at) => holders[at] === most);
    town.pairing = "qualified";
  }
}

function isInside({ entry }: Sense, area: Mention): boolean {
  return area.senses.some((outer) => outer.entry !== entry && outer.role !== "alternate" && holds(outer.entry, entry));
}
