import type { Story, StoryKey, StoryMetadata } from "../../core/story.ts";
import { append } from "../../math/tally.ts";
import { UNDETERMINED } from "../../text/lexicon.ts";
import type { TokenisedText } from "../../text/tokenised-text.ts";
import { ChangeLog } from "./change-log.ts";
import { Collection } from "./collection.ts";
import type { IndexedStory } from "./indexed-story.ts";
import { emptyModel, type Model, type TopicLabel } from "./model.ts";
import { PackedMetadata } from "./packed-metadata.ts";

/** A name is looked for in the packed bytes, which suits one answer. After so many, an index of all names is quicker. */
const MOST_SCANS = 8;

type ById<Value> = Pick<ReadonlyMap<string, Value>, "get" | "has" | "keys" | "values" | "size">;

/** The whole corpus in memory, under one model. It holds hidden stories too: a `Policy` says what may be shown. */
export class Catalog {
  readonly #metadata = new Map<string, StoryMetadata>();
  readonly #stories = new Map<string, IndexedStory>();
  readonly model: Model | null;
  readonly metadata = this.#unpacking(this.#metadata);
  /** The published stories that are analysed and indexed. */
  readonly stories = this.#unpacking(this.#stories);
  /** Ids of published stories that the model lacks, until `addFresh` is given their tokenised texts. */
  readonly awaited = new Set<string>();
  readonly collections: Collection[];
  readonly changes = new ChangeLog();
  /** Numbers the model's stories, one language after another. */
  readonly #rows = new Map<string, number>();
  #packed?: PackedMetadata;
  #scans = 0;
  #byName?: Map<string, StoryMetadata[]>;

  /** With the result of `packMetadata` it starts with the stories as they were at training, and otherwise with none. */
  constructor(model: Model | null, packed?: Buffer) {
    this.model = model;
    const languages = model?.languages ?? [];
    this.collections = languages.map((language) => new Collection(language, this.stories.get));
    for (const { storyIds } of languages) for (const id of storyIds) this.#rows.set(id, this.#rows.size);
    this.#packed = packed && new PackedMetadata(packed);
    // No search of the model leads to the stories that it lacks, such as one whose embargo has ended since.
    this.#unpackFrom(this.#rows.size);
  }

