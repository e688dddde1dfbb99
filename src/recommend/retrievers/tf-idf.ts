import { cosine, tfIdfProduct } from "../../similarity/vector.ts";
import type { Retriever } from "./retriever.ts";

/** The stories whose tf-idf cosine with the source reaches `minSimilarity`, the most similar first. */
export const tfIdf: Retriever = {
  retrieve: ({ source, minSimilarity }, expected) =>
    source.collection.mostSimilarFirst(source.vector, minSimilarity, expected),
  score({ source }, story) {
    const product = tfIdfProduct(source.bag, story.bag, source.collection.model.vocabulary);
    return product && product / (source.measures.length * story.measures.length);
  },
  threshold: ({ minSimilarity }) => minSimilarity,
  whyMissed({ source, minSimilarity }, story) {
    const similarity = cosine(source.vector, story.vector);
    if (similarity >= minSimilarity) return null;
    return `has a similarity of ${similarity.toFixed(3)}, and picks need ${minSimilarity}`;
  },
};
