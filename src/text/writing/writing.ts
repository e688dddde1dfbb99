import { byWord } from "../../math/word-groups.ts";
import type { Document } from "../document.ts";
import { profiler, type WordWeights } from "./profile.ts";
import { WORD_WEIGHTS } from "./word-weights.ts";

type Scorer = (document: Document) => number;

/** With fewer of the listed words, a text says less of its kind, and its score is drawn towards 0. */
const ENOUGH_WORDS = 60;

const scorers = new Map<string, Scorer>();

/** What its kind of writing adds to a story's expected surprise, in z-scores. It is 0 in a language with no ratings. */
export function writingOf(document: Document): number {
  const { language } = document.lexicon;
  if (!Object.hasOwn(WORD_WEIGHTS, language)) return 0;
  const scorer = scorers.get(language) ?? scorerFor(WORD_WEIGHTS[language]);
  scorers.set(language, scorer);
  return scorer(document);
}

export function scorerFor({ centre, groups }: WordWeights): Scorer {
  const entries = byWord(groups);
  const [profileOf, weights] = [profiler([...entries.keys()]), [...entries.values()]];
  return (document) => {
    const profile = profileOf(document);
    let sum = 0;
    for (const [index, value] of profile) sum += value * weights[index];
    return (sum - centre) * Math.min(1, profile.size / ENOUGH_WORDS);
  };
}
