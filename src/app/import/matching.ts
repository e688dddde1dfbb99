import { groupBy } from "../../math/tally.ts";
import { findStories, type StoryRow } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import {
  type Arrival,
  type ArrivedNotice,
  type ArrivedStory,
  bodyOf,
  headlineOf,
  identityOf,
  keyOf,
} from "./arrival.ts";
import type { Barred } from "./barred.ts";
import { isTeaserOf, isVersionOf } from "./versions.ts";

/** Texts compared for one identity, so that a file in which every id is the same stays quick. */
const MOST_COMPARISONS = 400;

/** A value that more stories share tells nothing: the address is a home page, or the content a notice to robots. */
const MOST_SHARING = { urlKey: 20, contentHash: 200 };

type Marked = Pick<StoryRow, "contentHash" | "urlKey">;

/** What tells apart stories that share an identity. */
const MARKS: ((story: Marked, title: string) => string | null)[] = [
  ({ contentHash, urlKey }) => `${contentHash} ${urlKey}`,
  ({ contentHash }) => contentHash,
  ({ urlKey }) => urlKey,
  ({ urlKey }, title) => `${urlKey} ${title}`,
];

/** What is known of the whole input. */
export interface InputFacts {
  has(key: string): boolean;
  /** Whether a record has this address, or none, together with this key or hash of its content. */
  hasAt(urlKey: string | null, keyOrContent: string): boolean;
  /** Whether any of it is a feed or a page, which may hold teasers. */
  isPartial: boolean;
  /** The addresses and contents found to be shared by too many stories, so that no later batch reads those again. */
  commonplace: Set<string | null>;
}

/** Finds the stored stories that a batch of arrivals stands for. */
export class Matcher {
  readonly #db: Database;
  readonly #input: InputFacts;
  readonly whyBarred: Barred;
  #byIdentity = new Map<string, StoryRow[]>();
  #idsInUse = new Set<string>();
  #byContent = new Map<string | null, StoryRow[]>();
  #byUrl = new Map<string | null, StoryRow[]>();

  constructor(db: Database, input: InputFacts, whyBarred: Barred) {
    this.whyBarred = whyBarred;
    this.#db = db;
    this.#input = input;
  }

