import { bodyOf, headlineOf } from "../../core/story.ts";
import { twinsOf } from "../../core/twins.ts";
import { anchorOf } from "../../core/url.ts";
import type { StoryRow } from "../../store/stories.ts";
import { type ArrivedStory, filed, identityOf, isOwnSite, keyOf, seemsReused } from "./arrival.ts";
import type { Barred } from "./barred.ts";
import { Entries, hasOwnId, isAtOtherAnchor, linkWithAnchor } from "./entries.ts";
import type { Lookup } from "./lookup.ts";
import { type Mark, Pairing } from "./pairing.ts";
import { isCutFrom, isTeaserOf, isVersionOf } from "./versions.ts";

/** What tells apart stories that share an identity. */
const MARKS = {
  contentAndLink: (story) => `${story.contentHash} ${linkWithAnchor(story)}`,
  content: ({ contentHash }) => contentHash,
  link: ({ urlKey }) => urlKey,
  headline: (story) => `${story.urlKey} ${headlineOf(story)}`,
  datedHeadline: (story, published) => `${story.urlKey} ${headlineOf(story)} ${published}`,
  body: (story) => `${story.urlKey} ${bodyOf(story)}`,
  anchor: (story) => anchorOf(story.url) && linkWithAnchor(story),
  time: ({ urlKey }, published) => (urlKey && /T(?!00:00:00)/.test(published ?? "") ? `${urlKey} ${published}` : null),
} satisfies Record<string, Mark>;

/** Finds the stored story that each arriving story stands for. */
export class Matcher {
  readonly #stored: Lookup;
  readonly #barred: Barred;

  constructor(stored: Lookup, barred: Barred) {
    this.#stored = stored;
    this.#barred = barred;
  }

  /** Pairs the stories that arrived under one identity with the rows that have it, surest matches first. */
  async match(stories: readonly ArrivedStory[]): Promise<Map<ArrivedStory, StoryRow>> {
    const rows = this.#stored.namesakes(stories[0]);
    if (rows.length === 0) return new Map();
    const isPlainEdit = stories.length === 1 && rows.length === 1 && !seemsReused(stories[0], rows[0]);
    if (isPlainEdit && !isAtOtherAnchor(stories[0], rows[0])) return new Map([[stories[0], rows[0]]]);

    const [pairing, entries] = [new Pairing(stories, rows), new Entries(stories, rows)];
    const mayBeOne = (story: ArrivedStory, row: StoryRow) => !entries.seemApart(story, row);
    const areAlike = (story: ArrivedStory, row: StoryRow) => this.#isEditOf(story, row);
    for (const mark of [MARKS.contentAndLink, MARKS.content]) await pairing.byMark(mark, () => true);
    for (const mark of [MARKS.link, MARKS.headline, MARKS.datedHeadline]) await pairing.byMark(mark, mayBeOne);
    for (const mark of [MARKS.headline, MARKS.body]) await pairing.byMark(mark, areAlike);
    for (const mark of [MARKS.anchor, MARKS.time]) await pairing.byMark(mark, mayBeOne);
    const gone = [...pairing.openRows].filter((row) => !this.#arrivesUnchanged(row));
    await pairing.byTrial(gone, (story, row) => mayBeOne(story, row) && areAlike(story, row));
    await pairing.byTrial(gone, (story, row) => pairing.isDownToOne && hasOwnId(story) && haveOneHeadline(story, row));
    await this.#keepBarred(pairing, entries, gone);
    return pairing.pairs;
  }

  /** In doubt, an entry is the withdrawn or blocked one that has gone from its link, since showing it is the greater harm. */
  async #keepBarred(pairing: Pairing, entries: Entries, gone: StoryRow[]): Promise<void> {
    const barred = gone.filter((row) => row.urlKey !== null && this.#barred.has(row));
    await pairing.byTrial(barred, (story, row) => {
      if (story.urlKey !== row.urlKey) return false;
      if (!entries.seemApart(story, row)) return pairing.isDownToOne;
      if (entries.isInSeries(story)) return false;
      return haveOneHeadline(story, row) || (row.withdrawal !== "purged" && this.#isEditOf(story, row));
    });
  }

  /** Where ids have shifted, a story's namesake may be like it, and still be another story that is there unchanged. */
  async #isEditOf(story: ArrivedStory, row: StoryRow): Promise<boolean> {
    const isStored = this.#stored.atAddressOf(story).some(({ contentHash }) => contentHash === story.contentHash);
    return !isStored && !this.#arrivesUnchanged(row) && this.#isVersionOf(story, row);
  }

  #arrivesUnchanged({ urlKey, contentHash }: StoryRow): boolean {
    return urlKey !== null && this.#stored.input.hasAt(urlKey, contentHash);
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

function haveOneHeadline(story: ArrivedStory, row: StoryRow): boolean {
  return MARKS.headline(story) === MARKS.headline(row);
}

async function findAsync<Item>(items: Iterable<Item>, test: (item: Item) => boolean | Promise<boolean>) {
  for (const item of items) if (await test(item)) return item;
  return undefined;
}
