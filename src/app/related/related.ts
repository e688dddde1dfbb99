import { type CategoryOptions, toCategoryFilter } from "../../core/categories.ts";
import { checkChoice, checkIfGiven, checkRange, toDays } from "../../core/check.ts";
import { BywayError } from "../../core/errors.ts";
import { type JsonOf, toJson } from "../../core/json.ts";
import type { Place } from "../../core/place.ts";
import type { Story, StoryPick } from "../../core/story.ts";
import { rounded } from "../../recommend/corpus/catalog.ts";
import type { IndexedStory } from "../../recommend/corpus/indexed-story.ts";
import { whyHidden } from "../../recommend/eligibility.ts";
import type { QuotableText } from "../../recommend/quotable-text.ts";
import { DEFAULT_RANKER, RANKER_NAMES, type RankerName } from "../../recommend/rankers/rankers.ts";
import { Explainer } from "../../recommend/reasons/explain.ts";
import type { RelatedReason } from "../../recommend/reasons/reason.ts";
import { type RelatedRequest, type Selection, type Snapshot, selectRelated } from "../../recommend/related.ts";
import type { NearFilter } from "../places/near-filter.ts";
import type { PlaceDistance } from "../places/nearby.ts";
import type { Where } from "../places/resolve.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { findIndexedStory } from "../stories/find-story.ts";
import { readStories, toPick } from "../stories/quotable-texts.ts";
import { CacheSlot } from "./answer-cache.ts";
import { type Draft, readDraft } from "./draft.ts";
import { latestStories } from "./fallback.ts";

export interface RelatedOptions extends CategoryOptions {
  ranker?: RankerName;
  /** The dial of `bridge`: 0 gives `cosine`'s picks, 0.5 is the default, and 1 gives the boldest. */
  surprise?: number;
  /** 5 by default. */
  limit?: number;
  /** The least tf-idf cosine between the story and a pick. */
  minSimilarity?: number;
  /** In days, or with a unit: "6m". */
  maxAge?: number | string;
  /** Pick only from this source. */
  source?: string;
  /** Pick only stories set around this place. */
  near?: Where;
  /** With `near`, in kilometres. By default 100, or anywhere in an area. */
  maxDistance?: number;
  /** The language of `why`, the note and the headings. By default the story's, or English if Byway has no wording for that. */
  locale?: string;
  /** Give a story that has no picks the latest stories in their place. */
  fallback?: boolean;
}

const LATEST = { kind: "latest" as const, form: "plain" as const, shared: [], angles: [], topics: [] };

/** With `near`, it also says where it is. */
export interface RelatedPick extends StoryPick<RelatedReason | typeof LATEST>, Partial<PlaceDistance> {
  similarity: number;
}

export interface Related {
  story: Story;
  ranker: RankerName;
  items: RelatedPick[];
  /** Present if `items` are no picks but the latest stories, with no `why`. Both headings then say so. */
  fallback?: true;
  /** Why the list is short or plain, if it is. */
  note: string | null;
  /** What `why`, the note and the headings are worded in. */
  locale: string;
  /** For a box of surprising picks, and for one of plainly related picks. */
  headings: { surprising: string; plain: string };
  /** With `near`: the place that was understood, and others of that name. */
  place?: Place;
  alternatives?: Place[];
}

/** What to pick, and the corpus to pick from. */
export interface RelatedContext {
  snapshot: Snapshot;
  request: RelatedRequest;
  near?: NearFilter;
}

/** Picks for a stored story, named by id or URL, or for a draft. */
export async function related(
  workspace: Workspace,
  story: string | Draft,
  options: RelatedOptions = {},
): Promise<Related> {
  if (typeof story === "string") {
    return withFallback(workspace, JSON.parse(await relatedAsJson(workspace, story, options)), options);
  }
  const context = await toContext(workspace, options);
  const draft = await readDraft(context.snapshot.catalog, story);
  return withFallback(workspace, await answer(workspace, context, draft.story, draft), options, draft.story);
}

/** The latest stories change with every new one, so they are added to an answer after it has been cached. */
export async function withFallback(
  workspace: Workspace,
  found: Related,
  options: RelatedOptions,
  draft?: IndexedStory,
): Promise<Related> {
  if (!options.fallback || found.items.length > 0) return found;
  const { snapshot, request, near } = await toContext(workspace, options);
  const source = draft ?? snapshot.catalog.stories.get(found.story.id);
  const latest = source ? await readStories(workspace, snapshot.catalog, latestStories(snapshot, source, request)) : [];
  if (latest.length === 0) return found;
  const items = latest.map((quotable) => ({
    ...toPick(snapshot.catalog, quotable, { score: 0, why: "", reason: structuredClone(LATEST) }),
    similarity: 0,
    ...near?.placeDistance(quotable.story.meta.id),
  }));
  const heading = snapshot.wordings.choose(found.locale).say("heading.latest");
  return { ...found, items, fallback: true, headings: { surprising: heading, plain: heading } };
}

