import { BywayError } from "../../core/errors.ts";
import type { Story, StoryCard } from "../../core/story.ts";
import { whyHidden } from "../../recommend/eligibility.ts";
import { newestFirst } from "../../recommend/public.ts";
import { Reading } from "../../recommend/reading.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { withoutCopies } from "../../recommend/without-copies.ts";
import { readTexts } from "../../store/texts.ts";
import { publicCardsFrom } from "../browse.ts";
import { remembered } from "../remember.ts";
import { type Matches, search } from "../search.ts";
import { openingOf } from "../show.ts";
import type { Workspace } from "../workspace.ts";

/** Each later result of a search costs as much as all before it, and anyone may ask. */
const DEEPEST_SEARCH_OFFSET = 10_000;

export interface StorySummary extends Story {
  excerpt: string;
  image: string | null;
}

export interface PageRequest {
  /** Words to search for. Without them the newest stories come first. */
  q?: string;
  source?: string;
  /** Only stories that have this among their main topics, those with most of it first. */
  topic?: number;
  /** Only stories that have this main topic too, those with most of the smaller of the two first. */
  otherTopic?: number;
  limit: number;
  offset: number;
}

export async function pageOfStories(workspace: Workspace, request: PageRequest) {
  const snapshot = await workspace.snapshot({ indexed: request.q !== undefined });
  const { cards, total, isEstimate } = await findMatches(workspace, snapshot, request);
  const ids = cards.slice(request.offset, request.offset + request.limit).map(({ id }) => id);
  return { total, isEstimate, stories: await summarise(workspace, snapshot, ids) };
}

async function findMatches({ store }: Workspace, snapshot: Snapshot, request: PageRequest): Promise<Matches> {
  const { q, source, limit, offset } = request;
  const topics = [request.topic, request.otherTopic].filter((topic) => topic !== undefined);
  if (q !== undefined && offset > DEEPEST_SEARCH_OFFSET) {
    throw new BywayError("usage", "A search shows only its first 10,000 stories. Add a word to narrow it.");
  }
  if (q !== undefined && topics.length === 0) {
    return search(store.db, snapshot, publicCardsFrom(snapshot, source), q, offset + limit);
  }
  let cards = remembered(snapshot, ["stories", source, topics], () => {
    const newest = publicCardsFrom(snapshot, source).sort(newestFirst);
    return topics.length === 0 ? newest : mainlyOn(topics, newest, snapshot);
  });
  if (q !== undefined) {
    const found = new Set((await search(store.db, snapshot, cards, q, cards.length)).cards);
    cards = cards.filter((card) => found.has(card));
  }
  return { cards, total: cards.length, isEstimate: false };
}

/** The stories that have all these among their main topics, by the share of the smallest. Copies are listed once. */
function mainlyOn(topicIds: number[], cards: StoryCard[], { catalog }: Snapshot): StoryCard[] {
  const topics = topicIds.map((topicId) => {
    for (const collection of catalog.collections) {
      const position = collection.model.topics?.labels.findIndex(({ id }) => id === topicId) ?? -1;
      if (position >= 0) return { collection, position };
    }
    throw new BywayError("not-found", `There is no topic ${topicId}.`);
  });
  const ranked = cards
    .flatMap((card) => {
      const story = catalog.stories.get(card.id);
      if (!story || topics.some(({ collection }) => collection !== story.collection)) return [];
      const { main } = story.profile;
      const shares = topics.map(({ position }) => main.find(({ topic }) => topic === position)?.specificity ?? 0);
      return shares.includes(0) ? [] : [{ card, share: Math.min(...shares) }];
    })
    .sort((first, second) => second.share - first.share);
  return withoutCopies(
    catalog,
    ranked.map(({ card }) => card),
  );
}

async function summarise(workspace: Workspace, snapshot: Snapshot, ids: string[]): Promise<StorySummary[]> {
  const { catalog } = snapshot;
  const texts = await readTexts(workspace.store.db, ids);
  return ids.flatMap((id) => {
    const [card, story, words] = [catalog.cards.get(id), catalog.stories.get(id), texts.get(id)];
    if (!card || !words || whyHidden(card, snapshot)) return [];
    const excerpt = story ? new Reading(story, words).excerpt : openingOf(card, words);
    return { ...catalog.describe(card), excerpt, image: card.image };
  });
}
