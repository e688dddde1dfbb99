import { BywayError } from "../../core/errors.ts";
import type { Story, StoryMetadata } from "../../core/story.ts";
import { whyHidden } from "../../recommend/eligibility.ts";
import { QuotableText } from "../../recommend/quotable-text.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { withoutCopies } from "../../recommend/without-copies.ts";
import { readTexts } from "../../store/texts.ts";
import { remembered } from "../runtime/remember.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { publicMetadataFrom } from "../stories/browse.ts";
import { type Matches, search } from "../stories/search.ts";
import { openingOf } from "../stories/show.ts";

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
  const { metadata, total, isEstimate } = await findMatches(workspace, snapshot, request);
  const ids = metadata.slice(request.offset, request.offset + request.limit).map(({ id }) => id);
  return { total, isEstimate, stories: await summarise(workspace, snapshot, ids) };
}

async function findMatches({ store }: Workspace, snapshot: Snapshot, request: PageRequest): Promise<Matches> {
  const { q, source, limit, offset } = request;
  const topics = [request.topic, request.otherTopic].filter((topic) => topic !== undefined);
  if (q !== undefined && offset > DEEPEST_SEARCH_OFFSET) {
    throw new BywayError("usage", "A search shows only its first 10,000 stories. Add a word to narrow it.");
  }
  if (q !== undefined && topics.length === 0) {
    return search(store.db, snapshot, publicMetadataFrom(snapshot, source), q, offset + limit);
  }
  let metadata = remembered(snapshot, ["stories", source, topics], () => {
    const newest = publicMetadataFrom(snapshot, source);
    return topics.length === 0 ? newest : mainlyOn(topics, newest, snapshot);
  });
  if (q !== undefined) {
    const found = new Set((await search(store.db, snapshot, metadata, q, metadata.length)).metadata);
    metadata = metadata.filter((meta) => found.has(meta));
  }
  return { metadata, total: metadata.length, isEstimate: false };
}

/** The stories that have all these among their main topics, by the share of the smallest. Copies are listed once. */
function mainlyOn(topicIds: number[], metadata: StoryMetadata[], { catalog }: Snapshot): StoryMetadata[] {
  const topics = topicIds.map((topicId) => {
    const topic = catalog.findTopic(topicId);
    if (topic) return topic;
    throw new BywayError("not-found", `There is no topic ${topicId}.`);
  });
  const ranked = metadata
    .flatMap((meta) => {
      const story = catalog.stories.get(meta.id);
      if (!story || topics.some(({ collection }) => collection !== story.collection)) return [];
      const { main } = story.profile;
      const shares = topics.map(({ position }) => main.find(({ topic }) => topic === position)?.specificity ?? 0);
      return shares.includes(0) ? [] : [{ meta, share: Math.min(...shares) }];
    })
    .sort((first, second) => second.share - first.share);
  return withoutCopies(
    catalog,
    ranked.map(({ meta }) => meta),
  );
}

async function summarise(workspace: Workspace, snapshot: Snapshot, ids: string[]): Promise<StorySummary[]> {
  const { catalog } = snapshot;
  const texts = await readTexts(workspace.store.db, ids);
  return ids.flatMap((id) => {
    const [meta, story, words] = [catalog.metadata.get(id), catalog.stories.get(id), texts.get(id)];
    if (!meta || !words || whyHidden(meta, snapshot)) return [];
    const excerpt = story ? new QuotableText(story, words).excerpt : openingOf(meta, words);
    return { ...catalog.describe(meta), excerpt, image: meta.image };
  });
}
