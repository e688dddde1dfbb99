import { BywayError } from "../../core/errors.ts";
import { belongsTo, type Site } from "../../core/site.ts";
import type { StoryKey, StoryMetadata } from "../../core/story.ts";
import { urlKey } from "../../core/url.ts";
import { addressKey, nameKey } from "../../identity/record.ts";
import { compareStories, type IndexedStory } from "../../recommend/corpus/indexed-story.ts";
import { EXCLUSIONS, whyHidden } from "../../recommend/eligibility.ts";
import type { Snapshot } from "../../recommend/related.ts";

/**
 * What a name may be, in the order to try: Byway's id, a URL, a URL that a story once had, or an input's own id.
 * The keys of one step count alike, since one source's id for a story is no better than another's.
 */
function* keysOf(given: string): Generator<[StoryKey, string][]> {
  const name = given.trim();
  yield [["id", name]];
  const address = urlKey(name) ?? (/^[\w.-]+\.\w+\//.test(name) ? urlKey(`https://${name}`) : null);
  if (address !== null) {
    yield [["urlKey", address]];
    yield [["alias", addressKey(address)]];
  }
  yield [
    ["externalId", name],
    ["alias", nameKey(name)],
  ];
}

/** The stories that a name may stand for, whether or not they are public. */
function storiesNamed({ catalog }: Snapshot, name: string, site?: Site): StoryMetadata[] {
  for (const keys of keysOf(name)) {
    const named = keys.flatMap(([key, value]) => catalog.metadataWith(key, value));
    const metadata = site ? named.filter((meta) => belongsTo(meta, site)) : named;
    if (metadata.length > 0) return metadata;
  }
  return [];
}

/** The story with one of Byway's ids, also if that id's story has been merged into another. */
export function storyWithId({ catalog }: Snapshot, id: string): StoryMetadata | undefined {
  return catalog.metadata.get(id) ?? catalog.metadataWith("alias", nameKey(id)).at(0);
}

/** For the operator, who may name a hidden story. */
export function findStory(snapshot: Snapshot, name: string): StoryMetadata {
  return onlyOne(name, storiesNamed(snapshot, name));
}

/** For a site's token, to which other sources' stories do not exist. */
export function findOwnStory(snapshot: Snapshot, name: string, site: Site): StoryMetadata {
  return onlyOne(name, storiesNamed(snapshot, name, site));
}

/** The same, with null where the name does not stand for exactly one of the site's stories. */
export function ownStoryNamed(snapshot: Snapshot, name: string, site: Site): StoryMetadata | null {
  const metadata = storiesNamed(snapshot, name, site);
  return metadata.length === 1 ? metadata[0] : null;
}

/** One of the site's stories or, by its address or Byway's id, a public one. Post 42 is never another site's post 42. */
export function findStoryFor(snapshot: Snapshot, name: string, site: Site): StoryMetadata {
  const other = ownStoryNamed(snapshot, name, site) ? null : publicStoryNamed(snapshot, name);
  return other && (other.id === name || urlKey(name) !== null) ? other : findOwnStory(snapshot, name, site);
}

/** For readers. The message for a hidden story says nothing of its content. */
export function findPublicStory(snapshot: Snapshot, name: string): StoryMetadata {
  const metadata = storiesNamed(snapshot, name);
  const visible = metadata.filter((meta) => !whyHidden(meta, snapshot));
  const hidden = visible.length === 0 && metadata.length > 0 && whyHidden(metadata[0], snapshot);
  if (hidden) throw new BywayError("not-found", `The story "${name}" ${EXCLUSIONS[hidden]}, so it is not shown.`);
  // A page is one story to its reader, however many records point to it.
  const isOnePage =
    visible.length > 1 && visible.every((meta) => meta.urlKey !== null && meta.urlKey === visible[0].urlKey);
  if (isOnePage) return visible.toSorted((a, b) => b.wordCount - a.wordCount || compareStories(a, b))[0];
  return onlyOne(name, visible);
}

/** The same, with null where the name does not stand for exactly one public story. */
export function publicStoryNamed(snapshot: Snapshot, name: string): StoryMetadata | null {
  try {
    return findPublicStory(snapshot, name);
  } catch {
    return null;
  }
}

export function findIndexedStory(snapshot: Snapshot, name: string): IndexedStory {
  const story = snapshot.catalog.stories.get(findPublicStory(snapshot, name).id);
  if (story) return story;
  throw new BywayError(
    "not-ready",
    `The story "${name}" is still to be analysed. Run \`byway worker\` or \`byway train\`.`,
  );
}

function onlyOne(name: string, metadata: StoryMetadata[]): StoryMetadata {
  if (metadata.length === 1) return metadata[0];
  if (metadata.length === 0) {
    throw new BywayError(
      "not-found",
      `There is no story "${name}". Find its id with \`byway search WORDS\` or \`byway list\`.`,
    );
  }
  const choices = metadata.slice(0, 5).map(({ id, source, title }) => `${id} (${source}${title && `, "${title}"`})`);
  throw new BywayError(
    "usage",
    `${metadata.length} stories go by "${name}". Use one of Byway's ids: ${choices.join(", ")}.`,
  );
}
