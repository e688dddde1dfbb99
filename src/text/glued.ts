import { stopWords } from "./stopwords.ts";

const SHORTEST_WORD = 4;

/** Whether a word is another of the same text with a small word stuck to it, where a scraper lost a space: "Jonesand". */
export function isGlued(word: string, others: ReadonlySet<string>, language: string): boolean {
  const stops = stopWords(language);
  for (let cut = SHORTEST_WORD; cut < word.length - 1; cut++) {
    if (stops.has(word.slice(cut)) && others.has(word.slice(0, cut))) return true;
  }
  return false;
}
