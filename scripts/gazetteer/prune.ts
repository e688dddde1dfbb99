import { distance } from "fastest-levenshtein";
import { WORD } from "../../src/geo/gazetteer/place-entry.ts";
import type { GazetteerBuilder, RawPlace } from "./builder.ts";

const GENERIC_NAME =
  /^(?:(?:north|south|east|west)(?:ern)?|cent(?:ral|re|ro)|coast|capital|federal|upper|plateau|lakes?|rivers?|region|district|province|state| )+$/;
const GENERIC_PENALTY = 2;

/** Takes away the names that would mislead more often than they help. */
export function pruneNames(builder: GazetteerBuilder, words: Map<string, number>): void {
  for (const [key, senses] of builder.byKey) {
    const isTaken = senses.some(({ role }) => role === "name") || ((words.get(key) ?? 0) & ~WORD.common) !== 0;
    const isConfirmed = (draft: RawPlace) =>
      senses.some((sense) => sense.draft === draft && sense.role !== "alternate");
    for (const { draft, role } of isTaken ? senses : []) {
      if (role === "alternate" && draft.kind === "city" && !isConfirmed(draft) && !isSpellingOf(key, draft))
        builder.unname(draft, key);
    }
  }
  for (const draft of builder.byId.values()) {
    const isDivision = draft.kind !== "city" && !draft.id.startsWith("area:");
    if (isDivision && GENERIC_NAME.test(draft.names[0].key)) draft.prominence -= GENERIC_PENALTY;
  }
}

/** Wien is a spelling of Vienna. Newtown is only what Hartford was once called, and other towns still are. */
function isSpellingOf(key: string, { names: [own] }: RawPlace): boolean {
  return own.key.includes(key) || distance(key, own.key) <= Math.max(key.length, own.key.length) / 2;
}
