import { topicDissimilarity } from "../../topics/model.ts";
import { type Frequency, meetingFrequency } from "../../topics/rarity.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { collectionIn, listTopics, type Topic } from "./topics.ts";

export interface TopicTable {
  language: string;
  topics: Topic[];
  /** `dis` for each two of `topics`, in their order: 1 for the pair that meets least, 0 for the one that meets most. */
  dissimilarity: number[][];
  /** The same in words. */
  frequency: Frequency[][];
}

/** How rarely the topics of a language meet. By default, the largest language. */
export async function topicTable(workspace: Workspace, wanted?: string): Promise<TopicTable> {
  const { language, topics: fitted } = collectionIn((await workspace.trainedSnapshot()).catalog, wanted).model;
  if (!fitted) return { language, topics: [], dissimilarity: [], frequency: [] };

  const ids = fitted.labels.map(({ id }) => id);
  const topics = (await listTopics(workspace)).filter(({ id }) => ids.includes(id));
  const positions = topics.map(({ id }) => ids.indexOf(id));
  const cell = (a: number, b: number) => Math.round(topicDissimilarity(fitted.model, a, b) * 1000) / 1000;
  return {
    language,
    topics,
    dissimilarity: positions.map((a) => positions.map((b) => cell(a, b))),
    frequency: positions.map((a) => positions.map((b) => meetingFrequency(fitted.model, a, b))),
  };
}
