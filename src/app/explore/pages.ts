import { BywayError } from "../../core/errors.ts";
import type { Story } from "../../core/story.ts";
import { whyHidden } from "../../recommend/eligibility.ts";
import { Reading } from "../../recommend/reading.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { readTexts } from "../../store/texts.ts";
import { matchingCards } from "../browse.ts";
import { remembered } from "../remember.ts";
import { openingOf } from "../show.ts";
import type { Workspace } from "../workspace.ts";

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
  limit: number;
  offset: number;
}

export async function pageOfStories(workspace: Workspace, { limit, offset, ...filter }: PageRequest) {
  const snapshot = await workspace.snapshot({ indexed: filter.q !== undefined });
  const ids = remembered(snapshot, ["stories", filter], () => matchingIds(snapshot, filter));
  return { total: ids.length, stories: await summarise(workspace, snapshot, ids.slice(offset, offset + limit)) };
}

function matchingIds(snapshot: Snapshot, { q, source, topic }: Omit<PageRequest, "limit" | "offset">): string[] {
  const ids = matchingCards(snapshot, q, source).map(({ id }) => id);
  return topic === undefined ? ids : mainlyOn(topic, ids, snapshot);
}

function mainlyOn(topicId: number, ids: string[], { catalog }: Snapshot): string[] {
  const hasId = ({ id }: { id: number }) => id === topicId;
  const collection = catalog.collections.find(({ model }) => model.topics?.labels.some(hasId));
  if (!collection) throw new BywayError("not-found", `There is no topic ${topicId}.`);
  const position = collection.model.topics?.labels.findIndex(hasId);
  return ids
    .flatMap((id) => {
      const story = catalog.stories.get(id);
      const main = story?.collection === collection && story.profile.main.find(({ topic }) => topic === position);
      return main ? [{ id, share: main.specificity }] : [];
    })
    .sort((first, second) => second.share - first.share)
    .map(({ id }) => id);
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
