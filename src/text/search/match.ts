import type { Clause } from "./query.ts";
import { type SearchLexicon, type SearchText, type SearchWord, STOP } from "./words.ts";

/** What an occurrence counts for, in per cent. */
const [AS_TYPED, OTHER_FORM, IN_COMPOUND] = [100, 60, 25];
/** BM25's usual constants, and the length of a usual story in words. */
const [K1, B, USUAL_LENGTH] = [1.2, 0.75, 600];

/**
 * Gives a measure of how well a story matches, which is 0 if it lacks a clause. Each clause adds BM25's saturated
 * frequency, which is below 1, and up to 1 more if the headline has it. Having the whole query in order adds the same.
 */
export function matchScorer(clauses: Clause[], lexicon: SearchLexicon): (text: SearchText) => number {
  const needed = clauses.map((clause) => clauseScorer(clause, lexicon));
  const inOrder = clauseScorer({ words: clauses.flatMap(({ words }) => words), isExact: false, parts: [] }, lexicon);
  return (text) => {
    let total = 0;
    for (const scoreOf of needed) {
      const score = scoreOf(text);
      if (score === 0) return 0;
      total += score;
    }
    return clauses.length > 1 ? total + inOrder(text) : total;
  };
}

function clauseScorer(clause: Clause, { words }: SearchLexicon): (text: SearchText) => number {
  // A cache of each clause word's likeness to each lexicon word. It stores likeness + 1, so that 0 means not yet
  // computed.
  let known: Uint8Array[] = [];
  function likenessAt(at: number, word: number): number {
    known[at][word] ||= likeness(clause, clause.words[at], words[word]) + 1;
    return known[at][word] - 1;
  }

  return (text) => {
    if ((known[0]?.length ?? 0) <= words.length) known = clause.words.map(() => new Uint8Array(2 * words.length));
    const headlineEnd = text.indexOf(STOP);
    let [inHeadline, inAll] = [0, 0];
    for (let start = 0; start < text.length; start++) {
      let weight = AS_TYPED;
      for (let at = 0; at < known.length && weight > 0; at++) {
        const word = text[start + at];
        weight = word === STOP ? 0 : Math.min(weight, likenessAt(at, word));
      }
      inAll += weight / AS_TYPED;
      if (start < headlineEnd) inHeadline += weight / AS_TYPED;
    }
    return inAll / (inAll + K1 * (1 - B + (B * text.length) / USUAL_LENGTH)) + Math.min(inHeadline, 1);
  };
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