export async function relatedAsJson(
  workspace: Workspace,
  name: string,
  options: RelatedOptions,
): Promise<JsonOf<Related>> {
  const context = await toContext(workspace, options);
  const { snapshot, request, near } = context;
  const source = findIndexedStory(snapshot, name);
  // A place may be the reader's own position, which is kept nowhere.
  const slot = near ? undefined : new CacheSlot(snapshot, source, request);
  const cached = slot?.read();
  if (cached) return cached as JsonOf<Related>;
  const selection = selectRelated(snapshot, source, request);
  const dependencies = selection.dependencies();
  // Most changes to the candidates leave the picks as they were, and wording them takes longer than choosing them.
  const json = (slot?.readIfSame(dependencies) ??
    toJson(await word(workspace, context, source, selection))) as JsonOf<Related>;
  slot?.write({ json, dependencies });
  return json;
}

/** Undefined if the answer has to be worked out. */
export async function cachedRelated(
  workspace: Workspace,
  name: string,
  options: RelatedOptions,
): Promise<JsonOf<Related> | undefined> {
  if (options.near !== undefined) return undefined;
  const { snapshot, request } = await toContext(workspace, options);
  return new CacheSlot(snapshot, findIndexedStory(snapshot, name), request).read() as JsonOf<Related> | undefined;
}

/** An answer for the cache of another thread, with the revision of the model that gave it. */
export async function relatedToCache(workspace: Workspace, name: string, options: RelatedOptions) {
  const context = await toContext(workspace, options);
  const { snapshot, request } = context;
  const source = findIndexedStory(snapshot, name);
  const selection = selectRelated(snapshot, source, request);
  const dependencies = selection.dependencies();
  return {
    found: await word(workspace, context, source, selection),
    dependencies,
    model: snapshot.catalog.model?.revision,
  };
}

/** The same answer without the cache. */
export async function relatedOnce(workspace: Workspace, name: string, options: RelatedOptions): Promise<Related> {
  const context = await toContext(workspace, options);
  const found = await answer(workspace, context, findIndexedStory(context.snapshot, name));
  return withFallback(workspace, found, options);
}

/** Picks for every public story. */
export async function* relatedForAll(workspace: Workspace, options: RelatedOptions = {}): AsyncGenerator<Related> {
  const context = await toContext(workspace, options);
  const { stories } = context.snapshot.catalog;
  for (const id of [...stories.keys()].sort()) {
    const source = stories.get(id);
    if (!source || whyHidden(source.meta, context.snapshot)) continue;
    yield withFallback(workspace, await answer(workspace, context, source), options);
  }
}

export async function toContext(workspace: Workspace, options: RelatedOptions): Promise<RelatedContext> {
  const request = toRequest(options);
  if (options.maxDistance !== undefined && options.near === undefined) {
    throw new BywayError("usage", "max-distance needs a place to measure from. Add --near PLACE.");
  }
  const snapshot = await workspace.trainedSnapshot();
  if (options.near === undefined) return { snapshot, request };
  const { nearFilter } = await import("../places/near-filter.ts");
  const near = await nearFilter(workspace, options.near, options.maxDistance);
  return { snapshot, request: { ...request, near }, near };
}

export function toRequest(options: RelatedOptions): RelatedRequest {
  const { ranker, surprise, limit, minSimilarity, maxAge, source, locale } = options;
  if (surprise !== undefined && ranker !== undefined && ranker !== "bridge") {
    throw new BywayError(
      "usage",
      `surprise is a setting of the bridge ranker, not of ${ranker}. Leave out one of the two.`,
    );
  }
  return {
    ranker: checkChoice("ranker", ranker ?? DEFAULT_RANKER, RANKER_NAMES),
    surprise: checkIfGiven("surprise", surprise),
    limit: checkRange("limit", limit ?? 5),
    minSimilarity: checkIfGiven("min-similarity", minSimilarity),
    maxAgeDays: maxAge === undefined ? undefined : toDays(maxAge),
    source,
    ...toCategoryFilter(options),
    locale,
  };
}

function answer(
  workspace: Workspace,
  context: RelatedContext,
  source: IndexedStory,
  draft?: QuotableText,
): Promise<Related> {
  return word(workspace, context, source, selectRelated(context.snapshot, source, context.request), draft);
}

/** Gives the picks their excerpts and reasons. */
async function word(
  workspace: Workspace,
  context: RelatedContext,
  source: IndexedStory,
  { ranker, picks, notes }: Selection,
  draft?: QuotableText,
): Promise<Related> {
  const { snapshot, request, near } = context;
  const { catalog, policy } = snapshot;
  const wording = snapshot.wordings.choose(request.locale, source.meta.language ?? source.collection.model.language);
  const quotables = await readStories(workspace, catalog, [
    ...picks.map(({ story }) => story),
    ...(draft ? [] : [source]),
  ]);
  const explainer = new Explainer(draft ?? quotables[picks.length], policy, wording);
  const items = picks.map(({ story, kind, score, similarity }, at) => ({
    ...toPick(catalog, quotables[at], { score, ...explainer.explain(kind, quotables[at]) }),
    similarity: rounded(similarity),
    ...near?.placeDistance(story.meta.id),
  }));
  const where = near && { place: near.place, alternatives: near.alternatives };
  const headings = { surprising: wording.say("heading.surprising"), plain: wording.say("heading.plain") };
  const words = { note: wording.sayAll(notes), locale: wording.locale, headings };
  return { story: catalog.describe(source.meta, source), ranker, items, ...words, ...where };
}
