import type { Story, StoryKey, StoryMetadata } from "../../core/story.ts";
import { UNDETERMINED } from "../../text/lexicon.ts";
import type { TokenisedText } from "../../text/tokenised-text.ts";
import { Collection, type OnMissing } from "./collection.ts";
import type { IndexedStory } from "./indexed-story.ts";
import { emptyModel, type Model } from "./model.ts";

/** The whole corpus in memory, under one model. It holds hidden stories too: a `Policy` says what may be shown. */
export class Catalog {
  readonly model: Model | null;
  readonly metadata = new Map<string, StoryMetadata>();
  /** The published stories that are analysed and indexed. */
  readonly stories = new Map<string, IndexedStory>();
  /** Ids of published stories that the model lacks, until `addFresh` is given their tokenised texts. */
  readonly awaited = new Set<string>();
  readonly collections: Collection[];
  readonly #positions: Map<string, number>[];
  #byName?: Map<string, StoryMetadata[]>;

  constructor(model: Model | null, onMissing?: OnMissing) {
    this.model = model;
    const languages = model?.languages ?? [];
    this.collections = languages.map((language) => new Collection(language, onMissing));
    this.#positions = languages.map(({ storyIds }) => new Map(storyIds.map((id, position) => [id, position])));
  }

  /** Takes in a new story, or a change to one. */
  update(meta: StoryMetadata): void {
    const { id, state, analysed } = meta;
    const old = this.stories.get(id);
    old?.collection.remove(old);
    this.stories.delete(id);
    this.awaited.delete(id);
    if (meta.mergedInto === null) this.metadata.set(id, meta);
    else this.metadata.delete(id);
    this.#byName = undefined;
    if (state !== "published" || analysed === null) return;

    const language = this.#positions.findIndex((positions) => positions.has(id));
    const position = this.#positions[language]?.get(id);
    if (position === undefined || analysed > (this.model?.revision ?? 0)) this.awaited.add(id);
    else this.stories.set(id, this.collections[language].addTrained(meta, position));
  }

  addFresh(id: string, tokenised: TokenisedText): void {
    const meta = this.metadata.get(id);
    if (meta && this.awaited.delete(id))
      this.stories.set(id, this.collectionFor(meta.language).addFresh(meta, tokenised));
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
    if (!this.#byName) {
      this.#byName = new Map();
      for (const meta of this.metadata.values()) {
        for (const name of new Set([meta.urlKey, meta.externalId, ...meta.aliases])) {
          if (name !== null && !this.#byName.get(name)?.push(meta)) this.#byName.set(name, [meta]);
        }
      }
    }
    return (
      this.#byName
        .get(value)
        ?.filter((meta) => (key === "alias" ? meta.aliases.includes(value) : meta[key] === value)) ?? []
    );
  }

  describe(meta: StoryMetadata, indexed = this.stories.get(meta.id)): Story {
    const { id, externalId, source, title, url, published, language, wordCount } = meta;
    const hasTopics = indexed?.collection.model.topics && indexed.bag.terms.length > 0;
    const unexpectedness = hasTopics ? rounded(indexed.unexpectedness) : null;
    return { id, externalId, source, title, url, published, language, wordCount, unexpectedness };
  }
}

/** Six places are more than any score means, and hide the noise of single precision. */
export function rounded(score: number): number {
  return Math.round(score * 1e6) / 1e6;
}
