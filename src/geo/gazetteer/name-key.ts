import { withoutAccents } from "../../text/accents.ts";

const PLAIN_WORDS = /^[A-Za-z]+(?: [A-Za-z]+){0,9}$/;
const FULL_WORDS: Record<string, string> = { st: "saint", ste: "sainte", mt: "mount", ft: "fort" };

/** What the spellings of a name share: "St.-Étienne" and "SAINT ETIENNE" are both "saint etienne", and "U.S." is "us". */
export function nameKey(name: string): string {
  const words = PLAIN_WORDS.test(name) ? name.toLowerCase() : plainWords(name);
  return words.replace(/\b(?:ste?|mt|ft)\b/g, (word) => FULL_WORDS[word]);
}

function plainWords(name: string): string {
  return withoutAccents(name)
    .replace(/[.'’‘`ʻʼ]/g, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();
}
