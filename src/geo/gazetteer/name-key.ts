import { withoutAccents } from "../../text/accents.ts";

const PLAIN_WORDS = /^[A-Za-z]+(?: [A-Za-z]+){0,9}$/;
const FULL_WORDS: Record<string, string> = { st: "saint", ste: "sainte", mt: "mount", ft: "fort" };
/** Arabic vowel signs, the hamza on a letter and the stroke that stretches a word. Writers use them or leave them out. */
const OPTIONAL_MARKS = /[\u064b-\u065f\u0670]|\u0640/g;
/** Arabic and Greek letters that end words, and those that are typed in their place. */
const FINAL_LETTERS: Record<string, string> = { "\u0629": "\u0647", "\u0649": "\u064a", ς: "σ" };

/** What the spellings of a name share: "St.-Étienne" and "SAINT ETIENNE" are both "saint etienne", and "U.S." is "us". */
export function nameKey(name: string): string {
  if (PLAIN_WORDS.test(name)) return inFull(name.toLowerCase());
  return plainName(name)
    .replace(OPTIONAL_MARKS, "")
    .replace(/[\u0629\u0649ς]/g, (letter) => FINAL_LETTERS[letter]);
}

/** The ids of users' own places are made of this, so it must not change. */
export function plainName(name: string): string {
  const words = withoutAccents(name)
    .replace(/[.'’‘`ʻʼ]/g, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ");
  return inFull(words.trim());
}

function inFull(words: string): string {
  return words.replace(/\b(?:ste?|mt|ft)\b/g, (word) => FULL_WORDS[word]);
}
