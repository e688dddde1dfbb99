// The use cases that a server keeps off the thread that answers. Their arguments and results are plain data.
import type { Site } from "../../core/site.ts";
import type { Push } from "../cms/push.ts";
import { publishedIds, siteStatus } from "../cms/site-status.ts";

import { digestOf } from "../explore/digest.ts";
import { unexpectednessHistogram } from "../explore/histogram.ts";
import { newsletter } from "../explore/newsletter.ts";
import { pageOfStories } from "../explore/pages.ts";
import { topicTable } from "../explore/topic-table.ts";
import { listTopics } from "../explore/topics.ts";
import { unexpectedStories } from "../explore/unexpected-stories.ts";
import { storeGhostPosts } from "../ghost/store-posts.ts";
import { pushRecord } from "../import/push.ts";
import { describePlace, storiesAt } from "../places/describe.ts";
import { mapOfStories } from "../places/map.ts";
import { nearby } from "../places/nearby.ts";
import { searchPlaces } from "../places/resolve.ts";
import { related, relatedToCache, withFallback } from "../related/related.ts";
import type { Workspace } from "../runtime/workspace.ts";
import { showStory } from "../stories/show.ts";

const TASKS = {
  describePlace,
  digestOf,
  listTopics,
  mapOfStories,
  nearby,
  newsletter,
  pageOfStories,
  publishedIds,
  pushPosts,
  pushRecord,
  related,
  relatedToCache,
  searchPlaces,
  showStory,
  showStoryWithoutText,
  siteStatus,
  storeGhostPosts,
  storiesAt,
  topicTable,
  unexpectednessHistogram,
  unexpectedStories,
  withFallback,
};

export type TaskName = keyof typeof TASKS;
export type TaskArguments<Name extends TaskName> =
  Parameters<(typeof TASKS)[Name]> extends [Workspace, ...infer Rest] ? Rest : never;
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

/** Gives the result as JSON, which passes between threads far more quickly than objects do. */
export async function runTask(workspace: Workspace, name: TaskName, args: unknown[]): Promise<string> {
  const task = TASKS[name] as (workspace: Workspace, ...args: unknown[]) => Promise<unknown>;
  return JSON.stringify(await task(workspace, ...args));
}

/** Only the thread that writes loads the format readers. */
async function pushPosts(workspace: Workspace, site: Site, push: Push) {
  return (await import("../cms/push.ts")).pushPosts(workspace, site, push);
}

async function showStoryWithoutText(workspace: Workspace, name: string) {
  const { text: _, ...details } = await showStory(workspace, name);
  return details;
}
