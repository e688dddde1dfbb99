import type { Story, StoryKey, StoryMetadata } from "../../core/story.ts";
import { append } from "../../math/tally.ts";
import { UNDETERMINED } from "../../text/lexicon.ts";
import type { TokenisedText } from "../../text/tokenised-text.ts";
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
    const { id, state, analysed } = meta;
    const old = this.stories.get(id);
    old?.collection.remove(old);
    this.#stories.delete(id);
    this.awaited.delete(id);
    if (meta.mergedInto === null) this.#metadata.set(id, meta);
    else this.#metadata.delete(id);
    this.#byName = undefined;
    if (state !== "published" || analysed === null) return;

    const row = this.#rows.get(id);
    if (row === undefined || analysed > (this.model?.revision ?? 0)) this.awaited.add(id);
    else this.#stories.set(id, this.#addTrained(meta, row));
  }

  addFresh(id: string, tokenised: TokenisedText): void {
    const meta = this.metadata.get(id);
    if (meta && this.awaited.delete(id))
      this.#stories.set(id, this.collectionFor(meta.language).addFresh(meta, tokenised));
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
    if (!this.#byName) {
      this.#byName = new Map();
      for (const meta of this.#metadata.values()) {
        for (const name of new Set([meta.urlKey, meta.externalId, ...meta.aliases])) {
          if (name !== null) append(this.#byName, name, meta);
        }
      }
    }
    const named = this.#byName.get(value) ?? [];
    return named.filter((meta) => (key === "alias" ? meta.aliases.includes(value) : meta[key] === value));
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
    const hasTopics = indexed?.collection.model.topics && indexed.bag.terms.length > 0;
    const unexpectedness = hasTopics ? rounded(indexed.unexpectedness) : null;
    return { id, externalId, source, title, url, published, language, wordCount, unexpectedness };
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
    if (meta) this.update(meta);
  }

  #unpackFrom(first: number): void {
    for (let row = first; row < (this.#packed?.rows ?? 0); row++) this.#unpack(row);
  }

  #unpackAll(): void {
    this.#unpackFrom(0);
    this.#packed = undefined;
  }
}

/** Six places are more than any score means, and hide the noise of single precision. */
export function rounded(score: number): number {
  return Math.round(score * 1e6) / 1e6;
}
