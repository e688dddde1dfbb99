import { dampedVectorOf, type Vector } from "../../similarity/vector.ts";
import { countOf, inverseFrequency } from "../../similarity/vocabulary.ts";
import type { IndexedStory } from "../corpus/indexed-story.ts";
import type { Retriever } from "./retriever.ts";
import { tfIdf } from "./tf-idf.ts";

/** More terms find the same stories, more slowly. */
const THEME_TERMS = 30;
const LEAST_COSINE = 0.1;

const themes = new WeakMap<IndexedStory, Vector>();

/** Stories on the source's theme, whoever and wherever they are about. They too must reach `minSimilarity`. */
export const parallels: Retriever = {
  within: "tf-idf",
  *retrieve(query, expected) {
    const { source, minSimilarity } = query;
    for (const { story } of source.collection.mostSimilarFirst(themeOf(source), LEAST_COSINE, expected)) {
      const similarity = tfIdf.score(query, story);
      if (similarity >= minSimilarity) yield { story, similarity };
    }
  },
  // The cosine with the story's vector, which would take far longer to make than these few terms take to look up.
  score({ source }, { bag, measures }) {
    const { terms, weights } = themeOf(source);
    const { vocabulary } = source.collection.model;
    const product = terms.reduce(
      (sum, term, at) => sum + weights[at] * countOf(bag, term) * inverseFrequency(vocabulary, term),
      0,
    );
    return product && product / measures.length;
  },
  threshold: () => LEAST_COSINE,
  whyMissed: (query, story) =>
    tfIdf.whyMissed(query, story) ?? (parallels.score(query, story) < LEAST_COSINE ? "has another theme" : null),
};

/** The story's weightiest terms that are not names, as a vector of length 1. */
function themeOf(story: IndexedStory): Vector {
  const known = themes.get(story);
  if (known) return known;
  const { vocabulary, themeTerms } = story.collection.model;
  const { terms, weights } = dampedVectorOf(story.bag, vocabulary);
  const kept = [...terms.keys()]
    .filter((at) => themeTerms?.[terms[at]])
    .sort((first, second) => weights[second] - weights[first])
    .slice(0, THEME_TERMS)
    .sort((first, second) => first - second);
  const length = Math.hypot(...kept.map((at) => weights[at]));
  const theme = {
    terms: Uint32Array.from(kept, (at) => terms[at]),
    weights: Float64Array.from(kept, (at) => weights[at] / length),
  };
  themes.set(story, theme);
  return theme;
}
