import { FIELD_LIMITS, MOST_CATEGORIES_SHOWN } from "../../core/field-limits.ts";
import type { Story, StoryMetadata } from "../../core/story.ts";
import { rounded } from "../../recommend/corpus/catalog.ts";
import type { IndexedStory } from "../../recommend/corpus/indexed-story.ts";
import type { Audience } from "../../recommend/eligibility.ts";
import { QuotableText, type StoryWords } from "../../recommend/quotable-text.ts";
import { readPhrases } from "../../store/phrases.ts";
import { readText } from "../../store/texts.ts";
import { shorten } from "../../text/summary.ts";
import { topicPairs } from "../../topics/unexpectedness.ts";
import { nameTopic, type TopicName } from "../explore/topics.ts";
import { type PlaceInStory, placesOf } from "../places/story-places.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { findPublicStory } from "./find-story.ts";

const OPENING_LENGTH = 320;

export interface StoryDetails extends Story {
  /** Of a paid story, only its own excerpt. */
  text: string;
  excerpt: string;
  author: string | null;
  categories: string[];
  image: string | null;
  paid: boolean;
  sensitive: boolean;
  /** Its main topics, largest first. `share` is `sp`, and `inStory` what the story itself has from the topic. */
  topics: (TopicName & { share: number; inStory: string[] })[];
  /** The places that it is about, the main one first, and then those that it only mentions. */
  places: PlaceInStory[];
  /** What each two main topics add to its unexpectedness, largest first. */
  pairs: { topics: [number, number]; dissimilarity: number; confidence: number; contribution: number }[];
}

export async function showStory(workspace: Workspace, name: string): Promise<StoryDetails> {
  const snapshot = await workspace.snapshot();
  const { catalog, policy } = snapshot;
  const meta = findPublicStory(snapshot, name);
  const stored = await readText(workspace.store.db, meta.id);
  const words = stored ?? { text: "", excerpt: null };
  const story = catalog.stories.get(meta.id);
  const quotable =
    story && new QuotableText(story, words, (await readPhrases(workspace.store.db, [meta.id])).get(meta.id));
  return {
    ...catalog.describe(meta),
    text: meta.paid ? (words.excerpt ?? "") : words.text,
    excerpt: quotable?.excerpt ?? openingOf(meta, words),
    author: stored?.author ? shorten(stored.author, FIELD_LIMITS.author) : null,
    categories: meta.categories.slice(0, MOST_CATEGORIES_SHOWN),
    image: meta.image,
    paid: meta.paid,
    sensitive: story !== undefined && policy.isSensitive(story),
    topics: quotable ? mainTopicsOf(quotable, snapshot) : [],
    places: await placesOf(workspace, meta.id),
    pairs: story ? pairsOf(story) : [],
  };
}

/** Stands in for a summary until the story is indexed. */
export function openingOf({ paid }: StoryMetadata, { text, excerpt }: StoryWords): string {
  return shorten(excerpt ?? (paid ? "" : text.replace(/\s+/g, " ")), OPENING_LENGTH);
}

export function mainTopicsOf(quotable: QuotableText, audience: Audience): StoryDetails["topics"] {
  const { collection, profile } = quotable.story;
  const labels = collection.model.topics?.labels ?? [];
  return profile.main.map(({ topic, specificity }) => ({
    ...nameTopic(labels[topic], collection, audience),
    share: rounded(specificity),
    inStory: quotable.wordsFrom(topic, 5),
  }));
}

function pairsOf({ collection, profile }: IndexedStory): StoryDetails["pairs"] {
  const { topics } = collection.model;
  if (!topics) return [];
  return topicPairs(topics.model, profile).map(({ first, second, dissimilarity, confidence, contribution }) => ({
    topics: [topics.labels[first].id, topics.labels[second].id],
    dissimilarity: rounded(dissimilarity),
    confidence: rounded(confidence),
    contribution: rounded(contribution),
  }));
}
