import type { CategoryFilter } from "../core/categories.ts";
import { cosine } from "../similarity/vector.ts";
import type { Message } from "../wording/wording.ts";
import type { Wordings } from "../wording/wordings.ts";
import type { Catalog } from "./corpus/catalog.ts";
import type { IndexedStory } from "./corpus/indexed-story.ts";
import { type Dependencies, floorsOf, type Retrievals } from "./dependencies.ts";
import {
  type Audience,
  EXCLUSIONS,
  type PickFilter,
  verdictHoldsUntil,
  whyHidden,
  whyIneligible,
  whyUnwanted,
} from "./eligibility.ts";
import { rank, whyRefused } from "./pipeline.ts";
import type { Query, Refusal } from "./query.ts";
import type { Learned } from "./rankers/learned.ts";
import type { RankedStory } from "./rankers/ranker.ts";
import { RANKERS, type RankerName } from "./rankers/rankers.ts";
import { isSameStory } from "./shortlist.ts";

/** JSON has no infinity. */
const FOREVER = Number.MAX_SAFE_INTEGER;

/** The corpus and its rules at one moment. */
export interface Snapshot extends Audience {
  catalog: Catalog;
  /** The length of the catalog's change log. The catalog itself may have moved on since. */
  changes: number;
  learned: Learned;
  wordings: Wordings;
}

export interface RelatedRequest extends CategoryFilter {
  ranker: RankerName;
  limit: number;
  surprise?: number;
  minSimilarity?: number;
  maxAgeDays?: number;
  source?: string;
  /** Of the reasons and notes. It changes no pick. */
  locale?: string;
  near?: Area;
}

/** The surroundings of a place, to which picks are confined. */
interface Area {
  place: { name: string };
  admits(story: IndexedStory): boolean;
}

export interface Selection {
  /** The ranker that was used, which for a sensitive story is not the one asked for. */
  ranker: RankerName;
  picks: RankedStory[];
  /** Why the list is short or plain, if it is. */
  notes: Message[];
  /** Why a story is not among the picks, completing "It ...". */
  whyNot(story: IndexedStory): string;
  dependencies(): Dependencies;
}

/** Chooses the picks for a story: pins first, then the ranker's choice among the eligible similar stories. */
export function selectRelated(snapshot: Snapshot, source: IndexedStory, request: RelatedRequest): Selection {
  const { limit, surprise, near } = request;
  const { ranker, filter, query } = relatedQuery(snapshot, source, request);
  const retrievals: Retrievals = [];
  let filtered = 0;
  query.onRetrieval = (retriever, story) => retrievals.push([retriever, story]);
  query.onRefusal = (_, { byRule }) => byRule && filtered++;
  const pins = pinnedPicks(snapshot, source, filter).filter(
    ({ story }) => !isSameStory(source, story) && (!near || near.admits(story)),
  );
  const picks = rank(RANKERS[ranker], query, pins);

  const notes: Message[] = [];
  if (ranker !== request.ranker && surprise !== 0) notes.push({ key: "note.sensitive" });
  if (picks.length < limit) notes.push(whyShort(source, picks.length, filtered));
  if (source.collection.model.storyIds.length === 0) notes.push({ key: "note.untrained" });
  const whyNot = (story: IndexedStory) =>
    whyRefused(RANKERS[ranker], query, picks, story) ??
    `is a candidate, with a similarity of ${cosine(source.vector, story.vector).toFixed(3)}, but ${ranker} ranks other stories higher`;
  function dependencies(): Dependencies {
    const pinned = snapshot.policy.pinnedOn(source.meta);
    const read = [...retrievals.map(([, story]) => story), ...pinned.map((id) => snapshot.catalog.stories.get(id))];
    const holdsUntil = (story?: IndexedStory | null) => (story ? verdictHoldsUntil(story.meta, filter) : FOREVER);
    return {
      shown: [source.meta.id, ...picks.map(({ story }) => story.meta.id), ...pinned],
      outline: JSON.stringify([
        ranker,
        notes,
        picks.map(({ story, kind, score, similarity }) => [story.meta.id, kind, score, similarity]),
      ]),
      floors: floorsOf(retrievals, query),
      since: snapshot.now,
      until: read.reduce((earliest, story) => Math.min(earliest, holdsUntil(story)), FOREVER),
    };
  }
  return { ranker, picks, notes, whyNot, dependencies };
}

/** A request as the pipeline takes it, with the ranker that answers it. */
export function relatedQuery({ policy, now, learned }: Snapshot, source: IndexedStory, request: RelatedRequest) {
  const { limit, maxAgeDays, surprise, near, categories, excludedCategories } = request;
  const ranker: RankerName = policy.needsPlainPicks(source) || surprise === 0 ? "cosine" : request.ranker;
  const filter: PickFilter = {
    policy,
    now,
    maxAgeDays,
    source: request.source,
    categories,
    excludedCategories,
    asSurprise: ranker !== "cosine",
  };
  const query: Query = {
    source,
    limit,
    minSimilarity: request.minSimilarity ?? RANKERS[ranker].minSimilarity,
    surprise,
    policy,
    learned,
    filter: (story) => refusalOf(story, source, filter, near),
  };
  return { ranker, filter, query };
}

/** The filter stage of an answer. */
function refusalOf(story: IndexedStory, source: IndexedStory, filter: PickFilter, near?: Area): Refusal | null {
  const hidden = whyHidden(story.meta, filter);
  if (hidden) return { why: EXCLUSIONS[hidden] };
  if (story === source) return { why: "is the story itself" };
  if (isSameStory(source, story)) return { why: "is a copy of the story" };
  if (near && !near.admits(story)) return { why: `is not set near ${near.place.name}`, byRule: true };
  const exclusion = whyIneligible(story, filter);
  if (exclusion) return { why: EXCLUSIONS[exclusion], byRule: true };
  return story.collection === source.collection ? null : { why: "is in another language" };
}

/** A pin overrides similarity and the editors' general rules, but not a block or the guard on sensitive stories. */
function pinnedPicks(snapshot: Snapshot, source: IndexedStory, filter: PickFilter): RankedStory[] {
  const { catalog, policy } = snapshot;
  return policy.pinnedOn(source.meta).flatMap((id): RankedStory[] => {
    const story = catalog.stories.get(id);
    if (!story || whyHidden(story.meta, snapshot) || whyUnwanted(story.meta, filter)) return [];
    if (filter.asSurprise && policy.isSensitive(story)) return [];
    const similarity = story.collection === source.collection ? cosine(source.vector, story.vector) : 0;
    return [{ story, similarity, score: 1, kind: "pinned" }];
  });
}

function whyShort(source: IndexedStory, picks: number, filtered: number): Message {
  if (source.bag.terms.length === 0) return { key: "note.noWords" };
  return { key: filtered > 0 ? "note.filtered" : "note.unrelated", values: { picks, count: filtered } };
}
