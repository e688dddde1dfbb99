import type { Content } from "../../core/record.ts";
import { breaksOff } from "../../ingest/breaks-off.ts";
import { groupBy } from "../../math/tally.ts";
import { findStories, type StoryRow } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import { readTexts } from "../../store/texts.ts";
import { retells } from "../../text/retelling.ts";
import { findTokens } from "../../text/words.ts";
import { type Arrival, type ArrivedNotice, type ArrivedStory, identityOf, keyOf } from "./arrival.ts";
import type { Barred } from "./barred.ts";

/** Two texts are versions of one story if the longer has this share of the shorter's words. */
const VERSION_OVERLAP = 0.5;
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
  #byContent = new Map<string | null, StoryRow[]>();
  #byUrl = new Map<string | null, StoryRow[]>();

  constructor(db: Database, input: InputFacts, whyBarred: Barred) {
    this.whyBarred = whyBarred;
    this.#db = db;
    this.#input = input;
  }

  async lookUp(arrivals: readonly Arrival[]): Promise<void> {
    this.#byIdentity = groupBy(
      await findStories(this.#db, "identity", arrivals.map(identityOf)),
      (row) => row.identity,
    );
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
    if (unmatched().length * open.size <= MOST_COMPARISONS) {
      for (const story of unmatched())
        pair(story, await findAsync(open, (row) => this.#isVersionOf(story.record, row)));
    }
    return matches;
  }

  /** The same story under another identity: from the site's feed and its export, or from a file of another name. */
  async findElsewhere(story: ArrivedStory): Promise<StoryRow | undefined> {
    const same = this.#withContentOf(story).at(0);
    return same ?? findAsync(this.#atAddressOf(story), (row) => this.#isVersionOf(story.record, row));
  }

  /** The stories that a notice takes down. In doubt it does, since a story shown by mistake is the greater harm. */
  async subjectsOf(notice: ArrivedNotice): Promise<StoryRow[]> {
    const { content } = notice;
    const namesakes = this.namesakes(notice);
    const subjects = namesakes.filter(({ urlKey }) => urlKey === notice.urlKey);
    for (const row of subjects.length > 0 ? [] : namesakes) {
      const isSuspect = content?.text && content.title !== row.title && seemsReused(notice, row);
      if (!isSuspect || (await this.#isVersionOf(content, row))) subjects.push(row);
    }
    return [...subjects, ...this.#withContentOf(notice), ...this.#atAddressOf(notice)];
  }

  /** A feed's few lines must not replace the full text that an export or the story's own page brought. */
  async isTeaserOf({ record }: ArrivedStory, row: StoryRow): Promise<boolean> {
    const isOtherInput = record.externalId !== row.externalId;
    if (record.paid !== Boolean(row.paid) || !(isOtherInput || this.#input.isPartial)) return false;
    const stored = (await readTexts(this.#db, [row.id])).get(row.id);
    if (!stored || record.text.length >= stored.text.length) return false;
    const isBrief = record.text.length < stored.text.length / 2;
    if (isOtherInput) return isBrief;
    // A page and a feed with no GUIDs both lack an id, so there only the text tells a teaser from a retraction.
    const isTeaser = breaksOff(record.text) || (isBrief && retells(record.text, { ...row, text: stored.text }));
    if (record.externalId === null && isTeaser) return true;
    return record.excerpt === null && stored.excerpt === record.text.replace(/\s+/g, " ");
  }

  /** The very same stories, refiled, or stored before the archive gave them an id or a link. */
  #withContentOf(arrival: Arrival): StoryRow[] {
    return (this.#byContent.get(arrival.contentHash) ?? []).filter((row) => {
      if (isRefiled(arrival, row)) return row.urlKey === arrival.urlKey;
      return row.externalId === null && row.urlKey === null && this.#isUnspokenFor(arrival, row);
    });
  }

  #atAddressOf(arrival: Arrival): StoryRow[] {
    const rows = this.#byUrl.get(arrival.urlKey) ?? [];
    return rows.filter((row) => isRefiled(arrival, row) || this.#isUnspokenFor(arrival, row));
  }

  /** Whether a row is of the arrival's source, and nothing in the input has its identity. */
  #isUnspokenFor({ source }: Arrival, row: StoryRow): boolean {
    return row.source === source && !this.#input.has(keyOf(row));
  }

  async #isVersionOf({ title, text }: Content, row: StoryRow): Promise<boolean> {
    // Nothing is left of a purged story to compare, and it must not return.
    if (row.withdrawal === "purged") return true;
    const stored = (await readTexts(this.#db, [row.id])).get(row.id)?.text ?? "";
    const [shorter, longer] = [text, stored].map(wordPairs).sort((first, second) => first.size - second.size);
    if (shorter.size === 0) return title === row.title;
    return [...shorter].filter((pair) => longer.has(pair)).length >= VERSION_OVERLAP * shorter.size;
  }
}

function isRefiled(arrival: Arrival, row: StoryRow): boolean {
  return arrival.sourceMayChange && row.source !== arrival.source && row.externalId === arrival.externalId;
}

/** The same identity in a later import is an edit, unless the link differs. Then the text decides. */
function seemsReused({ urlKey }: Arrival, row: StoryRow): boolean {
  return urlKey !== null && row.urlKey !== null && urlKey !== row.urlKey;
}

function wordPairs(text: string): Set<string> {
  const words = findTokens(text.toLowerCase());
  return new Set(words.slice(1).map((word, at) => `${words[at]} ${word}`));
}

async function findAsync<Item>(items: Iterable<Item>, test: (item: Item) => boolean | Promise<boolean>) {
  for (const item of items) if (await test(item)) return item;
  return undefined;
}
