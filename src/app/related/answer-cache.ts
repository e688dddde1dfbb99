import { LRUCache } from "lru-cache";
import type { Catalog } from "../../recommend/corpus/catalog.ts";
import type { IndexedStory } from "../../recommend/corpus/indexed-story.ts";
import { altersCandidates, altersShownStory, type Dependencies } from "../../recommend/dependencies.ts";
import { type RelatedRequest, relatedQuery, type Snapshot } from "../../recommend/related.ts";

const MOST_ANSWERS = 50_000;
const MOST_CHARACTERS = 150_000_000;

/** An answer is kept as text, which is ready to send and which no caller can change. */
export interface Answer {
  json: string;
  dependencies: Dependencies;
}

interface Entry extends Answer {
  /** The length of the change log up to which the answer is known to hold. */
  checked: number;
}

/** A new model or a restore makes a new catalog, which starts with no answers. */
const caches = new WeakMap<Catalog, LRUCache<string, Entry>>();

/**
 * The place in the cache of one request's answer. A write does nothing to the cache. An answer is checked against the
 * change log when it is next asked for, so the answers that nobody asks for cost nothing.
 */
export class CacheSlot {
  readonly #snapshot: Snapshot;
  readonly #source: IndexedStory;
  readonly #request: RelatedRequest;
  readonly #answers: LRUCache<string, Entry>;
  readonly #key: string;

  constructor(snapshot: Snapshot, source: IndexedStory, request: RelatedRequest) {
    this.#snapshot = snapshot;
    this.#source = source;
    this.#request = request;
    this.#answers = caches.get(snapshot.catalog) ?? new LRUCache({ maxSize: MOST_CHARACTERS, sizeCalculation });
    caches.set(snapshot.catalog, this.#answers);
    this.#key = `${source.meta.id} ${JSON.stringify(request)}`;
  }

  /** The cached answer, unless a change or the passing of time can have altered it. */
  read(): string | undefined {
    const entry = this.#answers.get(this.#key);
    if (!entry || !this.#holds(entry)) return undefined;
    entry.checked = Math.max(entry.checked, this.#snapshot.changes);
    return entry.json;
  }

  /** The cached answer, if ranking again has come to the same outline and none of its stories has changed. */
  readIfSame({ outline }: Dependencies): string | undefined {
    const entry = this.#answers.get(this.#key);
    if (entry?.dependencies.outline !== outline || entry.checked > this.#snapshot.changes) return undefined;
    const changes = this.#snapshot.catalog.changes.between(entry.checked, this.#snapshot.changes);
    return changes && !changes.some((change) => altersShownStory(change, entry.dependencies)) ? entry.json : undefined;
  }

  /** The answer must have been worked out under this slot's snapshot. */
  write(answer: Answer): void {
    this.#answers.set(this.#key, { ...answer, checked: this.#snapshot.changes });
  }

  #holds({ dependencies, checked }: Entry): boolean {
    const snapshot = this.#snapshot;
    if (snapshot.now < dependencies.since || snapshot.now >= dependencies.until) return false;
    const changes = snapshot.catalog.changes.between(checked, snapshot.changes);
    if (!changes) return false;
    if (changes.length === 0) return true;
    const { query } = relatedQuery(snapshot, this.#source, this.#request);
    return !changes.some(
      (change) => altersShownStory(change, dependencies) || altersCandidates(change, dependencies, query),
    );
  }
}

function sizeCalculation({ json }: Entry, key: string): number {
  return Math.max(key.length + json.length, MOST_CHARACTERS / MOST_ANSWERS);
}
