import { type CategoryFilter, isInAny } from "../core/categories.ts";
import { isSponsored } from "../core/sponsored.ts";
import type { StoryMetadata } from "../core/story.ts";
import { DAY_MS } from "../core/time.ts";
import type { IndexedStory } from "./corpus/indexed-story.ts";
import type { Policy } from "./policy.ts";

/** Why a story is left out. Each completes "It ...". */
export const EXCLUSIONS = {
  withdrawn: "was withdrawn",
  unpublished: "was taken down by its source",
  scheduled: "is scheduled for later",
  expired: "has expired",
  blocked: "is blocked by a rule",
  wordless: "has no words to go by",
  "other-source": "is not from the source that was asked for",
  "other-category": "is not in a category that was asked for",
  "unwanted-category": "is in a category that the request leaves out",
  "excluded-source": "is from a source that a rule leaves out",
  "excluded-category": "is in a category that a rule leaves out",
  sponsored: "is marked as sponsored, and so is offered only where it is pinned",
  "too-old": "is past the age limit",
  undated: "has no date, and there is an age limit",
  "muted-topic": "is mainly on a muted topic",
  sensitive: "is sensitive, and so is never offered as a surprise",
} as const;

export type Exclusion = keyof typeof EXCLUSIONS;

/** Who is asking, and when. */
export interface Audience {
  policy: Policy;
  /** Milliseconds since 1970. */
  now: number;
}

export interface PickFilter extends Audience, CategoryFilter {
  /** Whether the story would be offered as a pleasant surprise, and not as plainly related. */
  asSurprise: boolean;
  maxAgeDays?: number;
  source?: string;
}

/** Why a story may appear nowhere, or null if it is public. Every path to a reader comes through here. */
export function whyHidden(meta: StoryMetadata, { policy, now }: Audience): Exclusion | null {
  if (meta.state !== "published") return meta.state;
  if (meta.embargo !== null && Date.parse(meta.embargo) > now) return "scheduled";
  if (meta.expires !== undefined && Date.parse(meta.expires) <= now) return "expired";
  return policy.on("block", meta.id) ? "blocked" : null;
}

/** Whether a source has brought the story. With no source, any will do. */
export function isFrom(meta: StoryMetadata, source: string | undefined): boolean {
  const wanted = source?.toLowerCase();
  return wanted === undefined || [meta.source, ...meta.otherSources].some((own) => own.toLowerCase() === wanted);
}

/** When a story next comes or goes by itself, as its embargo ends or it expires. Infinite if it never does. */
export function nextChange({ embargo, expires }: StoryMetadata, now: number): number {
  const ahead = (date?: string | null) =>
    date && Date.parse(date) > now ? Date.parse(date) : Number.POSITIVE_INFINITY;
  return Math.min(ahead(embargo), ahead(expires));
}

/** When it last did. */
export function lastChange({ embargo, expires }: StoryMetadata, now: number): number {
  const past = (date?: string | null) =>
    date && Date.parse(date) <= now ? Date.parse(date) : Number.NEGATIVE_INFINITY;
  return Math.max(past(embargo), past(expires));
}

/** Why a story may not be recommended, or null if it may. */
export function whyIneligible(story: IndexedStory, filter: PickFilter): Exclusion | null {
  const { meta } = story;
  const { policy } = filter;
  const hidden = whyHidden(meta, filter);
  if (hidden) return hidden;
  if (story.bag.terms.length === 0) return "wordless";
  const unwanted = whyUnwanted(meta, filter);
  if (unwanted) return unwanted;
  const isExcluded = (source: string) => policy.on("exclude-source", source) !== undefined;
  if (isExcluded(meta.source) || meta.otherSources.some(isExcluded)) return "excluded-source";
  if (meta.categories.some((category) => policy.on("exclude-category", category))) return "excluded-category";
  if (isAdvert(meta)) return "sponsored";
  const aged = whyTooOld(meta, filter);
  if (aged) return aged;
  if (policy.isMainlyOnMutedTopic(story)) return "muted-topic";
  return filter.asSurprise && policy.isSensitive(story) ? "sensitive" : null;
}

/** Why a story is not of the source or the categories that a request asks for. Not even a pin overrides that. */
export function whyUnwanted(
  meta: StoryMetadata,
  { source, categories, excludedCategories }: PickFilter,
): Exclusion | null {
  if (!isFrom(meta, source)) return "other-source";
  if (categories && !isInAny(meta.categories, categories)) return "other-category";
  return excludedCategories && isInAny(meta.categories, excludedCategories) ? "unwanted-category" : null;
}

const adverts = new WeakMap<StoryMetadata, boolean>();

/** Kept for each metadata, since every candidate of every request is asked. */
function isAdvert(meta: StoryMetadata): boolean {
  let verdict = adverts.get(meta);
  if (verdict === undefined) {
    verdict = isSponsored(meta);
    adverts.set(meta, verdict);
  }
  return verdict;
}

/** Until when `whyIneligible` says the same of a story, if nothing changes but the time. */
export function verdictHoldsUntil(meta: StoryMetadata, filter: PickFilter): number {
  const limit = ageLimitMs(filter);
  const agesOut = Number.isFinite(limit) && meta.published !== null ? Date.parse(meta.published) + limit : Number.NaN;
  return Math.min(nextChange(meta, filter.now), agesOut >= filter.now ? agesOut : Number.POSITIVE_INFINITY);
}

function whyTooOld({ published }: StoryMetadata, filter: PickFilter): Exclusion | null {
  const limit = ageLimitMs(filter);
  if (limit === Number.POSITIVE_INFINITY) return null;
  if (published === null) return "undated";
  return filter.now > Date.parse(published) + limit ? "too-old" : null;
}

/** A request can tighten the editors' limit but not loosen it. */
function ageLimitMs({ policy, maxAgeDays }: PickFilter): number {
  return DAY_MS * Math.min(maxAgeDays ?? Number.POSITIVE_INFINITY, policy.maxAgeDays ?? Number.POSITIVE_INFINITY);
}
