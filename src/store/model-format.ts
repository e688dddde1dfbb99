// A stored model has a format of its own, so that one trained by an earlier release keeps answering.
import { BywayError } from "../core/errors.ts";
import type { Model } from "../recommend/corpus/model.ts";

// biome-ignore lint/suspicious/noExplicitAny: each step knows the fields of its own format, which no live type has.
type OldHeader = any;

/**
 * The step from format 1 to 2, then from 2 to 3, and so on. Add one whenever `Model` changes. A step edits the JSON
 * header, where each array is a placeholder: it can rename or drop a part, or set a new one to null until the next training.
 */
const UPGRADES: ((header: OldHeader) => void)[] = [
  (header) => {
    delete header.hidden;
    for (const language of header.languages) {
      rename(language, "ubiquity", "hubnessPenalties");
      rename(language.index, "heads", "frequentTerms");
      language.styles.writing = null;
      Object.assign(language, { termWeights: null, themeTerms: null });
    }
  },
];

function rename(part: OldHeader, from: string, to: string): void {
  part[to] = part[from];
  delete part[from];
}

export const MODEL_FORMAT = UPGRADES.length + 1;

/** A stored header in today's format. Format 1 did not name itself. */
export function upgradedHeader(stored: Uint8Array): Model {
  const { format = 1, ...header } = JSON.parse(new TextDecoder().decode(stored));
  if (format > MODEL_FORMAT) {
    throw new BywayError(
      "not-ready",
      `The model was trained by a newer Byway (model format ${format}; this one reads up to ${MODEL_FORMAT}). Upgrade Byway, or run \`byway train\`.`,
    );
  }
  for (const upgrade of UPGRADES.slice(format - 1)) upgrade(header);
  return header;
}
