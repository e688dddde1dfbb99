// A file's name is a poor source: one archive gets many names, and two archives may share one.

import { BywayError } from "../../core/errors.ts";
import { bodyOf, headlineOf } from "../../core/story.ts";
import { groupBy, increment, largestFirst } from "../../math/tally.ts";
import { findLiveStoryIds, findStories } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import { type ArrivedStory, identityOf, keyOf } from "./arrival.ts";

/** So many stories of a file are compared with the store. */
export const SAMPLE_SIZE = 500;
/** Fewer stories than this may all have been rewritten, headline and text. */
const FEWEST_STRANGERS = 10;

export type Sampled = Pick<ArrivedStory, "key" | "urlKey" | "contentHash">;

/** A file with a new name continues an old source if most stories of the smaller of the two are in both. */
export async function sourceOfFile(db: Database, name: string, sample: readonly Sampled[]): Promise<string> {
  const contents = groupBy(sample, ({ contentHash }) => contentHash);
  const known = await findStories(db, "contentHash", [...contents.keys()]);
  if ((await findLiveStoryIds(db, name)).length > 0) {
    if (!known.some(({ source }) => source === name)) await refuseStranger(db, name, sample);
    return name;
  }
  const votes = new Map<string, number>();
  for (const row of known) {
    if (contents.get(row.contentHash)?.some(({ key }) => key === keyOf(row))) increment(votes, row.source);
  }
  const [source, same] = largestFirst(votes).at(0) ?? [name, 0];
  const smaller = Math.min(sample.length, (await findLiveStoryIds(db, source)).length);
  return same > smaller / 2 ? source : name;
}

/** With no links to tell them apart, another archive of the same name would replace the stories that have its ids. */
async function refuseStranger(db: Database, source: string, sample: readonly Sampled[]): Promise<void> {
  const byIdentity = new Map(sample.map((story) => [identityOf({ source, key: story.key }), story]));
  let strangers = 0;
  for (const row of await findStories(db, "identity", [...byIdentity.keys()])) {
    const story = byIdentity.get(row.identity);
    if (!story || bodyOf(story) === bodyOf(row) || headlineOf(story) === headlineOf(row)) return;
    if (story.urlKey === null || row.urlKey === null) strangers++;
  }
  if (strangers < FEWEST_STRANGERS) return;
  throw new BywayError(
    "bad-input",
    `The input has the ids of the stored source "${source}", but none of its headlines or texts, so nothing was changed. ` +
      `If it is another archive, name it with --source. To replace those stories, give --source "${source}".`,
  );
}
