import { groupBy } from "../../math/tally.ts";
import { findStories, type StoryRow } from "../../store/stories.ts";
import type { Database } from "../../store/tables.ts";
import { type Arrival, identityOf, keyOf } from "./arrival.ts";

/** A value that more stories share tells nothing: the address is a home page, or the content a notice to robots. */
const MOST_SHARING = { urlKey: 20, contentHash: 200 };

/** What is known of the whole input. */
export interface InputFacts {
  has(key: string): boolean;
  /** Whether a record has this link, or none for null, and with it this key or this hash of its content. */
  hasAt(urlKey: string | null, keyOrContent: string): boolean;
  hasPublicAt(urlKey: string): boolean;
  /** Whether any of it is a feed or a page, which may hold teasers. */
  isPartial: boolean;
  /** The addresses and contents found to be shared by too many stories, so that no later batch reads those again. */
  commonplace: Set<string | null>;
}

/** The stored stories that share an identity, a content or an address with a batch of arrivals. */
export class Lookup {
  readonly db: Database;
  readonly input: InputFacts;
  #byIdentity = new Map<string, StoryRow[]>();
  #idsInUse = new Set<string>();
  #byContent = new Map<string | null, StoryRow[]>();
  #byUrl = new Map<string | null, StoryRow[]>();

  constructor(db: Database, input: InputFacts) {
    this.db = db;
    this.input = input;
  }

  async load(arrivals: readonly Arrival[]): Promise<void> {
    const identities = arrivals.map(identityOf);
    this.#byIdentity = groupBy(await findStories(this.db, "identity", identities), (row) => row.identity);
    const unknown = identities.filter((identity) => !this.#byIdentity.has(identity));
    this.#idsInUse = new Set((await findStories(this.db, "id", unknown)).map(({ id }) => id));
    this.#byContent = await this.#rowsSharing("contentHash", arrivals);
    this.#byUrl = await this.#rowsSharing("urlKey", arrivals);
  }

  async #rowsSharing(column: keyof typeof MOST_SHARING, arrivals: readonly Arrival[]) {
    const { commonplace } = this.input;
    const values = arrivals.map((arrival) => arrival[column]).filter((value) => !commonplace.has(value));
    const groups = groupBy(await findStories(this.db, column, values), (row) => row[column]);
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

  /** In any source. */
  atLink(urlKey: string | null): StoryRow[] {
    return this.#byUrl.get(urlKey) ?? [];
  }

  /** The very same stories, refiled, or stored before the archive gave them an id or a link. */
  withContentOf(arrival: Arrival): StoryRow[] {
    return (this.#byContent.get(arrival.contentHash) ?? []).filter((row) => {
      if (isRefiled(arrival, row)) return row.urlKey === arrival.urlKey;
      return row.externalId === null && row.urlKey === null && this.#isUnspokenFor(arrival, row);
    });
  }

  /** Those that may be the arrival under another identity. */
  atAddressOf(arrival: Arrival): StoryRow[] {
    return this.atLink(arrival.urlKey).filter((row) => isRefiled(arrival, row) || this.#isUnspokenFor(arrival, row));
  }

  /** Whether a row is of the arrival's source, and the input has its key not at all, or only for another link. */
  #isUnspokenFor({ source }: Arrival, row: StoryRow): boolean {
    if (row.source !== source) return false;
    const key = keyOf(row);
    if (row.urlKey === null) return !this.input.has(key);
    return !this.input.hasAt(row.urlKey, key) && !this.input.hasAt(null, key);
  }
}

/** Whether an earlier import of the same record may have made this row, under another source. */
function isRefiled({ source, sourceMayChange, replacedSource, externalId }: Arrival, row: StoryRow): boolean {
  return row.source !== source && (sourceMayChange || row.source === replacedSource) && row.externalId === externalId;
}
