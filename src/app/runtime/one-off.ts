import type { StoryMetadata } from "../../core/story.ts";
import { Catalog } from "../../recommend/corpus/catalog.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { readMetadata, readMetadataWith } from "../../store/metadata.ts";
import { readWholeModel } from "../../store/models.ts";
import { keysOf } from "../stories/find-story.ts";
import { addFreshStories, readView } from "./corpus-cache.ts";
import type { Workspace } from "./workspace.ts";

/** Breaks off a search that has found stories whose metadata are not read yet. */
class UnreadMetadata extends Error {
  readonly ids: string[];

  constructor(ids: string[]) {
    super();
    this.ids = ids;
  }
}

/**
 * Answers one question about a story without reading every story's metadata. The snapshot starts with that story, the
 * pinned ones and those that the model does not know as they are now. Whenever a search finds others, they are read
 * and `answer` starts over.
 */
export async function answerOnce<Answer>(
  workspace: Workspace,
  name: string,
  answer: (snapshot: Snapshot) => Promise<Answer>,
): Promise<Answer> {
  const { db } = workspace.store;
  const { model: newest } = await workspace.store.state();
  const whole = await readWholeModel(db);
  if (whole?.version !== newest) return answer(await workspace.trainedSnapshot());

  const asked = new Set<string>();
  const catalog = new Catalog(whole.model, (missing) => {
    const unread = missing.filter((id) => !asked.has(id));
    if (unread.length > 0) throw new UnreadMetadata(unread);
  });
  async function include(metadata: StoryMetadata[]): Promise<void> {
    for (const meta of metadata) if (!catalog.metadata.has(meta.id)) catalog.update(meta);
    await addFreshStories(db, catalog, [...catalog.awaited]);
  }

  const snapshot = { ...(await readView(db, catalog)), now: workspace.clock().getTime() };
  await include(await readMetadata(db, whole.model.revision));
  await include(await readMetadataNamed(workspace, name));
  let ids = [...whole.model.hidden, ...snapshot.policy.all("pin").map(({ story }) => story)];
  for (;;) {
    await include(await readMetadataWith(db, "id", ids));
    for (const id of ids) asked.add(id);
    try {
      return await answer(snapshot);
    } catch (error) {
      if (!(error instanceof UnreadMetadata)) throw error;
      ids = error.ids;
    }
  }
}

async function readMetadataNamed({ store }: Workspace, name: string): Promise<StoryMetadata[]> {
  for (const keys of keysOf(name)) {
    const found = await Promise.all(keys.map(([key, value]) => readMetadataWith(store.db, key, [value])));
    const metadata = found.flat().filter(({ mergedInto }) => mergedInto === null);
    if (metadata.length > 0) return metadata;
  }
  return [];
}
