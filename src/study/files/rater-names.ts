import { distance } from "fastest-levenshtein";
import type { Rater } from "../ratings.ts";

/** In a shorter word, one other letter makes another name: "Tim" and "Tom". */
const SHORTEST_MISTYPED = 4;

/** A name without its case, spacing and punctuation: "GPT-4" and "gpt 4." are one rater. */
export function nameKey(name: string): string {
  const words = name.toLowerCase().match(/\p{N}+|[^\p{N}\s\p{Pd}.,_'’"]+/gu);
  return words?.join(" ") ?? name;
}

/** A rater's name in the form in which names are compared. */
interface ComparableName extends Rater {
  words: string[];
  numbers: string;
}

export function comparable(rater: Rater): ComparableName {
  const words = nameKey(rater.rater)
    .normalize("NFD")
    .replace(/\p{Diacritic}/gu, "")
    .normalize("NFC")
    .split(" ");
  return { ...rater, words, numbers: words.filter((word) => /\p{N}/u.test(word)).join() };
}

/** Whether two names may be one rater's: "Zoë" and "Zoe", "Lovelace, Ada" and "Ada L.", "Grace" and "Garce". */
export function mayBeOneRater(first: ComparableName, second: ComparableName): boolean {
  if (first.raterKind !== second.raterKind || first.numbers !== second.numbers) return false;
  const [one, other] = [first.words, second.words];
  if (one.join("") === other.join("")) return true;
  const [fewer, more] = one.length <= other.length ? [one, other] : [other, one];
  // People shorten their names, but "gpt" and "gpt mini" are two models.
  if (first.raterKind === "model") return fewer.length === more.length && pairOff(fewer, more, isMistyped);
  return pairOff(fewer, more, (word, match) => isMistyped(word, match) || isInitial(word, match));
}

/** Whether each of `words` has a match of its own among `others`, in any order. */
function pairOff(words: string[], others: string[], matches: (word: string, other: string) => boolean): boolean {
  const unmatched = others.filter((other) => !words.includes(other));
  // A lone letter is a label, as in "rater A", unless more of the name agrees.
  if (words.every((word) => word.length === 1)) return false;
  return words.every((word) => {
    if (others.includes(word)) return true;
    const at = unmatched.findIndex((other) => matches(word, other));
    return at >= 0 && unmatched.splice(at, 1).length > 0;
  });
}

/** One letter is wrong, missing or extra, or two have changed places. */
function isMistyped(word: string, other: string): boolean {
  if (Math.max(word.length, other.length) < SHORTEST_MISTYPED) return false;
  const edits = distance(word, other);
  return edits === 1 || (edits === 2 && [...word].sort().join() === [...other].sort().join());
}

function isInitial(word: string, other: string): boolean {
  return word[0] === other[0] && Math.min(word.length, other.length) === 1;
}
