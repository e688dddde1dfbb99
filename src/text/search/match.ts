import type { Clause } from "./query.ts";
import type { SearchWord, Sentences } from "./words.ts";

/** What an occurrence counts for. */
const [AS_TYPED, OTHER_FORM, IN_COMPOUND] = [1, 0.6, 0.25];
/** BM25's usual constants, and the length of a usual story in words. */
const [K1, B, USUAL_LENGTH] = [1.2, 0.75, 600];

/**
 * How well a story matches, or 0 if it lacks a clause. Each clause adds BM25's saturated frequency, which is below 1,
 * and up to 1 more if the headline has it. The whole query in its order counts as one more clause.
 */
export function matchScore(clauses: Clause[], sentences: Sentences): number {
  const length = sentences.reduce((sum, words) => sum + words.length, 0);
  const halfway = K1 * (1 - B + (B * length) / USUAL_LENGTH);
  function scoreOf(clause: Clause): number {
    const inHeadline = occurrences(clause, sentences[0]);
    const inAll = sentences.reduce((sum, words) => sum + occurrences(clause, words), 0);
    return inAll / (inAll + halfway) + Math.min(inHeadline, 1);
  }

  let total = 0;
  for (const clause of clauses) {
    const score = scoreOf(clause);
    if (score === 0) return 0;
    total += score;
  }
  if (clauses.length < 2) return total;
  return total + scoreOf({ words: clauses.flatMap(({ words }) => words), isExact: false, parts: [] });
}

function occurrences(clause: Clause, sentence: SearchWord[]): number {
  const { words } = clause;
  let sum = 0;
  for (let start = 0; start + words.length <= sentence.length; start++) {
    let weight = AS_TYPED;
    for (let at = 0; at < words.length && weight > 0; at++) {
      weight = Math.min(weight, likeness(clause, words[at], sentence[start + at]));
    }
    sum += weight;
  }
  return sum;
}

function likeness({ isExact, parts }: Clause, wanted: SearchWord, found: SearchWord): number {
  for (const stem of found.stems) {
    if (wanted.stems.includes(stem)) return wanted.form === found.form ? AS_TYPED : isExact ? 0 : OTHER_FORM;
  }
  for (const part of parts) if (found.stems.some((stem) => isPartOf(part, stem))) return IN_COMPOUND;
  return 0;
}

/** The rest must be able to be a word too: "Schwein" is no kind of "Wein". */
function isPartOf(part: string, stem: string): boolean {
  if (!stem.startsWith(part) && !stem.endsWith(part)) return false;
  const rest = stem.replace(part, "");
  return rest.length >= 3 && /[aeiouy]/.test(rest);
}
