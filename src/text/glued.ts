import { stopWords } from "./stopwords.ts";

const SHORTEST_NAME = 4;
/** Fewer letters are more likely an ending, unless they are a stop word. */
const SHORTEST_WORD = 4;

/** Whether a word is one of some names with another word stuck to it, where a scraper lost a space: "Jonesand". */
export function isGlued(word: string, names: ReadonlySet<string>, language: string): boolean {
  const stops = stopWords(language);
  for (let cut = SHORTEST_NAME; cut < word.length - 1; cut++) {
    const rest = word.slice(cut);
    if (names.has(word.slice(0, cut)) && (stops.has(rest) || (rest.length >= SHORTEST_WORD && /^\p{Ll}+$/u.test(rest))))
      return true;
  }
  return false;
}
