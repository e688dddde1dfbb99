import { type Bag, bagAt } from "../../core/bags.ts";
import type { StoryMetadata } from "../../core/story.ts";
import { compareText } from "../../math/sorted.ts";
import { type Sketch, sketchAt, sketchOf } from "../../similarity/copies.ts";
import { measuresAt } from "../../similarity/term-index.ts";
import { type Measures, measuresOf, type Vector, vectorOf } from "../../similarity/vector.ts";
import { bagOf } from "../../similarity/vocabulary.ts";
import { type Document, wordsOfSentence } from "../../text/document.ts";
import { type Style, styleOf } from "../../text/style.ts";
import { sharesAt } from "../../topics/mixtures.ts";
import { profileAt, profileOf, type TopicProfile } from "../../topics/profile.ts";
import type { LanguageIndex } from "./model.ts";

const NO_TOPICS: TopicProfile = { shares: new Float32Array(), main: [], unexpectedness: 0, diversity: 0 };

/** All that a story needs of the collection that it is in. */
interface HasModel {
  model: LanguageIndex;
}

/** A story with what the model knows of it. */
export abstract class StoryView<Collection extends HasModel> {
  readonly meta: StoryMetadata;
  readonly collection: Collection;

  constructor(meta: StoryMetadata, collection: Collection) {
    this.meta = meta;
    this.collection = collection;
  }

  abstract readonly bag: Bag;
  abstract readonly headline: Bag;
  abstract readonly style: Style;
  abstract readonly sketch: Sketch;
  abstract readonly profile: TopicProfile;
  abstract readonly shares: Float32Array;
  abstract readonly unexpectedness: number;
  abstract readonly diversity: number;
  abstract readonly hubnessPenalty: number;

  get vector(): Vector {
    return vectorOf(this.bag, this.collection.model.vocabulary);
  }

  get measures(): Measures {
    return measuresOf(this.bag, this.collection.model.vocabulary);
  }
}

/** A story that training saw: a view of the model's flat arrays. */
export class TrainedStory<Collection extends HasModel = HasModel> extends StoryView<Collection> {
  readonly position: number;

  constructor(meta: StoryMetadata, collection: Collection, position: number) {
    super(meta, collection);
    this.position = position;
  }

  get bag(): Bag {
    return bagAt(this.collection.model.index.bags, this.position);
  }

  get headline(): Bag {
    return bagAt(this.collection.model.headlines, this.position);
  }

  override get measures(): Measures {
    return measuresAt(this.collection.model.index, this.position);
  }

  get style(): Style {
    const { figures, names, writing } = this.collection.model.styles;
    return { figures: figures[this.position], names: names[this.position], writing: writing?.[this.position] ?? 0 };
  }

  get sketch(): Sketch {
    return sketchAt(this.collection.model.sketches, this.position);
  }

  get profile(): TopicProfile {
    const { topics } = this.collection.model;
    return topics ? profileAt(topics.model, topics.profiles, this.position) : NO_TOPICS;
  }

  get shares(): Float32Array {
    const { topics } = this.collection.model;
    return topics ? sharesAt(topics.profiles, this.position, topics.model.topics) : NO_TOPICS.shares;
  }

  get unexpectedness(): number {
    return this.collection.model.topics?.profiles.unexpectedness[this.position] ?? 0;
  }

  get diversity(): number {
    return this.collection.model.topics?.profiles.diversity[this.position] ?? 0;
  }

  get hubnessPenalty(): number {
    return this.collection.model.hubnessPenalties[this.position];
  }
}

/** A story added or edited since training, or a draft. Its topics are inferred when first asked for. */
export class FreshStory<Collection extends HasModel> extends StoryView<Collection> {
  readonly bag: Bag;
  readonly headline: Bag;
  readonly style: Style;
  readonly sketch: Sketch;
  readonly hubnessPenalty = 0;
  #vector?: Vector;
  #measures?: Measures;
  #profile?: TopicProfile;

  constructor(meta: StoryMetadata, collection: Collection, document: Document, numberOf: (word: number) => number) {
    super(meta, collection);
    this.bag = bagOf(document.words, numberOf);
    this.headline = bagOf(wordsOfSentence(document, 0), numberOf);
    this.style = styleOf(document);
    this.sketch = sketchOf(document);
  }

  override get vector(): Vector {
    this.#vector ??= super.vector;
    return this.#vector;
  }

  override get measures(): Measures {
    this.#measures ??= super.measures;
    return this.#measures;
  }

  get profile(): TopicProfile {
    const { topics } = this.collection.model;
    this.#profile ??= topics ? profileOf(topics.model, this.bag) : NO_TOPICS;
    return this.#profile;
  }

  get shares(): Float32Array {
    return this.profile.shares;
  }

  get unexpectedness(): number {
    return this.profile.unexpectedness;
  }

  get diversity(): number {
    return this.profile.diversity;
  }
}

/** Breaks a tie the same way whatever the order and names of the imports. */
export function compareStories(first: StoryMetadata, second: StoryMetadata): number {
  return compareText(first.contentHash, second.contentHash) || compareText(first.id, second.id);
}

export function newestFirst(first: StoryMetadata, second: StoryMetadata): number {
  return compareText(second.published ?? "", first.published ?? "") || compareStories(first, second);
}
