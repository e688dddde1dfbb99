import type { Story } from "../../core/story.ts";
import { EXCLUSIONS, whyHidden } from "../../recommend/eligibility.ts";
import { selectRelated } from "../../recommend/related.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { findIndexedStory, findStory } from "../stories/find-story.ts";
import { type RelatedOptions, toContext } from "./related.ts";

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
  const { snapshot, request } = await toContext(workspace, options);
  const source = findIndexedStory(snapshot, name);
  const meta = findStory(snapshot, otherName);
  const other = snapshot.catalog.stories.get(meta.id);
  const selection = selectRelated(snapshot, source, request);
  const position = selection.picks.findIndex(({ story }) => story === other);
  const hidden = whyHidden(meta, snapshot);

  let why = "is still to be analysed";
  if (position >= 0) why = `is shown, as pick ${position + 1}`;
  else if (hidden) why = EXCLUSIONS[hidden];
  else if (other) why = selection.whyNot(other);
  return { story: snapshot.catalog.describe(source.meta), other: meta.id, shown: position >= 0, why: `It ${why}.` };
}
