import { cosine } from "../similarity/vector.ts";
import type { Message } from "../wording/wording.ts";
import type { Wordings } from "../wording/wordings.ts";
import { findCandidates } from "./candidates.ts";
import type { Catalog } from "./corpus/catalog.ts";
import type { IndexedStory } from "./corpus/indexed-story.ts";
import { type Audience, type PickFilter, whyHidden, whyIneligible } from "./eligibility.ts";
import type { Learned } from "./rankers/learned.ts";
import type { Ranked } from "./rankers/ranker.ts";
import { RANKERS, type RankerName } from "./rankers/rankers.ts";
import { isSameStory, shortlist } from "./shortlist.ts";

/** The corpus and its rules at one moment. */
export interface Snapshot extends Audience {
  catalog: Catalog;
  learned: Learned;
  wordings: Wordings;
}

export interface RelatedRequest {
  ranker: RankerName;
  limit: number;
  surprise?: number;
  minSimilarity?: number;
  maxAgeDays?: number;
  source?: string;
  /** Of the reasons and notes. It changes no pick. */
  locale?: string;
  /** A further condition on picks, such as being near a place. */
  admits?: (story: IndexedStory) => boolean;
}

export interface Selection {
  /** The ranker that was used, which for a sensitive story is not the one asked for. */
  ranker: RankerName;
  minSimilarity: number;
  filter: PickFilter;
  picks: Ranked[];
  /** Why the list is short or plain, if it is. */
  notes: Message[];
}

/** Chooses the picks for a story: pins first, then the ranker's choice among the eligible similar stories. */
export function selectRelated(snapshot: Snapshot, source: IndexedStory, request: RelatedRequest): Selection {
  const { policy, now, learned } = snapshot;
  const { limit, maxAgeDays, surprise, admits = () => true } = request;
  const ranker = policy.isSensitive(source) || surprise === 0 ? "cosine" : request.ranker;
  const minSimilarity = request.minSimilarity ?? RANKERS[ranker].minSimilarity;
  const filter = { policy, now, maxAgeDays, source: request.source, asSurprise: ranker !== "cosine" };

  const isOther = (story: IndexedStory) => story !== source && !isSameStory(source, story);
  let filtered = 0;
  function accepts(story: IndexedStory): boolean {
    if (!isOther(story) || whyHidden(story.meta, filter)) return false;
    const isAllowed = admits(story) && !whyIneligible(story, filter);
    if (!isAllowed) filtered++;
    return isAllowed;
  }
  const candidates = findCandidates(source, minSimilarity, RANKERS[ranker].needs?.(limit), accepts);
  const pins = pinnedPicks(snapshot, source, filter).filter(({ story }) => isOther(story) && admits(story));
  const ranked = RANKERS[ranker].rank({ source, candidates, limit, policy, learned, surprise });
  const picks = shortlist(concatenate(pins, ranked), limit, policy, () => filtered++);

  const notes: Message[] = [];
  if (ranker !== request.ranker && surprise !== 0) notes.push({ key: "note.sensitive" });
  if (picks.length < limit) notes.push(whyShort(source, picks.length, filtered));
  if (source.collection.model.storyIds.length === 0) notes.push({ key: "note.untrained" });
  return { ranker, minSimilarity, filter, picks, notes };
}

/** A pin overrides similarity and the editors' general rules, but not a block or the guard on sensitive stories. */
function pinnedPicks(snapshot: Snapshot, source: IndexedStory, filter: PickFilter): Ranked[] {
  const { catalog, policy } = snapshot;
  return policy.pinnedOn(source.meta).flatMap((id): Ranked[] => {
    const story = catalog.stories.get(id);
    if (!story || whyHidden(story.meta, snapshot) || whyIneligible(story, filter) === "other-source") return [];
    if (filter.asSurprise && policy.isSensitive(story)) return [];
    const similarity = story.collection === source.collection ? cosine(source.vector, story.vector) : 0;
    return [{ story, similarity, score: 1, kind: "pinned" }];
  });
}

function whyShort(source: IndexedStory, picks: number, filtered: number): Message {
  if (source.bag.terms.length === 0) return { key: "note.noWords" };
  return { key: filtered > 0 ? "note.filtered" : "note.unrelated", values: { picks, count: filtered } };
}

function* concatenate<Item>(first: Iterable<Item>, second: Iterable<Item>): Generator<Item> {
  yield* first;
  yield* second;
}
