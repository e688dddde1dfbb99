import { workerData } from "piscina";
import type { StoryCard } from "../core/story.ts";
import { type Field, fieldFinder } from "../recommend/rankers/bridge/ubiquity.ts";
import { fromParts } from "../store/pack.ts";

export interface BalanceData {
  /** The parts of a `LanguageModel`. */
  model: Uint8Array[];
  cards: readonly StoryCard[];
}

const { model, cards }: BalanceData = workerData;
const findField = fieldFinder(fromParts(model), cards);

export default function findFields(positions: number[]): Field[] {
  return positions.map(findField);
}
