// A site's token takes down the stories of its source that the site does not have, so it must never get another site's.
import { BywayError } from "../../core/errors.ts";
import { isOnSite } from "../../core/site.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { urlKey } from "../../core/url.ts";
import { sectionName } from "../../ingest/source.ts";
import { largestFirst, tallyOf } from "../../math/tally.ts";
import { readTokens } from "../../store/access.ts";
import type { Workspace } from "../runtime/workspace.ts";

/** The source that most of a site's stories have, or else its host and path. Other sites may share its host. */
export async function usualSource(workspace: Workspace, url: string): Promise<string> {
  const name = sectionName(url) ?? url;
  const tokens = await readTokens(workspace.store.db);
  const host = { url: new URL(url).origin };
  const onHost = [...(await workspace.snapshot()).catalog.metadata.values()].filter(({ url }) => isOnSite(url, host));

  function isOwn(source: string): boolean {
    // A revoked token still tells whose source it is.
    const homes = tokens.flatMap((token) => (token.source === source && token.site ? urlKey(token.site) : []));
    if (homes.length > 0) return homes.includes(urlKey(url));
    const stories = onHost.filter((story) => story.source === source);
    if (stories.some((story) => isOfSiteBelow(story, url))) return false;
    if (source === name) return true;
    const isWithin = stories.every((story) => isOnSite(story.url, { url }));
    return isWithin && !source.startsWith(`${name}/`) && !shareFolder(stories, url);
  }

  const tally = tallyOf(onHost.filter((story) => isOnSite(story.url, { url })).map(({ source }) => source));
  const source = [...largestFirst(tally).map(([source]) => source), name].find(isOwn);
  if (source !== undefined) return source;
  throw new BywayError(
    "usage",
    `The source "${name}" has another site's token or stories. Name this site's source: byway tokens create ${url} --source NAME`,
  );
}

/** WordPress's GUID, "HOME/?p=7", names the home page of a story's own site. */
function isOfSiteBelow({ externalId, url }: StoryMetadata, home: string): boolean {
  const own = externalId?.match(/^(https?:[^?]+)\/\?p=\d+$/)?.[1];
  return own !== undefined && isOnSite(url, { url: own }) && !isOnSite(home, { url: own });
}

/** Stories that are all in one folder, other than a year's, may be those of a site in that folder. */
function shareFolder(stories: StoryMetadata[], home: string): boolean {
  const start = urlKey(home)?.length;
  const folders = new Set(stories.map(({ urlKey }) => urlKey?.slice(start).match(/^\/(?!\d+\/)([^/?]+)[/?]/)?.[1]));
  return folders.size === 1 && !folders.has(undefined);
}
