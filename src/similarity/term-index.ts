import { type Bags, bagAt, countBags } from "../core/bags.ts";
import { buildFrequentTermIndex, type FrequentTermIndex } from "./frequent-terms.ts";
import { invert, type Postings } from "./postings.ts";
import { type Measures, measuresOf } from "./vector.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** An inverted tf-idf index in flat arrays. Postings hold plain counts; weights are applied at search time. */
export interface TermIndex {
  bags: Bags;
  postings: Postings;
  /** By story. */
  measures: Record<keyof Measures, Float64Array>;
  frequentTerms: FrequentTermIndex;
}

export function buildIndex(bags: Bags, vocabulary: Vocabulary): TermIndex {
  const all = Array.from({ length: countBags(bags) }, (_, story) => measuresOf(bagAt(bags, story), vocabulary));
  const column = (name: keyof Measures) => Float64Array.from(all, (measures) => measures[name]);
  const measures = { length: column("length"), dampedLength: column("dampedLength"), rarity: column("rarity") };
  const frequentTerms = buildFrequentTermIndex(bags, vocabulary.inverseFrequencies, measures.length);
  return { bags, postings: invert(bags, vocabulary.frequencies.length), measures, frequentTerms };
}

export function measuresAt({ measures }: TermIndex, story: number): Measures {
  return { length: measures.length[story], dampedLength: measures.dampedLength[story], rarity: measures.rarity[story] };
}
