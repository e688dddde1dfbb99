import { ALPHA } from "./model.ts";
import type { StoryTopic } from "./unexpectedness.ts";

/** The topics of many stories end to end: story `i` runs from `offsets[i]` to `offsets[i + 1]`, largest first. */
export interface Mixtures {
  offsets: Uint32Array;
  topics: Uint16Array;
  specificities: Float32Array;
  words: Float32Array;
}

/** A topic is a mere trace in a story if it has half a word at most, and a twentieth of the largest topic's words. */
const TRACE_WORDS = 0.5;
const TRACE_SHARE = 0.05;

/** Collects stories' topics without keeping an object for each. */
export class MixtureList {
  readonly #offsets = [0];
  readonly #topics: number[] = [];
  readonly #specificities: number[] = [];
  readonly #words: number[] = [];

  add(mixture: StoryTopic[]): this {
    for (const { topic, specificity, words } of mixture) {
      this.#topics.push(topic);
      this.#specificities.push(specificity);
      this.#words.push(words);
    }
    this.#offsets.push(this.#topics.length);
    return this;
  }

  pack(): Mixtures {
    return {
      offsets: new Uint32Array(this.#offsets),
      topics: new Uint16Array(this.#topics),
      specificities: new Float32Array(this.#specificities),
      words: new Float32Array(this.#words),
    };
  }
}

/** A story's topics, largest first, from its words and summed specificity in every topic (Eq. 4). Traces are left out. */
export function toMixture(words: Float32Array, specificities: Float32Array): StoryTopic[] {
  let most = 0;
  let length = 0;
  let total = 0;
  for (let topic = 0; topic < words.length; topic++) {
    most = Math.max(most, words[topic]);
    length += words[topic];
    total += specificities[topic];
  }
  const trace = Math.min(TRACE_WORDS, TRACE_SHARE * most);
  const mixture: StoryTopic[] = [];
  for (let topic = 0; topic < words.length; topic++) {
    if (words[topic] <= trace) continue;
    // In a vocabulary of one term, no word carries information.
    const specificity = total > 0 ? specificities[topic] / total : words[topic] / length;
    mixture.push({ topic, specificity, words: words[topic] });
  }
  return mixture.sort((a, b) => b.specificity - a.specificity);
}

export function mixtureAt({ offsets, topics, specificities, words }: Mixtures, index: number): StoryTopic[] {
  const mixture: StoryTopic[] = [];
  for (let at = offsets[index]; at < offsets[index + 1]; at++) {
    mixture.push({ topic: topics[at], specificity: specificities[at], words: words[at] });
  }
  return mixture;
}

export function wordCount(mixture: StoryTopic[]): number {
  return mixture.reduce((sum, { words }) => sum + words, 0);
}

/** p(z|d), smoothed by the prior. */
export function sharesAt({ offsets, topics, words }: Mixtures, index: number, topicCount: number): Float32Array {
  const [start, end] = [offsets[index], offsets[index + 1]];
  let length = 0;
  for (let at = start; at < end; at++) length += words[at];
  const total = length + topicCount * ALPHA;
  const shares = new Float32Array(topicCount).fill(ALPHA / total);
  for (let at = start; at < end; at++) shares[topics[at]] = (words[at] + ALPHA) / total;
  return shares;
}
