import { type RelatedOptions, type RelatedPick, related } from "../../src/app/related/related.ts";
import type { Workspace } from "../../src/app/runtime/workspace.ts";
import { findIndexedStory } from "../../src/app/stories/find-story.ts";
import { readStories } from "../../src/app/stories/quotable-texts.ts";
import { shuffled } from "../../src/math/random.ts";
import type { QuotableText } from "../../src/recommend/quotable-text.ts";

export interface Drawn {
  source: QuotableText;
  pick: QuotableText;
  answer: RelatedPick;
}

/** One pick, at random, from the list of each story, in a random order. */
export async function* drawPicks(
  workspace: Workspace,
  random: () => number,
  options?: RelatedOptions,
): AsyncGenerator<Drawn> {
  const { catalog } = await workspace.trainedSnapshot();
  for (const id of shuffled([...catalog.stories.keys()].sort(), random)) {
    const { items } = await related(workspace, id, options);
    if (items.length === 0) continue;
    const answer = items[Math.floor(random() * items.length)];
    const [source, pick] = await readById(workspace, [id, answer.id]);
    yield { source, pick, answer };
  }
}

export async function readById(workspace: Workspace, ids: string[]): Promise<QuotableText[]> {
  const snapshot = await workspace.trainedSnapshot();
  return readStories(
    workspace,
    snapshot.catalog,
    ids.map((id) => findIndexedStory(snapshot, id)),
  );
}