  async lookUp(arrivals: readonly Arrival[]): Promise<void> {
    const identities = arrivals.map(identityOf);
    this.#byIdentity = groupBy(await findStories(this.#db, "identity", identities), (row) => row.identity);
    const unknown = identities.filter((identity) => !this.#byIdentity.has(identity));
    this.#idsInUse = new Set((await findStories(this.#db, "id", unknown)).map(({ id }) => id));
    this.#byContent = await this.#rowsSharing("contentHash", arrivals);
    this.#byUrl = await this.#rowsSharing("urlKey", arrivals);
  }

  async #rowsSharing(column: keyof typeof MOST_SHARING, arrivals: readonly Arrival[]) {
    const { commonplace } = this.#input;
    const values = arrivals.map((arrival) => arrival[column]).filter((value) => !commonplace.has(value));
    const groups = groupBy(await findStories(this.#db, column, values), (row) => row[column]);
    for (const [value, rows] of groups) if (rows.length > MOST_SHARING[column]) commonplace.add(value);
    return new Map([...groups].filter(([value]) => !commonplace.has(value)));
  }

  namesakes(arrival: Arrival): StoryRow[] {
    return this.#byIdentity.get(identityOf(arrival)) ?? [];
  }

  /** A story's first identity is its id, which it keeps when it takes another. */
  wasIdentityUsed(arrival: Arrival): boolean {
    return this.#idsInUse.has(identityOf(arrival));
  }

  /** Pairs the stories that arrived under one identity with the rows that have it, surest matches first. */
  async match(stories: readonly ArrivedStory[]): Promise<Map<ArrivedStory, StoryRow>> {
    const namesakes = this.namesakes(stories[0]);
    const matches = new Map<ArrivedStory, StoryRow>();
    const open = new Set(namesakes);
    const unmatched = () => stories.filter((story) => !matches.has(story));
    const pair = (story: ArrivedStory, row?: StoryRow) => row && open.delete(row) && matches.set(story, row);

    for (const mark of MARKS) {
      const rows = groupBy(open, (row) => mark(row, row.title));
      for (const [value, [story, rival]] of groupBy(unmatched(), (one) => mark(one, one.record.title))) {
        if (value !== null && !rival && rows.get(value)?.length === 1) pair(story, rows.get(value)?.[0]);
      }
    }
    if (stories.length === 1 && namesakes.length === 1 && !seemsReused(stories[0], namesakes[0])) {
      pair(stories[0], namesakes[0]);
    }
    if (unmatched().length * open.size > MOST_COMPARISONS) return matches;
    // Where ids have shifted, a story's namesake may be like it, and still be another story that is there unchanged.
    for (const row of open) if (row.urlKey !== null && this.#input.hasAt(row.urlKey, row.contentHash)) open.delete(row);
    for (const story of unmatched()) {
      if (this.#atAddressOf(story).some(({ contentHash }) => contentHash === story.contentHash)) continue;
      pair(story, await findAsync(open, (row) => this.#isVersionOf(story, row)));
    }
    return matches;
  }

  /** The same story under another identity: from the site's feed and its export, or from a file of another name. */
  async findElsewhere(story: ArrivedStory): Promise<StoryRow | undefined> {
    const same = this.#withContentOf(story).at(0);
    return same ?? findAsync(this.#atAddressOf(story), (row) => this.#isVersionOf(story, row));
  }

  /** The stories that a notice takes down. In doubt it does, since a story shown by mistake is the greater harm. */
  async subjectsOf(notice: ArrivedNotice): Promise<StoryRow[]> {
    const { content } = notice;
    const namesakes = this.namesakes(notice);
    const here = namesakes.filter(({ urlKey }) => urlKey === notice.urlKey);
    const subjects = [...here, ...this.#withContentOf(notice)];
    for (const row of [...(here.length > 0 ? [] : namesakes), ...this.#atAddressOf(notice)]) {
      const isDoubtful = seemsReused(notice, row) || (row.source !== notice.source && !isRefiled(notice, row));
      const isSuspect = isDoubtful && content?.text && content.title !== row.title;
      if (!isSuspect || (await isVersionOf(this.#db, content, row))) subjects.push(row);
    }
    return subjects;
  }

  /** The public stories that have these own ids, in whatever source. */
  async publicWithIds(ids: readonly (string | null)[]): Promise<StoryRow[]> {
    return (await findStories(this.#db, "externalId", ids)).filter((row) => !row.unpublished && !row.withdrawal);
  }

  isTeaserOf(story: ArrivedStory, row: StoryRow): Promise<boolean> {
    return isTeaserOf(this.#db, story, row, this.#input.isPartial);
  }

  /** Whether a row takes the story's source and id: a whole archive has named its source, or renumbered its stories. */
  refiles(story: ArrivedStory, row: StoryRow): boolean {
    if (this.#input.isPartial || row.identity === identityOf(story)) return false;
    if (row.source === story.source) return this.#input.has(keyOf(row));
    return row.source === story.replacedSource || !(story.sourceMayChange || isOwnSite(story));
  }

  /** The very same stories, refiled, or stored before the archive gave them an id or a link. */
  #withContentOf(arrival: Arrival): StoryRow[] {
    return (this.#byContent.get(arrival.contentHash) ?? []).filter((row) => {
      if (isRefiled(arrival, row)) return row.urlKey === arrival.urlKey;
      return row.externalId === null && row.urlKey === null && row.source === arrival.source && !this.#isSpokenFor(row);
    });
  }

  /** Two sources that were both named on purpose are kept apart, even where they link to one page. */
  #atAddressOf(arrival: Arrival): StoryRow[] {
    return (this.#byUrl.get(arrival.urlKey) ?? []).filter((row) => {
      if (row.source === arrival.source) return !this.#isSpokenFor(row);
      const mayBeOne = mayHaveBeen(arrival, row.source) || isOwnSite(arrival) || isOwnSite(row);
      return mayBeOne && (keyOf(row) === arrival.key || !this.#isSpokenFor(row));
    });
  }

  /** Whether the input has a record with the row's own key, and with no other link than the row's. */
  #isSpokenFor(row: StoryRow): boolean {
    const key = keyOf(row);
    return row.urlKey === null ? this.#input.has(key) : [row.urlKey, null].some((at) => this.#input.hasAt(at, key));
  }

  async #isVersionOf(story: ArrivedStory, row: StoryRow): Promise<boolean> {
    if (row.withdrawal !== "purged") return isVersionOf(this.#db, story.record, row);
    // Only hashes and a link are left of a purged story, and it must not return.
    if (bodyOf(story) === bodyOf(row) || headlineOf(story) === headlineOf(row)) return true;
    return !seemsReused(story, row) && (this.#byUrl.get(row.urlKey)?.length ?? 0) <= 1;
  }
}

/** Whether an earlier import of the same input may have filed it under this source. */
function mayHaveBeen({ sourceMayChange, replacedSource }: Arrival, source: string): boolean {
  return sourceMayChange || source === replacedSource;
}

function isRefiled(arrival: Arrival, row: StoryRow): boolean {
  return row.source !== arrival.source && mayHaveBeen(arrival, row.source) && row.externalId === arrival.externalId;
}

/** Whether a story's source is just the site that it is on, as for a site's own feed or export. */
function isOwnSite({ source, urlKey }: Pick<StoryRow, "source" | "urlKey">): boolean {
  return urlKey !== null && `${urlKey.replace("?", "/")}/`.startsWith(`${source}/`);
}

/** The same identity in a later import is an edit, unless the link differs. Then the text decides. */
function seemsReused({ urlKey }: Arrival, row: StoryRow): boolean {
  return urlKey !== null && row.urlKey !== null && urlKey !== row.urlKey;
}

async function findAsync<Item>(items: Iterable<Item>, test: (item: Item) => boolean | Promise<boolean>) {
  for (const item of items) if (await test(item)) return item;
  return undefined;
}
