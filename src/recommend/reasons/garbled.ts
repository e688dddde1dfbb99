// Rare phrases make the best reasons, and a scraper's slips are the rarest of all.
import { grammarOf } from "../../phrases/grammars.ts";
import { stopWords } from "../../text/stopwords.ts";
import type { Collection } from "../corpus/collection.ts";
import type { Subject } from "../subjects.ts";

/** A time that has run into a word ("Den8pm"), or an amount ("Rp11.880"). */
const FIGURE_IN_WORD = /\p{Ll}\d+\p{Ll}|\p{L}\d+[.,]\d{3}/u;
/** In stories: a word that may be a slip, and how many times as common each of its halves must be. */
const RARE = { stories: 8, factor: 8 };
const SHORTEST = { word: 8, half: 3 };

/** Whether a phrase has lost a space, or opens with a small word that belongs to its sentence. */
export function isGarbled({ text, terms }: Subject, collection: Collection): boolean {
  const { language, vocabulary } = collection.model;
  const words = text.split(" ");
  if (FIGURE_IN_WORD.test(text) || stopWords(language).has(words[0])) return true;
  // German joins words on purpose.
  if (grammarOf(language).capitalisesNouns || vocabulary.frequencies[Math.max(...terms)] > RARE.stories) return false;
  return words.some((word) => word.length >= SHORTEST.word && isTwoWords(word, collection));
}

/** As "Miamibeat" is, where the corpus has "Miami" and "beat" far more often. */
function isTwoWords(word: string, collection: Collection): boolean {
  const { language, vocabulary } = collection.model;
  const storiesWith = (part: string) =>
    stopWords(language).has(part) ? vocabulary.stories : (vocabulary.frequencies[collection.termOf(part)] ?? 0);
  const own = storiesWith(word);
  if (own > RARE.stories) return false;
  const isCommon = (part: string) => storiesWith(part) >= RARE.factor * Math.max(own, 1);
  for (let cut = SHORTEST.half; cut <= word.length - SHORTEST.half; cut++) {
    if (isCommon(word.slice(cut)) && isCommon(word.slice(0, cut))) return true;
  }
  return false;
}
