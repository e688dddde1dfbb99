import type { StoryMetadata } from "../core/story.ts";
import { SortedList } from "../math/sorted.ts";
import { increment } from "../math/tally.ts";
import { UNDETERMINED } from "../text/lexicon.ts";
import type { Catalog } from "./corpus/catalog.ts";
import { compareStories, type IndexedStory, TrainedStory } from "./corpus/indexed-story.ts";
import { newestFirst } from "./corpus/story-view.ts";
import { lastChange, nextChange, whyHidden } from "./eligibility.ts";
import type { Snapshot } from "./related.ts";

const corpora = new WeakMap<Catalog, PublicCorpus>();

/** The public stories as of this snapshot, or of a later one. Only the first call goes through them all. */
export function publicCorpus(snapshot: Snapshot): PublicCorpus {
  const known = corpora.get(snapshot.catalog);
  if (known?.catchUp(snapshot)) return known;
  const corpus = new PublicCorpus(snapshot);
  corpora.set(snapshot.catalog, corpus);
  return corpus;
}

/** The counts and orders of the public stories. They follow the catalog's change log and the clock, story by story. */
export class PublicCorpus {
  /** Each name with its number of stories. */
  readonly sources = new Map<string, number>();
  readonly languages = new Map<string, number>();
  /** The stories that the model has, and those of them that are still as training saw them. */
  readonly training = { inModel: 0, unedited: 0 };
  readonly #metadata = new Map<string, StoryMetadata>();
  readonly #stories = new Map<string, IndexedStory>();
  /** Ids of the stories whose embargo or expiry lies ahead. */
  readonly #timed = new Set<string>();
  #snapshot: Snapshot;
  /** In this span no story comes or goes by itself. */
  #since = Number.NEGATIVE_INFINITY;
  #until = Number.POSITIVE_INFINITY;
  #newest?: SortedList<StoryMetadata>;
  #mostUnexpected?: SortedList<IndexedStory>;

  constructor(snapshot: Snapshot) {
    this.#snapshot = snapshot;
    for (const id of snapshot.catalog.metadata.keys()) this.#add(id, snapshot.now);
  }

  get size(): number {
    return this.#metadata.size;
  }

  /** The list changes in place, so copy what you need of it before you wait for anything. */
  get newest(): readonly StoryMetadata[] {
    this.#newest ??= new SortedList(this.#metadata.values(), newestFirst);
    return this.#newest.items;
  }

  /** The indexed stories. This list changes in place too. */
  get mostUnexpected(): readonly IndexedStory[] {
    this.#mostUnexpected ??= new SortedList(this.#stories.values(), mostUnexpectedFirst);
    return this.#mostUnexpected.items;
  }

  /** Two snapshots of a catalog with the same key have the same stories and rules. Null if the corpus has moved on. */
  keyOf({ changes }: Snapshot): string | null {
    return changes === this.#snapshot.changes ? `${changes} ${this.#since}` : null;
  }

  /** False if it has to start afresh: after a sweeping change, or when the clock has been put back past an embargo or an expiry. */
  catchUp(snapshot: Snapshot): boolean {
    const { catalog, now } = snapshot;
    const changes = catalog.changes.between(this.#snapshot.changes, snapshot.changes);
    if (!changes || now < this.#since) return false;
    const ids = new Set(changes.map(({ id }) => id));
    if (now >= this.#until) {
      for (const id of this.#timed) ids.add(id);
      this.#until = Number.POSITIVE_INFINITY;
    }
    if (snapshot.changes >= this.#snapshot.changes) this.#snapshot = snapshot;
    for (const id of ids) {
      this.#remove(id);
      this.#add(id, now);
    }
    return true;
  }

  #add(id: string, now: number): void {
    const { catalog, policy } = this.#snapshot;
    const meta = catalog.metadata.get(id);
    if (!meta) return;
    const change = nextChange(meta, now);
    if (Number.isFinite(change)) this.#timed.add(id);
    this.#since = Math.max(this.#since, lastChange(meta, now));
    this.#until = Math.min(this.#until, change);
    if (whyHidden(meta, { policy, now })) return;

    const story = catalog.stories.get(id);
    this.#count(meta, story, 1);
    this.#metadata.set(id, meta);
    this.#newest?.add(meta);
    if (!story) return;
    this.#stories.set(id, story);
    this.#mostUnexpected?.add(story);
  }

  #remove(id: string): void {
    this.#timed.delete(id);
    const [meta, story] = [this.#metadata.get(id), this.#stories.get(id)];
    if (!meta) return;
    this.#count(meta, story, -1);
    this.#metadata.delete(id);
    this.#newest?.remove(meta);
    if (!story) return;
    this.#stories.delete(id);
    this.#mostUnexpected?.remove(story);
  }

  #count({ id, source, language }: StoryMetadata, story: IndexedStory | undefined, amount: 1 | -1): void {
    countIn(this.sources, source, amount);
    countIn(this.languages, language ?? UNDETERMINED, amount);
    if (this.#snapshot.catalog.isInModel(id)) this.training.inModel += amount;
    if (story instanceof TrainedStory) this.training.unedited += amount;
  }
}

function countIn(tally: Map<string, number>, name: string, amount: number): void {
  increment(tally, name, amount);
  if (tally.get(name) === 0) tally.delete(name);
}

function mostUnexpectedFirst(first: IndexedStory, second: IndexedStory): number {
  return second.unexpectedness - first.unexpectedness || compareStories(first.meta, second.meta);
}
