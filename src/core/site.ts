import type { StoryMetadata } from "./story.ts";
import { urlKey } from "./url.ts";

/** What a site's token may change: the stories of one source, at the addresses below one home page. */
export interface Site {
  source: string;
  url: string;
}

export function isOnSite(address: string | null, site: Pick<Site, "url">): boolean {
  const [page, home] = [urlKey(address ?? ""), urlKey(site.url)];
  return page !== null && home !== null && page.startsWith(home) && /^([/?#]|$)/.test(page.slice(home.length));
}

/** A story that the site's feed only links to on another site is not its own. */
export function belongsTo(story: Pick<StoryMetadata, "source" | "otherSources" | "url">, site: Site): boolean {
  return story.source === site.source || (story.otherSources.includes(site.source) && isOnSite(story.url, site));
}
