// Picks that would take too long on the thread that answers.
import { type JsonOf, toJson } from "../../core/json.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { findIndexedStory } from "../stories/find-story.ts";
import { CacheSlot } from "./answer-cache.ts";
import { type Related, type RelatedOptions, type relatedToCache, toRequest } from "./related.ts";

const LONGEST_SHORT_LIST = 12;
/** The other rankers weigh every similar story. */
const POOLED_RANKERS = [undefined, "bridge", "cosine"];

/** Whether the ranker weighs a bounded number of stories. A filter can make it look through many, so any other option counts against. */
export function isQuick({ ranker, limit = 0, surprise, locale, fallback, ...others }: RelatedOptions): boolean {
  const hasOthers = Object.values(others).some((value) => value !== undefined);
  return !hasOthers && limit <= LONGEST_SHORT_LIST && POOLED_RANKERS.includes(ranker);
}

/** Has the picks for a story's id worked out elsewhere, and keeps them in this thread's cache. */
export async function relatedFrom(
  workspace: Workspace,
  name: string,
  options: RelatedOptions,
  workOut: (id: string) => ReturnType<typeof relatedToCache>,
): Promise<JsonOf<Related>> {
  const before = await workspace.store.state();
  const snapshot = await workspace.trainedSnapshot();
  const source = findIndexedStory(snapshot, name);
  const { found, dependencies, model } = await workOut(source.meta.id);
  const json = toJson(found);
  // Only then has the other thread surely seen this very snapshot.
  const isSame =
    (await workspace.store.state()).revision === before.revision && model === snapshot.catalog.model?.revision;
  if (isSame && options.near === undefined)
    new CacheSlot(snapshot, source, toRequest(options)).write({ json, dependencies });
  return json;
}
