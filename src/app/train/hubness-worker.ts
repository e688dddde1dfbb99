import { workerData } from "piscina";
import type { StoryMetadata } from "../../core/story.ts";
import { type CandidateList, candidateLister } from "../../recommend/rankers/bridge/hubness.ts";
import { fromParts } from "../../store/pack.ts";

export interface HubnessData {
  /** The parts of a `LanguageIndex`. */
  model: Uint8Array[];
  metadata: readonly StoryMetadata[];
}

const { model, metadata }: HubnessData = workerData;
const candidatesOf = candidateLister(fromParts(model), metadata);

export default function listCandidates(positions: number[]): CandidateList[] {
  return positions.map(candidatesOf);
}
