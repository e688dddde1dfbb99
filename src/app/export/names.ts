import { groupBy } from "../../math/tally.ts";
import { whyHidden } from "../../recommend/eligibility.ts";
import type { Snapshot } from "../../recommend/related.ts";
import { publicStoryNamed } from "../stories/find-story.ts";
import { nameKey, previewUrl } from "./layout.ts";

interface StoryNames {
  /** The story that each name stands for, as the server would have it. */
  ids: Map<string, string>;
  /** By id, the one name under which a template finds the story. */
  templateKeys: Map<string, string>;
}

/** A template knows its page by its path. Where sites share a path the key is the URL, and with no URL it is an id. */
export function nameStories(snapshot: Snapshot): StoryNames {
  const metadata = [...snapshot.catalog.stories.values()].map(({ meta }) => meta);
  const ids = new Map<string, string>();
  const templateKeys = new Map<string, string>();
  const pages: { id: string; url: string }[] = [];
  for (const meta of metadata.filter((meta) => !whyHidden(meta, snapshot))) {
    const { id, externalId, url } = meta;
    const isItsName = (name: string | null): name is string =>
      name !== null && publicStoryNamed(snapshot, name) === meta;
    for (const name of [id, externalId, url].filter(isItsName)) ids.set(nameKey(name), id);
    if (isItsName(url)) pages.push({ id, url });
    else templateKeys.set(id, isItsName(externalId) ? externalId : id);
  }
  for (const [preview, sharing] of groupBy(pages, ({ url }) => previewUrl(url))) {
    const { pathname, search } = new URL(preview);
    for (const { id, url } of sharing) templateKeys.set(id, sharing.length === 1 ? pathname + search : url);
    if (sharing.length === 1 && !ids.has(nameKey(preview))) ids.set(nameKey(preview), sharing[0].id);
  }
  return { ids, templateKeys };
}