  /** Takes in a new story, or a change to one. */
  update(meta: StoryMetadata): void {
    const { id } = meta;
    const known = this.metadata.get(id);
    // Only its places or its phrases are new.
    if (known && JSON.stringify(known) === JSON.stringify(meta)) {
      this.changes.add({ id });
      return;
    }
    this.changes.add({ id, story: this.#stories.get(id) });
    if (known) this.#remove(known);
    const story = this.#add(meta);
    if (story) this.changes.add({ id, story });
  }

  addFresh(id: string, tokenised: TokenisedText): void {
    const meta = this.metadata.get(id);
    if (!meta || !this.awaited.delete(id)) return;
    const story = this.collectionFor(meta.language).addFresh(meta, tokenised);
    this.#stories.set(id, story);
    this.changes.add({ id, story });
  }

  /** Whether training saw the story, in this or an earlier version. */
  isInModel(id: string): boolean {
    return this.#rows.has(id);
  }

  /** A story of unknown language joins the largest one. A language that training never saw starts with no model. */
  collectionFor(language: string | null): Collection {
    const found = this.collections.find(({ model }) => model.language === language);
    const main = this.collections.at(0);
    if (found) return found;
    if (main && (language === null || (this.model && main.model.language === UNDETERMINED))) return main;
    const collection = new Collection(emptyModel(language ?? UNDETERMINED));
    this.collections.push(collection);
    return collection;
  }

  metadataWith(key: StoryKey, value: string): StoryMetadata[] {
    if (key === "id") return [this.metadata.get(value) ?? []].flat();
    if (this.#scans++ >= MOST_SCANS) this.#unpackAll();
    for (const row of this.#packed?.rowsWith(value) ?? []) this.#unpack(row);
    const named = this.#nameIndex().get(value) ?? [];
    return named.filter((meta) => (key === "alias" ? meta.aliases.includes(value) : meta[key] === value));
  }

  /** Does now what the first look-ups by name would otherwise do, so that no request waits for it. */
  indexNames(): void {
    this.#unpackAll();
    this.#nameIndex();
  }

  /** The topic with this id, and its position among the topics of its language. */
  findTopic(id: number): { collection: Collection; label: TopicLabel; position: number } | undefined {
    for (const collection of this.collections) {
      const labels = collection.model.topics?.labels ?? [];
      const position = labels.findIndex((label) => label.id === id);
      if (position >= 0) return { collection, label: labels[position], position };
    }
    return undefined;
  }

  describe(meta: StoryMetadata, indexed = this.stories.get(meta.id)): Story {
    const { id, externalId, source, title, url, published, language, wordCount } = meta;
    const unexpectedness = indexed && hasTopics(indexed) ? rounded(indexed.unexpectedness) : null;
    return { id, externalId, source, title, url, published, language, wordCount, unexpectedness };
  }

  /** Gives the story if it is indexed at once. */
  #add(meta: StoryMetadata): IndexedStory | undefined {
    const { id, state, analysed } = meta;
    if (meta.mergedInto !== null) return undefined;
    this.#metadata.set(id, meta);
    if (this.#byName) for (const name of namesOf(meta)) append(this.#byName, name, meta);
    if (state !== "published" || analysed === null) return undefined;

    const row = this.#rows.get(id);
    if (row === undefined || analysed > (this.model?.revision ?? 0)) this.awaited.add(id);
    else this.#stories.set(id, this.#addTrained(meta, row));
    return this.#stories.get(id);
  }

  #remove(meta: StoryMetadata): void {
    const story = this.#stories.get(meta.id);
    story?.collection.remove(story);
    this.#stories.delete(meta.id);
    this.awaited.delete(meta.id);
    this.#metadata.delete(meta.id);
    for (const name of namesOf(meta)) {
      const others = this.#byName?.get(name)?.filter((other) => other !== meta) ?? [];
      if (others.length > 0) this.#byName?.set(name, others);
      else this.#byName?.delete(name);
    }
  }

  #nameIndex(): Map<string, StoryMetadata[]> {
    if (!this.#byName) {
      this.#byName = new Map();
      for (const meta of this.#metadata.values()) for (const name of namesOf(meta)) append(this.#byName, name, meta);
    }
    return this.#byName;
  }

  #addTrained(meta: StoryMetadata, row: number): IndexedStory {
    let [language, position] = [0, row];
    const sizeOf = (at: number) => this.collections[at].model.storyIds.length;
    while (position >= sizeOf(language)) position -= sizeOf(language++);
    return this.collections[language].addTrained(meta, position);
  }

  /** A map as it would be with every story unpacked. Each call unpacks only the stories that it needs. */
  #unpacking<Value>(map: Map<string, Value>): ById<Value> {
    const withStory = (id: string) => {
      if (this.#packed) this.#unpack(this.#rows.get(id));
      return map;
    };
    const withAll = () => {
      this.#unpackAll();
      return map;
    };
    return {
      get: (id) => withStory(id).get(id),
      has: (id) => withStory(id).has(id),
      keys: () => withAll().keys(),
      values: () => withAll().values(),
      get size() {
        return withAll().size;
      },
    };
  }

  #unpack(row: number | undefined): void {
    const meta = row !== undefined && this.#packed?.take(row);
    if (meta) this.#add(meta);
  }

  #unpackFrom(first: number): void {
    for (let row = first; row < (this.#packed?.rows ?? 0); row++) this.#unpack(row);
  }

  #unpackAll(): void {
    this.#unpackFrom(0);
    this.#packed = undefined;
  }
}

export function hasTopics(story: IndexedStory): boolean {
  return Boolean(story.collection.model.topics) && story.bag.terms.length > 0;
}

function namesOf({ urlKey, externalId, aliases }: StoryMetadata): string[] {
  return [...new Set([urlKey, externalId, ...aliases])].filter((name) => name !== null);
}

/** Six places are more than any score means, and hide the noise of single precision. */
export function rounded(score: number): number {
  return Math.round(score * 1e6) / 1e6;
}
