import type { Story } from "../../core/story.ts";
import type { IndexedStory } from "../../recommend/corpus/indexed-story.ts";
import { EXCLUSIONS, whyHidden, whyIneligible } from "../../recommend/eligibility.ts";
import { RANKERS } from "../../recommend/rankers/rankers.ts";
import { type Selection, selectRelated } from "../../recommend/related.ts";
import { isSameStory } from "../../recommend/shortlist.ts";
import { cosine } from "../../similarity/vector.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { findIndexedStory, findStory } from "../stories/find-story.ts";
import { type RelatedOptions, toQuestion } from "./related.ts";

export interface WhyNot {
  story: Story;
  /** Byway's id of the story that was asked about. */
  other: string;
  shown: boolean;
  why: string;
}

/** For editors: why one story is not among the picks for another. */
export async function whyNot(
  workspace: Workspace,
  name: string,
  otherName: string,
  options: RelatedOptions = {},
): Promise<WhyNot> {
  const { snapshot, request, near } = await toQuestion(workspace, options);
  const source = findIndexedStory(snapshot, name);
  const meta = findStory(snapshot, otherName);
  const other = snapshot.catalog.stories.get(meta.id);
  const selection = selectRelated(snapshot, source, request);
  const position = selection.picks.findIndex(({ story }) => story === other);
  const hidden = whyHidden(meta, snapshot);

  let why = "is still to be analysed";
  if (position >= 0) why = `is shown, as pick ${position + 1}`;
  else if (hidden) why = EXCLUSIONS[hidden];
  else if (other && near && !near.admits(other)) why = `is not set near ${near.place.name}`;
  else if (other) why = whyPassedOver(source, other, selection);
  return { story: snapshot.catalog.describe(source.meta), other: meta.id, shown: position >= 0, why: `It ${why}.` };
}

function whyPassedOver(source: IndexedStory, other: IndexedStory, selection: Selection): string {
  const { filter, picks, ranker, minSimilarity } = selection;
  if (other === source) return "is the story itself";
  const exclusion = whyIneligible(other, filter);
  if (exclusion) return EXCLUSIONS[exclusion];
  if (other.collection !== source.collection) return "is in another language";
  if (isSameStory(source, other)) return "is a copy of the story";
  const similarity = cosine(source.vector, other.vector);
  if (similarity < minSimilarity)
    return `has a similarity of ${similarity.toFixed(3)}, and picks need ${minSimilarity}`;
  const objection = RANKERS[ranker].objection?.(source, { story: other, similarity });
  if (objection) return objection;
  const copy = picks.findIndex(({ story }) => isSameStory(story, other));
  if (copy >= 0) return `is a copy of pick ${copy + 1}`;
  const cap = filter.policy.on("cap-source", other.meta.source)?.picks ?? Number.POSITIVE_INFINITY;
  if (picks.filter(({ story }) => story.meta.source === other.meta.source).length >= cap) {
    return `is from a source that is capped at ${cap} in a list`;
  }
  return `is a candidate, with a similarity of ${similarity.toFixed(3)}, but ${ranker} ranks other stories higher`;
}
