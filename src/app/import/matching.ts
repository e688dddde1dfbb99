import { areDaysApart, headlineOf, twinsOf } from "../../core/twins.ts";
import { anchorOf } from "../../core/url.ts";
import { groupBy } from "../../math/tally.ts";
import type { StoryRow } from "../../store/stories.ts";
import { type ArrivedStory, bodyOf, filed, identityOf, isOwnSite, keyOf, seemsReused } from "./arrival.ts";
import type { Lookup } from "./lookup.ts";
import { isCutFrom, isTeaserOf, isVersionOf } from "./versions.ts";

/** Texts compared for one identity, so that a file in which every id is the same stays quick. */
const MOST_COMPARISONS = 400;

type Marked = Pick<StoryRow, "contentHash" | "url" | "urlKey">;

/** What tells apart stories that share an identity, if no other of them has it too. */
const MARKS: ((story: Marked, title: string) => string | null)[] = [
  ({ contentHash, urlKey }) => `${contentHash} ${urlKey}`,
  ({ contentHash }) => contentHash,
  ({ url, urlKey }) => urlKey && `${urlKey} ${anchorOf(url)}`,
  ({ url, urlKey }, title) => `${urlKey} ${anchorOf(url)} ${title}`,
];

/** Finds the stored story that each arriving story stands for. */
export class Matcher {
  readonly #stored: Lookup;

  constructor(stored: Lookup) {
    this.#stored = stored;
  }

  /** Pairs the stories that arrived under one identity with the rows that have it, surest matches first. */
  async match(stories: readonly ArrivedStory[]): Promise<Map<ArrivedStory, StoryRow>> {
    const namesakes = this.#stored.namesakes(stories[0]);
    const matches = new Map<ArrivedStory, StoryRow>();
    const open = new Set(namesakes);
    const unmatched = () => stories.filter((story) => !matches.has(story));
    const pair = (story: ArrivedStory, row?: StoryRow) => row && open.delete(row) && matches.set(story, row);

    for (const mark of MARKS) {
      const rows = groupBy(namesakes, (row) => mark(row, row.title));
      for (const [value, [story, rival]] of groupBy(stories, (one) => mark(one, one.record.title))) {
        if (value !== null && !rival && !matches.has(story) && rows.get(value)?.length === 1) {
          pair(story, rows.get(value)?.[0]);
        }
      }
    }
    if (stories.length === 1 && namesakes.length === 1 && !seemsReused(stories[0], namesakes[0])) {
      pair(stories[0], namesakes[0]);
    }
    if (unmatched().length * open.size > MOST_COMPARISONS) return matches;
    // Where ids have shifted, a story's namesake may be like it, and still be another story that is there unchanged.
    for (const row of open)
      if (row.urlKey !== null && this.#stored.input.hasAt(row.urlKey, row.contentHash)) open.delete(row);
    for (const story of unmatched()) {
      if (this.#stored.atAddressOf(story).some(({ contentHash }) => contentHash === story.contentHash)) continue;
      pair(story, await findAsync(open, (row) => !isNextInSeries(story, row) && this.#isVersionOf(story, row)));
    }
    return matches;
  }

  /** The same story under another identity: from the site's feed and its export, or from a file of another name. */
  async findElsewhere(story: ArrivedStory): Promise<StoryRow | undefined> {
    const same = this.#stored.withContentOf(story).at(0);
    return same ?? findAsync(this.#stored.atAddressOf(story), (row) => this.#isVersionOf(story, row));
  }

  /** Whether a site's feed only points to a story that another source has in full, or has taken down. */
  async isStoredInFull(story: ArrivedStory): Promise<boolean> {
    if (!this.#stored.input.isPartial || !isOwnSite(story)) return false;
    const isWhole = async (row: StoryRow) =>
      row.contentHash === story.contentHash || (await isCutFrom(this.#stored.db, story.record, row));
    return (await findAsync(twinsOf(filed(story), this.#stored.atLink(story.urlKey)), isWhole)) !== undefined;
  }

  isTeaserOf(story: ArrivedStory, row: StoryRow): Promise<boolean> {
    return isTeaserOf(this.#stored.db, story, row, this.#stored.input.isPartial);
  }

  /** Whether a row takes the story's source and id: the operator has named its file's source, or its id has shifted. */
  movesRow(story: ArrivedStory, row: StoryRow): boolean {
    if (this.#stored.input.isPartial || row.identity === identityOf(story)) return false;
    return row.source === story.source ? this.#stored.input.has(keyOf(row)) : row.source === story.replacedSource;
  }

  async #isVersionOf(story: ArrivedStory, row: StoryRow): Promise<boolean> {
    if (row.withdrawal !== "purged") return isVersionOf(this.#stored.db, story.record, row);
    // Only hashes and a link are left of a purged story, and it must not return.
    if (bodyOf(story) === bodyOf(row) || headlineOf(story) === headlineOf(row)) return true;
    return !seemsReused(story, row) && this.#stored.atLink(row.urlKey).length <= 1;
  }
}

/** Reports that share a link and have no ids, such as each day's forecast, are often much alike. */
function isNextInSeries(story: ArrivedStory, row: StoryRow): boolean {
  return story.externalId === null && !row.withdrawal && areDaysApart(story.record, row);
}

async function findAsync<Item>(items: Iterable<Item>, test: (item: Item) => boolean | Promise<boolean>) {
  for (const item of items) if (await test(item)) return item;
  return undefined;
}
