import type { Reading } from "../../recommend/reading.ts";
import { unexpectedPair } from "../../recommend/reasons/angles.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { findTokens } from "../../text/words.ts";
import { readStories } from "../readings.ts";
import { remembered } from "../remember.ts";
import { mainTopicsOf, type StoryDetails } from "../show.ts";
import { joinsRarePair, mostUnexpected, type UnexpectedOptions } from "../unexpected.ts";
import type { Workspace } from "../workspace.ts";
import type { StorySummary } from "./pages.ts";

/** How surely a word must come from a topic to be shown as one of its words. */
const LEAST_BELONGING = 0.45;

/** A word that comes from one of a story's main topics. Offsets are UTF-16. */
export interface Mark {
  field: "title" | "excerpt";
  start: number;
  end: number;
  /** The topic's id. */
  topic: number;
}

export interface UnexpectedStory extends StorySummary {
  topics: StoryDetails["topics"];
  /** Whether the first two of `topics` rarely meet. */
  joinsRarePair: boolean;
  /** A subject of each of the two topics that make it most unexpected, or none if the story has no good words for them. */
  subjects: string[];
  marks: Mark[];
}

/** The most unexpected stories, with what makes them so. */
export async function unexpectedStories(workspace: Workspace, options: UnexpectedOptions): Promise<UnexpectedStory[]> {
  const snapshot = await workspace.trainedSnapshot();
  const workOut = () => describeMostUnexpected(workspace, snapshot, options);
  // A list with an age limit changes as time goes by.
  const isPlain = (options.maxAge ?? snapshot.policy.maxAgeDays ?? options.source) === undefined;
  return isPlain
    ? remembered(snapshot, ["unexpected", options.limit, options.language, options.rareFirst], workOut)
    : workOut();
}

async function describeMostUnexpected(workspace: Workspace, snapshot: Snapshot, options: UnexpectedOptions) {
  const readings = await readStories(workspace, mostUnexpected(snapshot, options));
  return readings.map((reading) => {
    const { story, excerpt } = reading;
    return {
      ...snapshot.catalog.describe(story.card, story),
      excerpt,
      image: story.card.image,
      topics: mainTopicsOf(reading, snapshot),
      joinsRarePair: joinsRarePair(story),
      subjects: unexpectedPair(reading, snapshot.policy),
      marks: [...marksIn(reading, "title", story.card.title), ...marksIn(reading, "excerpt", excerpt)],
    };
  });
}

function* marksIn(reading: Reading, field: Mark["field"], text: string): Generator<Mark> {
  const { collection, profile } = reading.story;
  const labels = collection.model.topics?.labels ?? [];
  const topics = profile.main.map(({ topic }) => ({ id: labels[topic].id, belonging: reading.inTopic(topic) }));
  let end = 0;
  for (const token of findTokens(text)) {
    const start = text.indexOf(token, end);
    end = start + token.length;
    const term = collection.bagOfLine(token).terms.at(0);
    if (term === undefined || reading.weightOf(term) === 0) continue;
    const topic = topics.find(({ belonging }) => belonging(term) >= LEAST_BELONGING);
    if (topic) yield { field, start, end, topic: topic.id };
  }
}
