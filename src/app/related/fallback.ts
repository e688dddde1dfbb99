// What fills the box under a story that has no picks. It claims no link to that story.
import type { IndexedStory } from "../../recommend/corpus/indexed-story.ts";
import { publicCorpus } from "../../recommend/public-corpus.ts";
import { type RelatedRequest, relatedQuery, type Snapshot } from "../../recommend/related.ts";
import { shortlist } from "../../recommend/shortlist.ts";

/** Further back than this many stories, none is among the latest, and a narrow filter would search the whole archive. */
const LATEST = 2000;

/** The newest stories that could be picks but for having nothing in common with the story. None is sensitive. */
export function latestStories(snapshot: Snapshot, source: IndexedStory, request: RelatedRequest): IndexedStory[] {
  const { catalog, policy } = snapshot;
  const { query } = relatedQuery(snapshot, source, request);
  function* eligible() {
    for (const { id, published } of publicCorpus(snapshot).newest.slice(0, LATEST)) {
      const story = published !== null && catalog.stories.get(id);
      if (story && !query.filter(story) && !policy.isSensitive(story)) yield { story };
    }
  }
  return shortlist(eligible(), request.limit, policy).map(({ story }) => story);
}
