import { groupBy } from "../math/tally.ts";
import type { PhraseContext, Referent } from "./context.ts";
import type { Grammar } from "./grammars.ts";
import { baseOf, continues, linkLength, type Run, type Word } from "./words.ts";

const MOST_WORDS = 3;
const JAPANESE_NOUN = /^[\p{sc=Han}\p{sc=Katakana}]./u;
/** A phrase with this share of its uses inside a longer one is a piece of that, as in "artificial intelligence". */
const PIECE_SHARE = 2 / 3;

interface NounCandidate {
  runs: Run[];
  /** Every place where the story has its words. */
  uses: Run[];
}

/** The noun phrases that the tagger finds, that the story repeats, or that its headline has. */
export function findNouns(
  { words, language, grammar }: PhraseContext,
  isInHeadline: (run: Run) => boolean,
): Referent[] {
  const isTagged = language === "en";
  const found = groupBy(isTagged ? taggedNouns(words) : likelyNouns(words, grammar), (run) => baseOf(words, run));
  const positions = groupBy([...words.keys()], (at) => words[at].base);
  const candidates = [...found].flatMap(([base, runs]): NounCandidate[] => {
    const length = lengthOf(runs[0]);
    const uses = (positions.get(words[runs[0].start].base) ?? [])
      .map((start) => ({ start, end: start + length }))
      .filter((run) => run.end <= words.length && baseOf(words, run) === base);
    return uses.length > 1 || (isTagged && length > 1) || isInHeadline(runs[0]) ? [{ runs, uses }] : [];
  });
  const repeated = candidates.filter(({ uses }) => uses.length > 1 && lengthOf(uses[0]) > 1);
  return candidates
    .filter((candidate) => !repeated.some((longer) => isPieceOf(candidate, longer)))
    .map(({ runs, uses }) => {
      const otherRuns = uses.filter((use) => !runs.some(({ start }) => start === use.start));
      return { kind: "noun", runs, otherRuns };
    });
}

function isPieceOf({ uses }: NounCandidate, longer: NounCandidate): boolean {
  const [whole] = longer.uses;
  if (lengthOf(whole) <= lengthOf(uses[0]) || longer.uses.length < PIECE_SHARE * uses.length) return false;
  return uses.some(({ start, end }) => start >= whole.start && end <= whole.end);
}

function lengthOf({ start, end }: Run): number {
  return end - start;
}

/** With a tagger: each compound noun whole ("egg prices"), and again with each adjective before it. */
function taggedNouns(words: readonly Word[]): Run[] {
  const isPlain = (at: number) => !words[at].isStopWord && /^\p{L}{2}/u.test(words[at].text);
  const isLowerCase = (at: number) => !words[at].isCapitalised || (words[at].opens && words[at].tag !== "PROPN");
  const isNoun = (at: number) => words[at].tag === "NOUN" && isPlain(at) && isLowerCase(at);
  const runs: Run[] = [];
  for (let first = 0; first < words.length; first++) {
    if (!isNoun(first)) continue;
    let end = first + 1;
    while (continues(words, end) && isNoun(end)) end++;
    for (let start = first; end - start <= MOST_WORDS; start--) {
      runs.push({ start, end });
      if (!continues(words, start) || !isPlain(start - 1)) break;
      // A name of one word can be part of it too: "Covid vaccines".
      const isWholeName = !isLowerCase(start - 1) && !(words[start - 1].follows && words[start - 2].isCapitalised);
      if (!isLowerCase(start) || !(isWholeName || (words[start - 1].tag === "ADJ" && isLowerCase(start - 1)))) break;
    }
    first = end - 1;
  }
  return runs;
}

/**
 * Without a tagger: a word after an article or a preposition, and any words that may go on from a noun. These are
 * only candidates, until the story shows them to be a unit by using them again.
 */
function likelyNouns(words: readonly Word[], grammar: Grammar): Run[] {
  const isContent = (at: number) => {
    const { text, lower, isStopWord, isCapitalised } = words[at];
    return !isStopWord && !isCapitalised && /^\p{L}{3}/u.test(text) && !grammar.verb?.test(lower);
  };
  const others = new Set(
    words
      .filter(({ follows }, at) => follows && grammar.beforeOther?.test(words[at - 1].lower))
      .map(({ base }) => base),
  );
  const runs: Run[] = [];
  for (let start = 0; start < words.length; start++) {
    if (JAPANESE_NOUN.test(words[start].text)) runs.push({ start, end: start + 1 });
    if (!isContent(start) || JAPANESE_NOUN.test(words[start].text) || others.has(words[start].base)) continue;
    const standsAlone = continues(words, start + 1) && !(words[start].follows && isContent(start - 1));
    const isCued =
      (words[start].follows && grammar.beforeNoun?.test(words[start - 1].lower)) ||
      (standsAlone && grammar.afterNoun?.test(words[start + 1].lower));
    // Before another word it may be an adjective: "de nombreuses personnes".
    const mayBeAdjective = grammar.inNounPhrase && continues(words, start + 1) && isContent(start + 1);
    if (isCued && !mayBeAdjective) runs.push({ start, end: start + 1 });
    // A language with articles shows where its noun phrases start.
    if (!isCued && grammar.inNounPhrase) continue;
    for (let end = start + 1, length = 1; length < MOST_WORDS; length++) {
      const next = end + linkLength(words, end, grammar.inNounPhrase);
      if (!continues(words, next) || !isContent(next)) break;
      end = next + 1;
      runs.push({ start, end });
    }
  }
  return runs;
}
