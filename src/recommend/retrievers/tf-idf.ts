import { cosine, tfIdfProduct } from "../../similarity/vector.ts";
import type { IndexedStory } from "../corpus/indexed-story.ts";
import type { Retriever } from "./retriever.ts";

/** The stories whose tf-idf cosine with the source reaches `minSimilarity`, the most similar first. */
export const tfIdf: Retriever = {
  retrieve: ({ source, minSimilarity }, expected) =>
    source.collection.mostSimilarFirst(source.vector, minSimilarity, expected),
  score: ({ source }, story) => similarityTo(source)(story),
  threshold: ({ minSimilarity }) => minSimilarity,
  whyMissed({ source, minSimilarity }, story) {
    const similarity = cosine(source.vector, story.vector);
    if (similarity >= minSimilarity) return null;
    return `has a similarity of ${similarity.toFixed(3)}, and picks need ${minSimilarity}`;
  },
};

/** Gives a function that measures a story's tf-idf cosine with the source. */
export function similarityTo({ bag, measures, collection }: IndexedStory): (story: IndexedStory) => number {
  return (story) => {
    const product = tfIdfProduct(bag, story.bag, collection.model.vocabulary);
    return product && product / (measures.length * story.measures.length);
  };
}
