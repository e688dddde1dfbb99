import type { QuotableText } from "../../recommend/quotable-text.ts";
import { unexpectedPair } from "../../recommend/reasons/angles.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { findTokens } from "../../text/words.ts";
import { remembered } from "../runtime/remember.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { readStories } from "../stories/quotable-texts.ts";
import { mainTopicsOf, type StoryDetails } from "../stories/show.ts";
import type { StorySummary } from "./pages.ts";
import { joinsRarePair, mostUnexpected, type UnexpectedOptions } from "./unexpected.ts";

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
  const { maxAge, source, category, excludeCategory } = options;
  const isPlain = (maxAge ?? snapshot.policy.maxAgeDays ?? source ?? category ?? excludeCategory) === undefined;
  return isPlain
    ? remembered(snapshot, ["unexpected", options.limit, options.language, options.rareFirst], workOut)
    : workOut();
}

async function describeMostUnexpected(workspace: Workspace, snapshot: Snapshot, options: UnexpectedOptions) {
  const quotables = await readStories(workspace, snapshot.catalog, mostUnexpected(snapshot, options));
  return quotables.map((quotable) => {
    const { story, excerpt } = quotable;
    return {
      ...snapshot.catalog.describe(story.meta, story),
      excerpt,
      image: story.meta.image,
      topics: mainTopicsOf(quotable, snapshot),
      joinsRarePair: joinsRarePair(story),
      subjects: unexpectedPair(quotable, snapshot.policy),
      marks: [...marksIn(quotable, "title", story.meta.title), ...marksIn(quotable, "excerpt", excerpt)],
    };
  });
}

function* marksIn(quotable: QuotableText, field: Mark["field"], text: string): Generator<Mark> {
  const { collection, profile } = quotable.story;
  const labels = collection.model.topics?.labels ?? [];
  const topics = profile.main.map(({ topic }) => ({ id: labels[topic].id, belonging: quotable.inTopic(topic) }));
  let end = 0;
  for (const token of findTokens(text)) {
    const start = text.indexOf(token, end);
    end = start + token.length;
    const term = collection.bagOfLine(token).terms.at(0);
    if (term === undefined || quotable.weightOf(term) === 0) continue;
    const topic = topics.find(({ belonging }) => belonging(term) >= LEAST_BELONGING);
    if (topic) yield { field, start, end, topic: topic.id };
  }
}
