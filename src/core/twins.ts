// One page can be stored twice: from an archive, say, and from the site's own feed. Each source keeps its own story.
import { headlineOf, type StoryCard } from "./story.ts";
import { DAY_MS } from "./time.ts";

type Filed = Pick<StoryCard, "source" | "urlKey" | "contentHash" | "published">;

/** Whether two sources have one link under one headline, and not on different days as a daily column has. */
export function areTwins(first: Filed, second: Filed): boolean {
  if (first.source === second.source || first.urlKey === null || first.urlKey !== second.urlKey) return false;
  const gap = first.published && second.published ? Date.parse(first.published) - Date.parse(second.published) : 0;
  return headlineOf(first) === headlineOf(second) && Math.abs(gap) < DAY_MS;
}

/** A story's twins among the stories at its link. Where a source has several that would do, none is taken for it. */
export function twinsOf<Story extends Filed>(story: Filed, atLink: readonly Story[]): Story[] {
  const twins = atLink.filter((other) => areTwins(story, other));
  const rivalsFrom = (source: string, of: Filed) => atLink.filter((one) => one.source === source && areTwins(of, one));
  return twins.filter(
    (twin) => rivalsFrom(twin.source, story).length === 1 && rivalsFrom(story.source, twin).length <= 1,
  );
}
