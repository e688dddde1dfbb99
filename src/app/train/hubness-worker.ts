import { workerData } from "piscina";
import type { StoryMetadata } from "../../core/story.ts";
import { type Field, fieldFinder } from "../../recommend/rankers/bridge/ubiquity.ts";
import { fromParts } from "../../store/pack.ts";

export interface BalanceData {
  /** The parts of a `LanguageIndex`. */
  model: Uint8Array[];
  metadata: readonly StoryMetadata[];
}

const { model, metadata }: BalanceData = workerData;
const findField = fieldFinder(fromParts(model), metadata);

export default function findFields(positions: number[]): Field[] {
  return positions.map(findField);
}
